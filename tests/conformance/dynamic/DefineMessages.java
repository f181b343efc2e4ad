// The errors of deriving a class (JVMS 5.3.5), with their messages, and the order in which a loader is asked.
import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;

public class DefineMessages {
    static class Shelf extends ClassLoader {
        final Map<String, byte[]> files = new HashMap<>();
        final List<String> asked = new ArrayList<>();
        Shelf() { super("shelf", getSystemClassLoader()); }
        Shelf with(String name, int flags, String... supers) throws IOException { files.put(name, build(name, flags, supers)); return this; }
        Class<?> define(String name, byte[] b, int offset, int length) { return defineClass(name, b, offset, length); }
        Class<?> define(ByteBuffer b) { return defineClass(null, b, null); }
        Class<?> loaded(String name) { return findLoadedClass(name); }
        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            asked.add(name);
            if (name.equals("Rude")) throw new IllegalStateException("rude");
            if (name.equals("Nothing")) return null;
            if (name.equals("Impostor")) return String.class;
            byte[] b = files.get(name);
            if (b == null) throw new ClassNotFoundException("no " + name);
            return defineClass(name, b, 0, b.length);
        }
    }
    static class Private { }
    public sealed interface Closed { final class Only implements Closed { } }

    static final int CLASS = 0x21, INTERFACE = 0x601;
    static final String OBJECT = "java/lang/Object";

    /** Returns a class file with no members. The first supertype is the superclass. */
    static byte[] build(String name, int flags, String... supers) throws IOException {
        var buffer = new ByteArrayOutputStream();
        var out = new DataOutputStream(buffer);
        out.writeInt(0xCAFEBABE); out.writeInt(55); out.writeShort(3 + 2 * supers.length);
        for (int i = 0; i <= supers.length; i++) {
            out.write(1); out.writeUTF(i == 0 ? name : supers[i - 1]);
            out.write(7); out.writeShort(2 * i + 1);
        }
        out.writeShort(flags); out.writeShort(2); out.writeShort(4); out.writeShort(supers.length - 1);
        for (int i = 1; i < supers.length; i++) out.writeShort(4 + 2 * i);
        out.write(new byte[6]);
        return buffer.toByteArray();
    }

    static void derive(String label, String... supers) { show(label, () -> new Shelf().with("T", CLASS, supers).loadClass("T")); }

    public static void main(String[] args) throws Throwable {
        derive("missing", "p/Missing");
        derive("final", "java/lang/String");
        derive("interface as class", "java/lang/Runnable");
        derive("class as interface", OBJECT, "java/lang/Thread");
        derive("not public", "DefineMessages$Private");
        derive("not exported", "sun/net/www/URLConnection");
        derive("sealed", OBJECT, "DefineMessages$Closed");
        derive("itself", "T");
        derive("loader throws", "Rude");
        derive("loader gives null", "Nothing");
        derive("loader gives another", "Impostor");
        show("cycle", () -> new Shelf().with("A", CLASS, "B").with("B", CLASS, "C").with("C", CLASS, "A").loadClass("A"));
        show("interface cycle", () -> new Shelf().with("I", INTERFACE, OBJECT, "J").with("J", INTERFACE, OBJECT, "I").loadClass("I"));
        show("forName, null", () -> Class.forName("Nothing", false, new Shelf()));
        show("forName, array", () -> Class.forName("[[Lp.Missing;", false, new Shelf()));

        Shelf shelf = new Shelf().with("T", CLASS, "S", "I", "J").with("S", CLASS, OBJECT).with("I", INTERFACE, OBJECT).with("J", INTERFACE, OBJECT);
        show("order", () -> Class.forName("[LT;", true, shelf).getClassLoader().getName() + " " + shelf.asked);
        show("initiated", () -> shelf.loaded("java.lang.Object") + " " + shelf.loaded("java.util.List") + " " + shelf.loaded("S"));
        byte[] plain = build("T", CLASS, OBJECT), face = build("I", INTERFACE, OBJECT), reserved = build("java/util/Mine", CLASS, OBJECT);
        show("twice", () -> shelf.define("T", plain, 0, plain.length));
        show("interface twice", () -> shelf.define(null, face, 0, face.length));
        show("wrong name", () -> new Shelf().define("p.U", plain, 0, plain.length));
        show("reserved", () -> new Shelf().define(null, reserved, 0, reserved.length));
        show("range", () -> new Shelf().define(null, plain, 1, plain.length));
        show("direct buffer", () -> new Shelf().define(ByteBuffer.allocateDirect(200).put((byte) 0).put(plain).flip().position(1)));

        Shelf deep = new Shelf().with("D0", CLASS, OBJECT);
        for (int i = 1; i < 40; i++) deep.with("D" + i, CLASS, "D" + (i - 1));
        show("deep", () -> deep.loadClass("D20").isAssignableFrom(deep.loadClass("D39")) + " " + deep.loadClass("D21").isAssignableFrom(deep.loadClass("D20")));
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
