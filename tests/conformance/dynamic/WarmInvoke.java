// Method.invoke gives the same results, errors and frames when a call site has run before.
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

public class WarmInvoke {
    interface Attempt { Object run() throws Exception; }

    static void show(String what, Attempt attempt) {
        try {
            Object result = attempt.run();
            System.out.println(what + ": " + result + (result == null ? "" : " " + result.getClass().getSimpleName()));
        } catch (InvocationTargetException e) {
            System.out.println(what + ": the target threw " + e.getCause());
        } catch (Exception e) {
            System.out.println(what + ": " + e.getClass().getName());
        }
    }

    static Object none(Method m, Object receiver) throws Exception { return m.invoke(receiver); }
    static Object one(Method m, Object receiver, Object a) throws Exception { return m.invoke(receiver, a); }
    static Object three(Method m, Object a, Object b, Object c) throws Exception { return m.invoke(null, a, b, c); }
    static Object any(Method m, Object receiver, Object[] arguments) throws Exception { return m.invoke(receiver, arguments); }

    public static void main(String[] args) throws Exception {
        Class<WarmTarget> c = WarmTarget.class;
        Method scale = c.getMethod("scale", long.class), name = c.getMethod("name"), frames = c.getMethod("frames");
        Method mix = c.getMethod("mix", float.class, String.class, char.class);
        Method five = c.getMethod("five", int.class, int.class, int.class, int.class, double.class);
        Method secret = c.getDeclaredMethod("secret"), forName = Class.class.getMethod("forName", String.class);
        WarmTarget target = new WarmTarget(), other = new WarmTarget() { public String name() { return "other"; } };
        for (int round = 0; round < 2; round++) {
            show("long", () -> one(scale, target, 1L << 40));
            show("widened", () -> one(scale, target, 'a'));
            show("narrowed", () -> one(scale, target, 1.5));
            show("null for long", () -> one(scale, target, null));
            show("thrown", () -> one(scale, target, -1));
            show("too few", () -> none(scale, target));
            show("null array", () -> any(scale, target, null));
            show("null receiver", () -> one(scale, null, 1));
            show("wrong receiver", () -> one(scale, "text", 1));
            show("virtual", () -> none(name, target) + " " + none(name, other) + " " + any(name, other, null));
            show("static", () -> three(mix, 3, "x", 'y'));
            show("null reference", () -> three(mix, -2.5f, null, 'y'));
            show("wrong reference", () -> three(mix, 3, 4, 'y'));
            show("five", () -> any(five, null, new Object[] {1, 2, 3, (short) 400, 5}));
            show("caller", () -> one(forName, null, "WarmTarget"));
            show("frames", () -> none(frames, target));

            show("its own class", () -> WarmTarget.invokeOwn(secret, target));
            show("another class", () -> none(secret, target));
            secret.setAccessible(true);
            show("accessible", () -> none(secret, target));
            secret.setAccessible(false);
            show("no longer", () -> none(secret, target));
        }
    }
}

class WarmTarget {
    public long scale(long x) {
        if (x < 0) throw new IllegalArgumentException("negative");
        return 3 * x;
    }

    public String name() { return "plain"; }
    public static float mix(float x, String s, char c) { return x + c + (s == null ? 0 : s.length()); }
    public static int five(int a, int b, int c, int d, double e) { return -(a + b + c + d + (int) e); }
    private int secret() { return 7; }
    static Object invokeOwn(Method m, Object receiver) throws Exception { return m.invoke(receiver); }

    public String frames() { return Arrays.toString(Arrays.copyOf(new Throwable().getStackTrace(), 4)); }
}
