// An object with a finalizer is freed even if it is in a reference cycle, and is finalised once it has left one.
// options: -Xmx48m
import java.lang.ref.WeakReference;
import java.util.*;
import java.util.function.BooleanSupplier;
import javax.net.ssl.SSLSocketFactory;

public class FinalizersInCycles {
    record Part(Whole whole) {}

    static class Whole {
        static volatile boolean keptFinalized;
        final List<Object> parts = new ArrayList<>(List.of(new byte[20_000], new Part(this)));
        boolean kept;

        @Override
        @SuppressWarnings({"deprecation", "removal"})
        protected void finalize() {
            if (kept) {
                keptFinalized = true;
            }
        }
    }

    static Whole kept;

    static boolean collectUntil(int attempts, BooleanSupplier done) throws InterruptedException {
        for (int i = 0; i < attempts && !done.getAsBoolean(); i++) {
            System.gc();
            Thread.sleep(10);
        }
        return done.getAsBoolean();
    }

    public static void main(String[] args) throws Exception {
        kept = new Whole();
        kept.kept = true;
        collectUntil(5, () -> false);
        kept.parts.clear();
        collectUntil(30, () -> false);
        kept = null;
        System.out.println("finalised after its cycle: " + collectUntil(200, () -> Whole.keptFinalized));

        var socket = new WeakReference<>(SSLSocketFactory.getDefault().createSocket());
        System.out.println("TLS socket freed: " + collectUntil(200, () -> socket.refersTo(null)));

        for (int i = 0; i < 20_000; i++) {
            new Whole();
            if (i % 500 == 0) {
                Thread.sleep(5); // for HotSpot's finalizer thread
            }
        }
        System.out.println("400 MB of cycles fit");
    }
}
