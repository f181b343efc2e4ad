// Packages, code sources and resources, of the built-in loaders and of a URLClassLoader over a jar.
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;

public class JarsAndPackages {
    public static class Plugin implements Runnable { public void run() { System.out.println("run by " + getClass().getClassLoader().getName()); } }

    public static void main(String[] args) throws Throwable {
        ClassLoader app = ClassLoader.getSystemClassLoader(), platform = ClassLoader.getPlatformClassLoader();
        for (Class<?> c : List.of(String.class, java.sql.Date.class, java.util.logging.Level.class, int.class, java.sql.Date[].class)) {
            show(c.getName(), () -> c.getPackage() + " " + c.getProtectionDomain().getCodeSource() + " " + c.getClassLoader());
        }
        show("sealed", () -> String.class.getPackage().isSealed() + " " + java.sql.Date.class.getPackage().isSealed());
        show("defined", () -> platform.getDefinedPackage("java.sql") + ", " + app.getDefinedPackage("java.sql") + ", " + platform.getDefinedPackage("javax.sql.rowset.spi"));
        show("listed", () -> Arrays.asList(Package.getPackages()).containsAll(List.of(List.class.getPackage(), java.sql.Date.class.getPackage())));
        show("unnamed", () -> JarsAndPackages.class.getPackage() == app.getDefinedPackage(""));
        var domain = JarsAndPackages.class.getProtectionDomain();
        show("own domain", () -> (domain == Plugin.class.getProtectionDomain()) + " " + (domain.getClassLoader() == app));
        URL location = domain.getCodeSource().getLocation();
        show("own source", () -> location.getProtocol() + " " + Files.exists(Path.of(location.toURI())) + " " + app.getResource("JarsAndPackages.class").toString().contains(location.toString()));
        show("resource of the JDK", () -> String.class.getResource("String.class") + " " + String.class.getResourceAsStream("String.class").read());

        Path jar = Files.createTempFile("plugin", ".jar");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            out.putNextEntry(new JarEntry("JarsAndPackages$Plugin.class"));
            out.write(bytes("JarsAndPackages$Plugin"));
            out.putNextEntry(new JarEntry("META-INF/services/java.lang.Runnable"));
            out.write("JarsAndPackages$Plugin\n".getBytes());
        }
        try (var plugins = new URLClassLoader("plugins", new URL[] {jar.toUri().toURL()}, platform)) {
            Class<?> c = plugins.loadClass("JarsAndPackages$Plugin");
            ((Runnable) c.getConstructor().newInstance()).run();
            show("its source", () -> c.getProtectionDomain().getCodeSource().getLocation().equals(jar.toUri().toURL()));
            show("its outer class", c::getDeclaringClass);
            show("its nest", () -> c.getNestHost() == c);
            show("its packages", () -> Arrays.toString(plugins.getDefinedPackages()));
        } finally {
            Files.delete(jar);
        }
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
