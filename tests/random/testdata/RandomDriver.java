// Calls the generated methods with awkward arguments and prints one line for each method.
// The other classes in this file are what those methods work on.
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Random;

public class RandomDriver {
    static final int CALLS = 8;
    static final int[] INTS = {0, 1, -1, 2, 3, 7, 31, 32, 255, -128, 65536, Integer.MIN_VALUE, Integer.MAX_VALUE};
    static final long[] LONGS = {0, 1, -1, 63, 64, 1L << 32, 0x123456789ABCDEFL, Long.MIN_VALUE, Long.MAX_VALUE};
    static final double[] DOUBLES = {0.0, -0.0, 1.0, -2.5, 0.1, 3e9, -1e19, 1e-320, Double.NaN, Double.NEGATIVE_INFINITY};

    // The arguments are the number of methods in a class, then the classes.
    public static void main(String[] args) throws Exception {
        int methods = Integer.parseInt(args[0]);
        for (int c = 1; c < args.length; c++) {
            Class<?> type = Class.forName(args[c]);
            StringBuilder out = new StringBuilder();
            for (int m = 0; m < methods; m++) {
                Method method = type.getMethod("m" + m, int.class, int.class, long.class, float.class, double.class, Cell.class);
                Random random = new Random(args[c].hashCode() * 1000L + m);
                out.append(args[c]).append(".m").append(m);
                for (int call = 0; call < CALLS; call++) {
                    out.append(' ').append(call(method, random));
                }
                out.append('\n');
            }
            System.out.print(out);
        }
    }

    static String call(Method method, Random random) throws IllegalAccessException {
        Cell.reset();
        Cell cell = switch (random.nextInt(8)) {
            case 0 -> null;
            case 1, 2 -> new Twin(5);
            default -> new Cell(3);
        };
        String result;
        try {
            result = Long.toHexString((Long) method.invoke(null,
                    INTS[random.nextInt(INTS.length)], random.nextInt(12) - 2, LONGS[random.nextInt(LONGS.length)],
                    (float) DOUBLES[random.nextInt(DOUBLES.length)], DOUBLES[random.nextInt(DOUBLES.length)], cell));
        } catch (InvocationTargetException e) {
            if (!(e.getCause() instanceof RuntimeException)) {
                throw new AssertionError(method.toString(), e.getCause());
            }
            result = e.getCause().getClass().getSimpleName();
        }
        if (cell != null && Thread.holdsLock(cell)) {
            throw new AssertionError(method + " left a monitor locked");
        }
        return result + "/" + Long.toHexString(Cell.effects() + Cell.digest(cell));
    }
}

interface Mixer {
    int mix(int x);
}

// A field's name is its descriptor, after "f" for an instance and "s" for a static.
class Cell implements Mixer {
    int fI;
    long fJ;
    float fF;
    double fD;
    byte fB;
    char fC;
    short fS;
    Cell next;

    static int sI;
    static long sJ;
    static float sF;
    static double sD;
    static byte sB;
    static char sC;
    static short sS;
    static Cell shared;
    static long trace;

    Cell(int i) {
        fI = i;
        fJ = ~i;
    }

    @Override
    public int mix(int x) {
        return fI += x;
    }

    static void reset() {
        sJ = trace = sI = sS = sB = 0;
        sD = sF = sC = 0;
        shared = new Cell(1);
    }

    // Makes the order of events visible.
    static int note(int x) {
        trace = trace * 1000003 + x;
        return x;
    }

    static int note(Throwable t) {
        return note(t.getClass().getName().hashCode());
    }

    static long effects() {
        return trace + 3 * sI + 5 * sJ + 7 * Float.hashCode(sF) + 11 * Double.hashCode(sD) + 13 * sB + 17 * sC + 19 * sS + digest(shared);
    }

    static long digest(Cell c) {
        if (c == null) {
            return -7;
        }
        return 23 * c.fI + 29 * c.fJ + 31 * Float.hashCode(c.fF) + 37 * Double.hashCode(c.fD) + 41 * c.fB + 43 * c.fC + 47 * c.fS
                + (c.next == null ? 0 : 53 + c.next.fI);
    }
}

class Twin extends Cell {
    Twin(int i) {
        super(i * 2);
    }

    @Override
    public int mix(int x) {
        next = this;
        return 100 / (x ^ fI);
    }
}
