// A JNI library that cannot be loaded throws UnsatisfiedLinkError, so that a library can fall back on Java.
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

public class NativeLibraries {
    static native int missing(long argument);

    static void expectFailure(Runnable load) {
        try {
            load.run();
            print("loaded");
        } catch (UnsatisfiedLinkError e) {
            print("refused", e.getMessage().contains("example") || e.getMessage().contains("missing"));
        }
    }

    public static void main(String[] args) throws Exception {
        Path file = Files.writeString(Path.of(System.mapLibraryName("example")), "not a library").toAbsolutePath();
        expectFailure(() -> System.loadLibrary("example"));
        expectFailure(() -> System.load(file.toString()));
        expectFailure(() -> System.load(file + ".absent"));
        expectFailure(() -> missing(1));
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
