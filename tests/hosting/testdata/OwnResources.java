// A folder on the class path, seen as files: what class-path scanners and code-source users do.
import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class OwnResources {
    static class Neighbour { }

    public static void main(String[] args) throws Exception {
        URL url = OwnResources.class.getResource("OwnResources.class");
        Path file = Path.of(url.toURI()), root = Path.of(OwnResources.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        print(url.getProtocol(), root.relativize(file), Files.isSameFile(root, Path.of(System.getProperty("java.class.path").split(":")[1])));
        try (Stream<Path> all = Files.walk(root)) {
            print(all.map(root::relativize).map(Path::toString).filter(name -> name.startsWith("OwnResources")).sorted().toList());
        }
        File asFile = file.toFile();
        print(asFile.isFile(), asFile.canRead(), asFile.lastModified() > 0, asFile.length() == Files.size(file), Arrays.asList(root.toFile().list()).contains(asFile.getName()));
        print(new File(root.toFile(), "x/../OwnResources.class").getCanonicalFile().equals(file.toRealPath().toFile()), Files.exists(root.resolve("absent")));
        attempt("below a file", () -> new File(asFile, "x").exists());

        byte[] content = Files.readAllBytes(file);
        try (FileChannel channel = FileChannel.open(file); var random = new RandomAccessFile(asFile, "r"); InputStream in = url.openStream()) {
            print(channel.map(FileChannel.MapMode.READ_ONLY, 3, 100).equals(ByteBuffer.wrap(content, 3, 100)), channel.tryLock(0, 1, true).isShared());
            print(channel.read(new ByteBuffer[] {ByteBuffer.allocate(4), ByteBuffer.allocate(content.length)}) == content.length);
            print(Integer.toHexString(random.readInt()), in.available() == content.length, Arrays.equals(in.readAllBytes(), content));
            try (FileChannel target = FileChannel.open(Path.of("transferred"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                print(channel.transferTo(0, Long.MAX_VALUE, target) == content.length);
            }
        }
        print(Files.mismatch(file, Files.copy(file, Path.of("copied"))), Files.mismatch(file, Path.of("transferred")));
        print(Arrays.equals(new ProcessBuilder("cat").redirectInput(asFile).start().getInputStream().readAllBytes(), content));
        try (var isolated = new URLClassLoader(new URL[] {root.toUri().toURL()}, null)) {
            print(isolated.loadClass(Neighbour.class.getName()) != Neighbour.class);
        }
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
