// Calls that go back and forth between a class on the class path and one defined at run time allocate nothing.
import java.util.function.LongUnaryOperator;

public class CrossingAllocatesNothing {
    public static long outer(long n, Object carried, double scale) { return n + (carried == null ? 0 : (long) scale); }

    public static class Inner implements LongUnaryOperator {
        public long applyAsLong(long n) { return outer(n, this, 2.5) + Long.signum(n); }
    }

    static long run(LongUnaryOperator inner, int calls) {
        long n = 0;
        for (int i = 0; i < calls; i++) n = inner.applyAsLong(n);
        return n;
    }

    public static void main(String[] args) throws Exception {
        String name = "CrossingAllocatesNothing$Inner";
        byte[] bytes = ClassLoader.getSystemResourceAsStream(name + ".class").readAllBytes();
        Class<?> defined = new ClassLoader() {
            Class<?> define() { return defineClass(name, bytes, 0, bytes.length); }
        }.define();
        LongUnaryOperator inner = (LongUnaryOperator) defined.getConstructor().newInstance();
        run(inner, 10);

        Runtime runtime = Runtime.getRuntime();
        System.gc();
        long before = runtime.totalMemory() - runtime.freeMemory();
        long result = run(inner, 500_000);
        long growth = runtime.totalMemory() - runtime.freeMemory() - before;
        System.out.println(result + ", under 4 bytes a call: " + (growth < 2_000_000));
    }
}
