class Accessors {
    interface Sized { int size(); }

    static class Bag implements Sized {
        private int size;

        public int size() { return size; }
    }

    // Outside a loop, a guard is still worth it within the application.
    static boolean isEmpty(Sized sized) { return sized.size() == 0; }

    static boolean sameClass(Object a, Object b) { return a.getClass() == b.getClass(); }

    static void keep(Object o) { java.lang.ref.Reference.reachabilityFence(o); }
}
