// Method.invoke and Constructor.newInstance convert arguments, select methods and fail as on HotSpot.
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;

public class ReflectiveCalls {
    public interface Face { default String who() { return "face"; } static int fixed() { return 4; } }
    public static class Base implements Face {
        public Base() { }
        public Base(long n) { if (n < 0) throw new IllegalStateException("negative"); }
        public String name() { return "base"; }
        private String secret() { return "base secret"; }
        public static double mix(byte b, short s, char c, int i, long l, float f, double d, boolean z, Object o, String t) { return b + s + c + i + l + f + d; }
        public static void nothing() { }
        public static Object cast(Object o) { return (String) o; }
        public static int length(String s) { return Objects.requireNonNull(s, "no text").length(); }
        public static String trace() { return Arrays.stream(new Throwable().getStackTrace()).limit(3).map(StackTraceElement::getMethodName).toList().toString(); }
    }
    public static class Derived extends Base { public String name() { return "derived"; } private String secret() { return "derived secret"; } }
    public abstract static class Vague { public Vague() { } }
    public static class Broken { static { if (true) throw new ArithmeticException("init"); } public static void f() { } }
    enum Color { RED }
    public static byte b(byte x) { return x; }
    public static short s(short x) { return x; }
    public static char c(char x) { return x; }
    public static int i(int x) { return x; }
    public static long l(long x) { return x; }
    public static float f(float x) { return x; }
    public static double d(double x) { return x; }
    public static boolean z(boolean x) { return x; }

    public static void main(String[] args) throws Throwable {
        Object[] values = {(byte) -1, (short) -300, '\uffff', 16777217, Long.MAX_VALUE - 1, 1.5f, 2.5, true, "text", null};
        for (Class<?> type : List.of(byte.class, short.class, char.class, int.class, long.class, float.class, double.class, boolean.class)) {
            Method m = ReflectiveCalls.class.getMethod(type == boolean.class ? "z" : type.getName().substring(0, 1), type);
            StringJoiner row = new StringJoiner(" ", type + ": ", "");
            for (Object value : values) {
                try {
                    Object result = m.invoke(null, value);
                    row.add(result instanceof Character ch ? "#" + (int) ch : result.toString());
                } catch (IllegalArgumentException e) {
                    row.add("-");
                }
            }
            System.out.println(row);
        }
        Method name = Base.class.getMethod("name"), secret = Base.class.getDeclaredMethod("secret");
        show("virtual", () -> name.invoke(new Derived()));
        show("private", () -> secret.invoke(new Derived()));
        show("default", () -> Face.class.getMethod("who").invoke(new Derived()));
        show("interface static", () -> Face.class.getMethod("fixed").invoke("ignored"));
        show("Object's on an array", () -> Object.class.getMethod("equals", Object.class).invoke(args, (Object) args));
        show("void", () -> Base.class.getMethod("nothing").invoke(null, (Object[]) null));
        show("ten arguments", () -> Base.class.getMethod("mix", byte.class, short.class, char.class, int.class, long.class, float.class,
            double.class, boolean.class, Object.class, String.class).invoke(null, (byte) 1, (byte) 2, 'a', 'b', 5, 6L, 7f, true, null, "t"));
        show("wrong receiver", () -> name.invoke("text"));
        show("null receiver", () -> { try { return name.invoke(null); } catch (NullPointerException e) { return "NPE"; } });
        show("too many", () -> name.invoke(new Base(), 1));
        show("too few", () -> Base.class.getMethod("cast", Object.class).invoke(null));
        show("wrong class", () -> Base.class.getMethod("length", String.class).invoke(null, 3));
        show("callee's cast", () -> Base.class.getMethod("cast", Object.class).invoke(null, 3));
        show("callee's null", () -> Base.class.getMethod("length", String.class).invoke(null, (Object) null));
        show("frames", () -> Base.class.getMethod("trace").invoke(null));
        show("initialiser", () -> Broken.class.getMethod("f").invoke(null));
        show("caller sensitive", () -> ((MethodHandles.Lookup) MethodHandles.class.getMethod("lookup").invoke(null)).lookupClass());
        show("forName", () -> Class.class.getMethod("forName", String.class).invoke(null, "ReflectiveCalls$Base"));
        show("polymorphic", () -> MethodHandle.class.getMethod("invoke", Object[].class).invoke(MethodHandles.zero(int.class), (Object) new Object[0]));
        show("closed package", () -> { String.class.getDeclaredMethod("isLatin1").setAccessible(true); return "opened"; });

        Constructor<Base> fromLong = Base.class.getConstructor(long.class);
        show("construct", () -> fromLong.newInstance('x').name());
        show("constructor throws", () -> fromLong.newInstance(-1));
        show("constructor's count", () -> fromLong.newInstance());
        show("abstract", () -> Vague.class.getConstructor().newInstance());
        show("enum", () -> Color.class.getDeclaredConstructors()[0].newInstance("BLUE", 1));
        long sum = 0;
        for (int n = 0; n < 1000; n++) sum += (int) ReflectiveCalls.class.getMethod("i", int.class).invoke(null, n);
        System.out.println(sum);
    }

    interface Action { Object run() throws Throwable; }

    static void show(String label, Action action) {
        String outcome;
        try {
            outcome = String.valueOf(action.run());
        } catch (Throwable e) {
            outcome = "threw " + e + (e.getCause() == null ? "" : ", caused by " + e.getCause());
        }
        System.out.println(label + ": " + outcome.replaceAll("(@|/)(0x)?[0-9a-f]{4,}", "$1ID"));
    }
}
