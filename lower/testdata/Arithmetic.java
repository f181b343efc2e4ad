// Constant folding, algebra and value numbering.
class Arithmetic {
    static int constants() { int a = Integer.MIN_VALUE, b = -1; return a / b + (b >>> 33) + (byte) (a + 200); }
    static long saturation() { double big = 1e300; return (long) big + (int) -big; }
    static int divisionByZeroStays() { int zero = 0; return 1 / zero; }
    static int repeated(int a, int b) { return (a + b) * (b + a); }
    static int unsignedRemainder(char c) { return c % 8 + c / 4; }
    static int signedRemainderStays(int i) { return i % 8; }
    static boolean notLessHoldsForNaN(double a, double b) { return !(a < b); }
    static boolean longComparison(long a, long b) { return a >= b; }
    static int overflowKeepsTest(int i) { return i - 1 < i ? 1 : 2; }
}
