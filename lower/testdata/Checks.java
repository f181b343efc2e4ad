// Removal of redundant null, bounds, cast, store and initialisation checks.
class Checks {
    static class Table { static int size = Integer.parseInt("3"); static final int[] CODES = new int[256]; }
    static class Plain { static int count; }

    static int upwards(int[] a) { int sum = 0; for (int i = 0; i < a.length; i++) sum += a[i]; return sum; }
    static int downwards(int[] a) { int sum = 0; for (int i = a.length - 1; i >= 0; i--) sum += a[i]; return sum; }
    static int oneTooFar(int[] a) { int n = a.length, sum = 0; for (int i = 0; i <= n; i++) sum += a[i]; return sum; }
    static int masked(int[] a, int hash) { return a.length > 0 ? a[hash & (a.length - 1)] : 0; }
    static int constantTable(byte b) { return Table.CODES[b & 0xff]; }
    static Number testedCast(Object o) { return o instanceof Integer ? (Number) o : null; }
    static void swap(Object[] a, int i, int j) { Object first = a[i]; a[i] = a[j]; a[j] = first; }
    static void covariantStoreStays(Number[] a, Integer i) { a[0] = i; }
    static int initializeOnce() { return Table.size + Table.size + Plain.count; }
}
