// Landing pads, cells and monitors.
class Handlers {
    static int progress(Runnable step, int limit) {
        int done = 0;
        try {
            for (; done < limit; done++) step.run();
        } catch (IllegalStateException e) {
            return limit - done;
        }
        return 0;
    }

    static int nothingThrows(int i) { try { return i + 1; } catch (RuntimeException e) { return 0; } }
    static void needsNoPad(Object lock, Runnable body) { synchronized (lock) { body.run(); } }

    // Once the divisor's cell is pruned nothing can throw, so the handler goes, and then the cell of x.
    private static long halve(long x) {
        for (int divisor = 2; ; ) {
            try {
                return ++x / divisor;
            } catch (ArithmeticException e) {
                if (x > 5) return x;
            }
        }
    }

    static long inlinesWithoutCells(long x) { return halve(x); }
}
