// Inlining, guarded devirtualisation, jump threading and the stack check.
class Inlining {
    static class Shape { int side; int area() { return side * side; } }

    private static int twice(int i) { return i + i; }
    private static boolean isDigit(int c) { return c >= '0' && c <= '9'; }

    private static int positive(int i) { if (i <= 0) throw new IllegalArgumentException("bad " + i); return i; }

    static int throwStaysOutOfLine(int i) { return positive(i) + 1; }
    static void notInAssertion(int i) { assert twice(i) != 6; }
    static int tiny(int i) { return twice(twice(i)); }
    static int threaded(int c) { return isDigit(c) ? c - '0' : -1; }
    static void notBeforeThrow(int i) { if (i < 0) throw new IndexOutOfBoundsException(twice(i)); }
    static int recursive(int n) { return n < 2 ? 1 : n * recursive(n - 1); }
    static String virtualStays(Shape shape) { return shape.toString(); }
    static int guardedInLoop(Shape[] shapes) { int sum = 0; for (Shape s : shapes) sum += s.area(); return sum; }
}
