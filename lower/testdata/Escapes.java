// Escape analysis and scalar replacement.
import java.util.function.IntUnaryOperator;

class Escapes {
    static class Counter { int count; synchronized void add(int n) { count += n; } }
    static class Finalized { protected void finalize() { leaked = this; } }

    static Object leaked;

    private static int apply(IntUnaryOperator f, int i) { return f.applyAsInt(f.applyAsInt(i)); }
    private static int ends(int... values) { return values[0] + values[values.length - 1]; }

    static int acrossLoop(int n) { Counter c = new Counter(); while (n > 0) c.add(n--); return c.count; }
    static int lambda(int step) { return apply(i -> i + step, 1); }
    static int varargs(int a, int b) { return ends(a, 5, b); }
    static int boxes(int i) { Integer boxed = i; return boxed + 1; }
    static void escapes(int n) { Counter c = new Counter(); c.count = n; leaked = c; }
    static void finalizerStays() { new Finalized(); }
}
