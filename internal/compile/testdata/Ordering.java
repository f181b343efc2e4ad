// Each method has one access that must be ordered (JLS 17.4, 17.5), or none. The constants mark the stores.
class Ordering {
    static final class Frozen {
        final int value;

        Frozen() { value = 1001; }
    }

    static class Lazy {
        static int value = Integer.getInteger("lazy");
    }

    int plain;
    volatile int counter;
    volatile long wide;
    volatile boolean flag;
    volatile Object reference;

    public static void main(String[] args) {}

    int plainAccess() { int old = plain; plain = 1001; return old; }
    void storeInt() { counter = 1001; }
    void storeLong(long x) { wide = x; }
    void storeBoolean() { flag = true; }
    void storeReference() { reference = null; }
    int loadInt() { return counter; }
    long loadLong() { return wide; }
    boolean loadBoolean() { return flag; }
    Object loadReference() { return reference; }
    static Object header() { return new Object(); }
    static Object arrayLength() { return new int[2]; }
    static Object finalField() { return new Frozen(); }
    static int classGuard() { return Lazy.value; }
}
