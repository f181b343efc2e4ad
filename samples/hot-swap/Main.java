import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;

/**
 * Hot swap: a new loader brings a new version of a class, and the old version unloads with its loader.
 *
 * <p>The versions are made at run time, so they are verified and interpreted. The compiled code
 * of {@code main} calls them like any other class.
 */
public class Main {
    /** Holds one version of {@link Greeter}. */
    static class VersionLoader extends ClassLoader {
        Class<?> define(byte[] bytes) {
            return defineClass("Greeter", bytes, 0, bytes.length);
        }
    }

    /** Stands for a compiler: it edits the text in Greeter's class file. */
    static byte[] compile(int version) throws IOException {
        try (InputStream in = Main.class.getResourceAsStream("Greeter.class")) {
            String file = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            return file.replace("version 0", "version " + version).getBytes(StandardCharsets.ISO_8859_1);
        }
    }

    static Supplier<?> current;

    /** Replaces the current greeter, and returns a weak reference to the new one's loader. */
    static WeakReference<ClassLoader> deploy(int version) throws Exception {
        VersionLoader loader = new VersionLoader();
        current = (Supplier<?>) loader.define(compile(version)).getConstructor().newInstance();
        System.out.println(current.get());
        return new WeakReference<>(loader);
    }

    public static void main(String[] args) throws Exception {
        WeakReference<ClassLoader> first = deploy(1);
        WeakReference<ClassLoader> second = deploy(2);

        for (int attempt = 0; attempt < 100 && !first.refersTo(null); attempt++) {
            System.gc();
        }
        System.out.println("Version 1 unloaded: " + first.refersTo(null));
        System.out.println("Version 2 unloaded: " + second.refersTo(null));
    }
}
