// javax.tools compiles source in the running program, and the result loads.
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.tools.*;

public class CompilerApi {
    public static void main(String[] args) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        Path good = Files.writeString(Path.of("Greeter.java"), """
                public record Greeter() implements java.util.function.UnaryOperator<String> {
                    public String apply(String name) { return "Hello, " + name; }
                }
                """);
        print(compiler.run(null, null, null, "-proc:none", "-d", "out", good.toString()), Arrays.hashCode(Files.readAllBytes(Path.of("out/Greeter.class"))));
        try (var loader = new URLClassLoader(new URL[] {Path.of("out").toUri().toURL()})) {
            Object greeter = loader.loadClass("Greeter").getConstructor().newInstance();
            print(greeter, greeter.getClass().getMethod("apply", String.class).invoke(greeter, "you"));
        }

        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            Path bad = Files.writeString(Path.of("Bad.java"), "class Bad { int n = \"text\"; Object o = java.util.List.of(); }");
            print(compiler.getTask(null, files, diagnostics, List.of("-proc:none", "--release", "8"), null, files.getJavaFileObjects(bad)).call());
        }
        diagnostics.getDiagnostics().forEach(found -> print(found.getKind(), found.getColumnNumber(), found.getMessage(Locale.ROOT)));
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
