// Touching a mapping whose file has been truncated throws InternalError, and the program goes on.
// unemulated: qemu-user does not say at which address a SIGBUS happened
import java.io.*;
import java.nio.*;
import java.nio.channels.FileChannel;

public class TruncatedMapping {
    static void touch(Runnable access) {
        try {
            access.run();
            Thread.sleep(1); // HotSpot may deliver the error late
            System.out.println("no error");
        } catch (InternalError | InterruptedException e) {
            System.out.println(e.getClass().getName());
        }
    }

    public static void main(String[] args) throws IOException {
        File path = File.createTempFile("mapping", null);
        path.deleteOnExit();
        try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
            MappedByteBuffer buffer = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 1 << 17);
            file.setLength(0);
            touch(() -> buffer.put(0, buffer.get(70_000)));
            touch(() -> buffer.get(new byte[100_000]));
        }
    }
}
