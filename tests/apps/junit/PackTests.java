// Compiles the tests into a jar of their own, which the program under test is not built with.
import java.util.spi.ToolProvider;

public class PackTests {
    static void run(String tool, String... args) {
        if (ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, args) != 0) System.exit(1);
    }

    public static void main(String[] args) {
        run("javac", "-parameters", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", "classes", "FractionTest.java");
        run("jar", "--create", "--file", "tests.jar", "-C", "classes", ".");
    }
}
