// Hidden classes: names, nests, class data, and unloading apart from their loader.
import java.lang.invoke.*;
import java.lang.invoke.MethodHandles.Lookup.ClassOption;
import java.lang.ref.WeakReference;
import java.lang.reflect.*;
import java.util.function.Supplier;

public class HiddenClasses {
    private static String secret() { return "secret"; }

    static Class<?> define(ClassOption... options) throws Exception {
        return MethodHandles.lookup().defineHiddenClass(bytes("HiddenBody"), true, options).lookupClass();
    }

    static Object run(Class<?> c) throws Exception { return ((Supplier<?>) c.getDeclaredConstructor().newInstance()).get(); }

    static boolean unloads(WeakReference<?> reference, int attempts) throws InterruptedException {
        for (int i = 0; i < attempts && !reference.refersTo(null); i++) {
            System.gc();
            Thread.sleep(5);
        }
        return reference.refersTo(null);
    }

    static WeakReference<Class<?>> used(ClassOption... options) throws Exception {
        Class<?> c = define(options);
        run(c);
        return new WeakReference<>(c);
    }

    public static void main(String[] args) throws Throwable {
        Class<?> c = define();
        show("names", () -> c.getName() + " " + c.getSimpleName() + " " + c.getCanonicalName() + " " + c.arrayType().getName() + " " + c.isHidden());
        show("own statics", () -> run(c) + ", " + run(c) + ", " + run(define()));
        show("distinct names", () -> !c.getName().equals(define().getName()));
        show("by name", () -> Class.forName(c.getName()));
        show("nests", () -> (c.getNestHost() == c) + " " + define(ClassOption.NESTMATE).getNestHost());
        show("final field", () -> {
            Field f = c.getDeclaredField("serial");
            f.setAccessible(true);
            f.setInt(c.getDeclaredConstructor().newInstance(), 0);
            return "written";
        });
        show("class data", () -> MethodHandles.classData(MethodHandles.lookup().defineHiddenClassWithClassData(bytes("HiddenBody"), "attached", true), "_", String.class));
        for (ClassOption[] options : new ClassOption[][] {{}, {ClassOption.NESTMATE}}) {
            show("private access", () -> {
                var lookup = MethodHandles.lookup().defineHiddenClass(bytes("HiddenBody"), false, options);
                try {
                    return (String) lookup.findStatic(HiddenClasses.class, "secret", MethodType.methodType(String.class)).invokeExact();
                } catch (IllegalAccessException e) {
                    return "refused";
                }
            });
        }
        show("weak unloads", () -> unloads(used(), 100));
        show("strong stays", () -> unloads(used(ClassOption.STRONG), 3));
        Object array = Array.newInstance(define(), 3);
        show("an array keeps it", () -> unloads(new WeakReference<>(array.getClass().getComponentType()), 3) + " " + array.getClass().getName());
        show("ordinary twice", () -> MethodHandles.lookup().defineClass(bytes("HiddenClasses")));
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

    static byte[] bytes(String name) {
        try (var in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
            return in.readAllBytes();
        } catch (java.io.IOException e) {
            throw new java.io.UncheckedIOException(e);
        }
    }
}

class HiddenBody implements Supplier<String> {
    static int made;
    final int serial = ++made;

    public String get() { return "instance " + serial + " of " + (getClass() == HiddenBody.class ? "itself" : "another"); }
}
