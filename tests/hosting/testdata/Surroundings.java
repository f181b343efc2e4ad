// What a process learns from its surroundings at run time.
import java.io.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class Surroundings {
    static String escaped(String text) {
        return text.chars().mapToObj(c -> c < 128 ? Character.toString(c) : String.format("\\u%04x", c)).collect(Collectors.joining());
    }

    public static void main(String[] args) throws Exception {
        for (String name : List.of("user.name", "user.home", "user.dir", "sun.jnu.encoding", "native.encoding")) {
            print(name, escaped(System.getProperty(name)));
        }
        print(Locale.getDefault(), Locale.getDefault(Locale.Category.FORMAT), Charset.defaultCharset(), "\u00e9");
        print(TimeZone.getDefault().getID(), TimeZone.getDefault().getRawOffset());
        print(escaped(System.getenv("GREETING")), escaped(args[0]), escaped(new File(".").list()[0]), new File(args[0]).exists());
        attempt("path", () -> Files.size(Path.of("caf\u00e9")));
        print("owner", Files.getOwner(Path.of(".")));
    }

    /** Prints what an action returns or throws. */
    static void attempt(String label, Callable<?> action) {
        try {
            print(label, "=", action.call());
        } catch (Throwable e) {
            print(label, "threw", e);
        }
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
