// A folder added to the application loader through reflection serves classes; Lookup.defineClass adds them directly.
// options: --add-opens=java.base/jdk.internal.loader=ALL-UNNAMED
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.function.Supplier;

public class GrowingClassPath {
    static byte[] renamed(String name) throws Exception {
        try (var in = GrowingClassPath.class.getResourceAsStream("GrowingOriginal.class")) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1).replace("GrowingOriginal", name).getBytes(StandardCharsets.ISO_8859_1);
        }
    }

    static String shared() { return "package-private, from "; }

    static void use(String name) throws Exception {
        try {
            Class<?> c = Class.forName(name);
            System.out.println(((Supplier<?>) c.getDeclaredConstructor().newInstance()).get() + " in " + c.getClassLoader().getName());
        } catch (ClassNotFoundException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        use("GrowingInjected");
        MethodHandles.lookup().defineClass(renamed("GrowingInjected"));
        use("GrowingInjected");

        Path folder = Files.createTempDirectory("classes");
        Path file = Files.write(folder.resolve("GrowingAppended.class"), renamed("GrowingAppended"));
        use("GrowingAppended");
        ClassLoader app = ClassLoader.getSystemClassLoader();
        var append = app.getClass().getDeclaredMethod("appendToClassPathForInstrumentation", String.class);
        append.setAccessible(true);
        append.invoke(app, folder.toString());
        use("GrowingAppended");
        use("GrowingAbsent");
        Files.delete(file);
        Files.delete(folder);
    }
}

class GrowingOriginal implements Supplier<String> {
    public String get() { return GrowingClassPath.shared() + getClass().getName(); }
}
