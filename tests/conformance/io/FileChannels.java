// File channels and pipes: vectors, transfers, mappings, locks and interruption.
import java.io.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import static java.nio.file.StandardOpenOption.*;

public class FileChannels {
    static ByteBuffer bytes(String text) {
        return ByteBuffer.wrap(text.getBytes());
    }

    public static void main(String[] args) throws Exception {
        Path path = Path.of("data"), copy = Path.of("copy");
        try (FileChannel file = FileChannel.open(path, CREATE, READ, WRITE)) {
            print(file.write(new ByteBuffer[] {bytes("one "), bytes(""), bytes("two three")}), file.position());
            ByteBuffer[] parts = {ByteBuffer.allocate(2), ByteBuffer.allocateDirect(30)};
            print(file.position(1).read(parts), parts[1].position(), file.read(parts));
            print(file.write(bytes("far"), 3L << 30), file.size(), file.read(ByteBuffer.allocate(9), (3L << 30) + 1));
            print((char) file.map(FileChannel.MapMode.READ_ONLY, (3L << 30) + 1, 2).get(), file.truncate(13).size());

            MappedByteBuffer shared = file.map(FileChannel.MapMode.READ_WRITE, 4, 3);
            shared.put("TWO".getBytes());
            shared.force();
            file.map(FileChannel.MapMode.PRIVATE, 0, 3).put("xxx".getBytes());
            file.force(true);
            print(Files.readString(path), shared.load().isLoaded());

            try (FileChannel target = FileChannel.open(copy, CREATE, WRITE)) {
                print(file.transferTo(4, 100, target), target.transferFrom(file.position(0), 9, 3), file.position());
            }
            try (FileChannel target = FileChannel.open(copy, APPEND)) {
                print(file.transferTo(0, 3, target), Files.readString(copy));
            }

            try (FileLock lock = file.lock(0, 5, false); FileChannel second = FileChannel.open(path, READ)) {
                attempt("overlapping lock", () -> second.tryLock(4, 2, true));
                print(lock.isValid(), second.tryLock(5, 5, true).isShared());
            }
        }
        try (AsynchronousFileChannel file = AsynchronousFileChannel.open(path, READ, WRITE)) {
            print(file.write(bytes("!"), 13).get(), file.read(ByteBuffer.allocate(50), 0).get(), file.lock().get().isValid());
        }

        Thread[] blocked = new Thread[1];
        Pipe pipe = Pipe.open();
        var writing = inThread(() -> pipe.sink().write(new ByteBuffer[] {ByteBuffer.allocate(100_000), ByteBuffer.allocate(200_000)}), blocked);
        for (ByteBuffer all = ByteBuffer.allocate(300_000); all.hasRemaining(); ) pipe.source().read(all);
        attempt("a blocking write is complete", writing::get);
        print(pipe.source().configureBlocking(false).isBlocking(), pipe.source().read(ByteBuffer.allocate(1)));
        pipe.source().configureBlocking(true);
        var reading = inThread(() -> pipe.source().read(ByteBuffer.allocate(1)), blocked);
        pipe.source().close();
        attempt("closed while reading", reading::get);
        attempt("broken pipe", () -> pipe.sink().write(bytes("x")));

        new ProcessBuilder("mkfifo", "fifo").start().waitFor();
        FileChannel fifo = FileChannel.open(Path.of("fifo"), READ, WRITE);
        print(fifo.write(ByteBuffer.allocate(10_000)), fifo.read(ByteBuffer.allocate(20_000)));
        reading = inThread(() -> fifo.read(ByteBuffer.allocate(1)), blocked);
        blocked[0].interrupt();
        attempt("interrupted while reading", reading::get);

        FileChannel file = FileChannel.open(path);
        Thread.currentThread().interrupt();
        attempt("interrupted before", file::size);
        print(Thread.interrupted(), file.isOpen());
    }

    /** Starts an action that is expected to block, and gives it time to do so. */
    static FutureTask<Object> inThread(Callable<Object> action, Thread[] started) throws InterruptedException {
        FutureTask<Object> task = new FutureTask<>(action);
        started[0] = new Thread(task);
        started[0].start();
        Thread.sleep(150);
        return task;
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
