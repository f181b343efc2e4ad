// Ten thousand loaders come and go, each used through calls, arrays, lambdas and reflection, and memory stays flat.
// options: -Xmx64m
import java.lang.ref.WeakReference;
import java.util.*;
import java.util.function.*;

public class TenThousandSwaps {
    public static class Version implements IntUnaryOperator {
        static final byte[] BALLAST = new byte[20_000];
        final Version[] peers = {this};
        public int applyAsInt(int n) {
            IntSupplier length = () -> ("version " + n).length() + peers.clone().length;
            return length.getAsInt() + BALLAST[n];
        }
    }
    static class Single extends ClassLoader {
        Single() { super(null); }
        Class<?> define(byte[] b) { return defineClass(null, b, 0, b.length); }
    }

    static final byte[] FILE = bytes("TenThousandSwaps$Version");
    static final List<WeakReference<ClassLoader>> SAMPLES = new ArrayList<>();

    static long swap(int count) throws Exception {
        long sum = 0;
        for (int n = 0; n < count; n++) {
            Single loader = new Single();
            if (n % 100 == 0) SAMPLES.add(new WeakReference<>(loader));
            sum += ((IntUnaryOperator) loader.define(FILE).getConstructor().newInstance()).applyAsInt(n);
        }
        return sum;
    }

    static long settledMemory() throws InterruptedException {
        for (int i = 0; i < 4; i++) {
            System.gc();
            Thread.sleep(10);
        }
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(swap(1000));
        long before = settledMemory();
        System.out.println(swap(9000));
        System.out.println("grew by less than 1 MB: " + (settledMemory() - before < 1 << 20));
        System.out.println("loaders left: " + SAMPLES.stream().filter(r -> !r.refersTo(null)).count());
    }

    static byte[] bytes(String name) {
        try (var in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
            return in.readAllBytes();
        } catch (java.io.IOException e) {
            throw new java.io.UncheckedIOException(e);
        }
    }
}
