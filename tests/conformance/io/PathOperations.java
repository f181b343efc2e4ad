// java.nio.file: attributes, links, copying, folders and the exceptions of each.
import java.io.*;
import java.nio.*;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

public class PathOperations {
    public static void main(String[] args) throws Exception {
        Path dir = Files.createDirectory(Files.createDirectory(Path.of("a")).resolve("b")), file = Files.writeString(dir.resolve("f"), "content");
        Path link = Files.createSymbolicLink(Path.of("link"), file), dangling = Files.createSymbolicLink(Path.of("dangling"), Path.of("nowhere"));
        attempt("exists", () -> Files.createFile(file));
        attempt("missing", () -> Files.size(Path.of("missing")));
        attempt("not a folder", () -> Files.newDirectoryStream(file));
        attempt("below a file", () -> Files.createDirectory(file.resolve("x")));
        attempt("not empty", () -> Files.deleteIfExists(dir));
        attempt("not a link", () -> Files.readSymbolicLink(file));
        attempt("no follow", () -> Files.newByteChannel(link, NOFOLLOW_LINKS));
        attempt("read a folder", () -> Files.readAllBytes(dir));
        attempt("dangling", () -> dangling.toRealPath());
        print(Files.exists(dangling), Files.exists(dangling, NOFOLLOW_LINKS), Files.readSymbolicLink(link), link.toRealPath().endsWith(file));
        print(Files.isSameFile(Files.createLink(Path.of("hard"), file), link), Files.getAttribute(file, "unix:nlink"));

        FileTime time = FileTime.from(1_600_000_000_123_456_789L, TimeUnit.NANOSECONDS);
        print(Files.getLastModifiedTime(Files.setLastModifiedTime(file, time)));
        print(Files.getLastModifiedTime(Files.setLastModifiedTime(Path.of("a"), FileTime.fromMillis(4102444800000L))));
        Files.getFileAttributeView(link, BasicFileAttributeView.class, NOFOLLOW_LINKS).setTimes(FileTime.fromMillis(5000), null, null);
        print(Files.getLastModifiedTime(link, NOFOLLOW_LINKS), Files.getLastModifiedTime(link));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path copy = Files.copy(file, Path.of("copy"), StandardCopyOption.COPY_ATTRIBUTES);
        print(Files.readString(copy), Files.getLastModifiedTime(copy), PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)));
        attempt("copy over", () -> Files.copy(file, copy));
        print(Files.move(copy, Path.of("a/moved"), StandardCopyOption.ATOMIC_MOVE), Files.isSymbolicLink(Files.copy(link, Path.of("link2"), NOFOLLOW_LINKS)));

        UserPrincipalLookupService accounts = FileSystems.getDefault().getUserPrincipalLookupService();
        print(Files.getOwner(file).getName().equals(System.getProperty("user.name")), accounts.lookupPrincipalByName("root"), accounts.lookupPrincipalByGroupName("root"));
        attempt("unknown user", () -> accounts.lookupPrincipalByName("no such user"));
        Files.setOwner(file, Files.getOwner(file));

        try (Stream<Path> all = Files.walk(Path.of("a"))) {
            print(all.sorted().toList());
        }
        try (var folder = (SecureDirectoryStream<Path>) Files.newDirectoryStream(Path.of("a")); var inner = folder.newDirectoryStream(Path.of("b"))) {
            folder.move(Path.of("moved"), inner, Path.of("again"));
            print(inner.getFileAttributeView(Path.of("again"), BasicFileAttributeView.class).readAttributes().size());
            inner.deleteFile(Path.of("again"));
        }
        for (int i = 0; i < 700; i++) Files.createFile(dir.resolve("a-rather-long-file-name-" + i));
        try (Stream<Path> names = Files.list(dir)) {
            print(names.count());
        }

        FileStore store = Files.getFileStore(file);
        print(store.type(), store.getBlockSize(), store.getTotalSpace() > 0, store.isReadOnly());
        UserDefinedFileAttributeView extended = Files.getFileAttributeView(file, UserDefinedFileAttributeView.class);
        attempt("set attribute", () -> extended.write("colour", ByteBuffer.wrap("blue".getBytes())));
        attempt("attributes", () -> extended.list() + " " + extended.size("colour"));
        attempt("remove attribute", () -> { extended.delete("colour"); return extended.list(); });
        print(Files.readString(Path.of("/proc/self/status")).startsWith("Name:"), Files.readAttributes(Path.of("/dev/null"), BasicFileAttributes.class).isOther());

        try (WatchService watcher = FileSystems.getDefault().newWatchService()) {
            WatchKey key = dir.register(watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_DELETE);
            Files.delete(Files.createFile(dir.resolve("watched")));
            for (int seen = 0; seen < 2; key.reset()) {
                for (WatchEvent<?> event : watcher.take().pollEvents()) print(++seen, event.kind(), event.context());
            }
            key.cancel();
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
