// finalize runs once and may resurrect; weak references clear before it, and phantom ones only when the object is gone.
import java.lang.ref.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

public class Finalization {
    static final AtomicInteger finalized = new AtomicInteger();
    static volatile Phoenix risen;
    static Reference<Phoenix> weak, phantom;

    static class Phoenix {
        final int[] state = {42};

        @Override
        @SuppressWarnings({"deprecation", "removal"})
        protected void finalize() {
            finalized.incrementAndGet();
            risen = this;
            throw new IllegalStateException("ignored");
        }
    }

    static boolean collectUntil(int attempts, BooleanSupplier done) throws InterruptedException {
        for (int i = 0; i < attempts && !done.getAsBoolean(); i++) {
            System.gc();
            Thread.sleep(10);
        }
        return done.getAsBoolean();
    }

    static void create(ReferenceQueue<Phoenix> queue) {
        Phoenix phoenix = new Phoenix();
        weak = new WeakReference<>(phoenix);
        phantom = new PhantomReference<>(phoenix, queue);
    }

    public static void main(String[] args) throws InterruptedException {
        ReferenceQueue<Phoenix> queue = new ReferenceQueue<>();
        create(queue);
        System.out.println("risen " + collectUntil(500, () -> risen != null) + " " + risen.state[0] + ", weak " + weak.get());
        System.out.println("phantom enqueued early " + collectUntil(3, () -> phantom.isEnqueued()));
        risen = null;
        System.out.println("phantom enqueued " + collectUntil(500, () -> phantom.isEnqueued()) + " " + (queue.poll() == phantom) + ", finalized " + finalized);
    }
}
