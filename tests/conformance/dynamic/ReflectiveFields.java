// Field and Array convert values and refuse bad ones as on HotSpot.
import java.lang.reflect.*;
import java.util.*;

public class ReflectiveFields {
    static class Holder {
        boolean z = true; byte b = -1; char c = 'c'; short s = -2; int i = 3; long l = 1L << 40; float f = 1.5f; double d = 2.5;
        volatile long vl = 7; volatile CharSequence text = "text"; final int fixed = Integer.parseInt("9");
        static final int CONSTANT = 42; static final String WORD = "word"; static short counter = 5;
    }
    record Point(int x) { }
    static class Lazy { static int v = 6; static { System.out.println("Lazy initialised"); } }

    static Field field(String name) throws Exception { return Holder.class.getDeclaredField(name); }

    public static void main(String[] args) throws Throwable {
        Holder h = new Holder();
        for (Field f : Holder.class.getDeclaredFields()) {
            show(f.toString(), () -> f.get(h));
            show("  as long", () -> f.getLong(h));
            show("  set byte", () -> { f.setByte(h, (byte) 9); return f.get(h); });
            show("  set Integer", () -> { f.set(h, 70000); return f.get(h); });
            show("  set null", () -> { f.set(h, null); return f.get(h); });
        }
        show("get, wrong object", () -> field("i").getInt("text"));
        show("set, wrong object", () -> { field("i").setInt("text", 1); return null; });
        show("set reference, wrong object", () -> { field("text").set(1, "a"); return null; });
        show("null object", () -> { try { return field("i").get(null); } catch (NullPointerException e) { return "NPE"; } });
        show("final, accessible", () -> { Field f = field("fixed"); f.setAccessible(true); f.setInt(h, 10); return f.get(h); });
        show("record", () -> { Field f = Point.class.getDeclaredField("x"); f.setAccessible(true); f.setInt(new Point(1), 2); return null; });
        show("constant of the JDK", () -> Integer.class.getField("MAX_VALUE").get(null) + " " + java.util.jar.JarFile.class.getField("MANIFEST_NAME").get(null));
        Field lazy = Lazy.class.getDeclaredField("v");
        show("found", lazy::getName);
        show("read", () -> lazy.get(null));

        for (Object array : List.of(new boolean[1], new byte[] {-1}, new char[] {'a'}, new short[1], new int[1], new long[1], new float[1], new double[1], new String[1], "none")) {
            show(array.getClass().getSimpleName(), () -> Array.get(array, 0) + " of " + Array.getLength(array));
            show("  getFloat", () -> Array.getFloat(array, 0));
            show("  setChar", () -> { Array.setChar(array, 0, 'b'); return Array.get(array, 0); });
            show("  set Short", () -> { Array.set(array, 0, (short) -4); return Array.get(array, 0); });
            show("  set null", () -> { Array.set(array, 0, null); return Array.get(array, 0); });
            show("  beyond", () -> Array.get(array, 1));
        }
        show("negative", () -> Array.newInstance(int.class, -1));
        show("void", () -> Array.newInstance(void.class, 1));
        show("nested", () -> Arrays.deepToString((Object[]) Array.newInstance(long[].class, 2, 1)));
        show("late negative", () -> Array.newInstance(int.class, 0, -5));
        show("no dimensions", () -> Array.newInstance(int.class, new int[0]));
        show("255 dimensions", () -> Array.newInstance(int.class, new int[255]).getClass().getName().length());
        show("256 dimensions", () -> Array.newInstance(Array.newInstance(int.class, new int[255]).getClass(), 1));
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
