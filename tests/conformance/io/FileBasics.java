// java.io.File, the file streams and RandomAccessFile, with their error messages.
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class FileBasics {
    static String relative(File file) throws IOException {
        return file.getCanonicalPath().replace(new File(".").getCanonicalPath(), "HERE");
    }

    public static void main(String[] args) throws Exception {
        File dir = new File("d"), file = new File(dir, "caf\u00e9.txt");
        print(dir.mkdir(), dir.mkdir(), new File("x/y").mkdir(), file.createNewFile(), file.createNewFile());
        print(dir.isDirectory(), file.isFile(), Arrays.asList(dir.list()), file.list(), dir.delete());
        attempt("create in missing folder", () -> new File("x/y").createNewFile());
        for (String name : List.of("missing", "d", "d/caf\u00e9.txt/below", "", "n".repeat(300))) {
            attempt("read", () -> new FileInputStream(name));
        }
        attempt("write to folder", () -> new FileOutputStream(dir));
        attempt("random access to folder", () -> new RandomAccessFile(dir, "r"));
        attempt("full device", () -> { try (var out = new FileOutputStream("/dev/full")) { out.write(1); } return null; });

        try (var out = new FileOutputStream(file)) {
            out.write("0123456789".getBytes(), 2, 6);
            out.getFD().sync();
            attempt("range", () -> { out.write(new byte[2], 1, 2); return null; });
            attempt("null", () -> { out.write(null, 0, 1); return null; });
        }
        try (var out = new FileOutputStream(file, true)) {
            out.write(0x1ff);
            print("appended", out.getChannel().position());
        }
        var in = new FileInputStream(file);
        print(in.available(), in.read(), in.skip(3), in.skip(-1), Arrays.toString(in.readAllBytes()), in.read(), in.skip(5), in.available());
        in.close();
        attempt("closed", in::read);
        attempt("closed, empty", () -> in.read(new byte[0]));
        attempt("closed, available", in::available);

        try (var random = new RandomAccessFile(file, "rwd")) {
            random.seek(5L << 30);
            random.writeLong(42);
            print("large", random.length(), file.length(), random.getFilePointer());
            random.seek(5L << 30);
            print(random.readLong(), random.read());
            random.setLength(4);
            print(random.length(), random.getFilePointer());
            attempt("negative seek", () -> { random.seek(-1); return null; });
        }
        try (var random = new RandomAccessFile(file, "r")) {
            attempt("write when read-only", () -> { random.write(1); return null; });
            attempt("truncate when read-only", () -> { random.setLength(0); return null; });
        }

        print(file.setLastModified(1234567890123L), file.lastModified(), file.setLastModified(4102444800000L), file.lastModified());
        print(file.setReadOnly(), file.setExecutable(true), file.setReadable(false, false), file.canExecute(),
                new TreeSet<>(Files.getPosixFilePermissions(file.toPath())));
        print(file.getTotalSpace() >= file.getFreeSpace(), file.getFreeSpace() > 0, new File("missing").getTotalSpace());

        Files.createSymbolicLink(Path.of("link"), Path.of("d"));
        Files.createSymbolicLink(Path.of("loop"), Path.of("loop"));
        for (String name : List.of("link/../d/./a/../b", "link/absent/deeper", "/../..", "loop", "loop/below", "d//")) {
            attempt(name, () -> relative(new File(name)));
        }
        File moved = new File("moved");
        print(file.renameTo(moved), file.exists(), moved.delete(), moved.delete(), dir.delete(), new File("link").delete());
        print(new File("").exists(), new File("nul\0").exists(), System.console() == null);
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
