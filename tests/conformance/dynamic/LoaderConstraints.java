// Loaders that mean different classes by one name cannot pass objects of it to each other (JVMS 5.3.4).
import java.util.*;
import java.util.concurrent.Callable;

public class LoaderConstraints {
    public static class Token { }
    public static class Library {
        public static Token shared = new Token();
        public static Token make() { return new Token(); }
        public void accept(Token t) { }
    }
    public interface Sink { void take(Token t); }
    public static class Caller implements Callable<Object> { public Object call() { new Token(); return Library.make(); } }
    public static class Reader implements Callable<Object> { public Object call() { new Token(); return Library.shared; } }
    public static class Late implements Callable<Object> { public Object call() { Library.make(); return new Token(); } }
    public static class Heir extends Library implements Callable<Object> { public void accept(Token t) { } public Object call() { return "linked"; } }
    public static class Drain implements Sink, Callable<Object> { public void take(Token t) { } public Object call() { return "linked"; } }
    public static class Caster implements Callable<Object> { public Object call() { return new Token(); } }

    /** Defines its own copies of some nested classes, and delegates for the rest. */
    static class Splitter extends ClassLoader {
        final List<String> own;
        Splitter(String... own) { super("splitter", getSystemClassLoader()); this.own = List.of(own); }
        @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!own.contains(name.substring(name.indexOf('$') + 1))) return super.loadClass(name, resolve);
            Class<?> c = findLoadedClass(name);
            byte[] b = bytes(name);
            return c != null ? c : defineClass(name, b, 0, b.length);
        }
        Object run(String simpleName) throws Exception {
            return ((Callable<?>) loadClass("LoaderConstraints$" + simpleName).getConstructor().newInstance()).call();
        }
        Splitter withToken() throws Exception { loadClass("LoaderConstraints$Token"); return this; }
    }

    public static void main(String[] args) throws Throwable {
        Library.make();
        for (String name : List.of("Caller", "Reader", "Heir", "Drain")) {
            show(name + " sharing", () -> new Splitter(name).run(name));
            show(name + " apart", () -> new Splitter(name, "Token").withToken().run(name));
        }
        show("constraint first", () -> new Splitter("Late", "Token").run("Late"));
        show("cast", () -> (Token) new Splitter("Caster", "Token").run("Caster"));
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
