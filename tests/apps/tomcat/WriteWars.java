import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

// Builds three WARs from the folder webapp. Each has its own edition of one class, in a jar of its own.
public class WriteWars {
    public static void main(String[] args) throws IOException {
        for (String edition : new String[] {"one", "two", "three"}) {
            Path scratch = Files.createDirectories(Path.of("build", edition)), war = scratch.resolve("war");
            Path source = Files.writeString(scratch.resolve("Edition.java"),
                    "package web; public class Edition { public static String name() { return \"" + edition + "\"; } }");
            Path library = Files.createDirectories(war.resolve("WEB-INF/lib")).resolve("edition.jar");
            run("javac", "-d", scratch + "/library", source.toString());
            run("jar", "cf", library.toString(), "-C", scratch + "/library", ".");
            run("javac", "-d", war + "/WEB-INF/classes", "-cp", library + ":" + System.getProperty("java.class.path"), "webapp/Site.java");
            Files.copy(Path.of("webapp/web.xml"), war.resolve("WEB-INF/web.xml"));
            Files.writeString(war.resolve("index.html"), "<h1>Edition " + edition + "</h1>");
            run("jar", "cf", edition + ".war", "-C", war.toString(), ".");
        }
    }

    static void run(String tool, String... args) {
        if (ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, args) != 0) {
            throw new IllegalStateException(tool + " failed");
        }
    }
}
