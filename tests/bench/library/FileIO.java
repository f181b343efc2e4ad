// Files: buffered text, channels, random access, mapping, and many small files.
import java.io.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;

public class FileIO {
    public static void main(String[] args) throws IOException {
        int rounds = args.length > 0 && args[0].equals("large") ? 40 : 1;
        Path dir = Files.createTempDirectory("fileio"), text = dir.resolve("text"), copy = dir.resolve("copy");
        Random random = new Random(1);
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            try (Writer out = Files.newBufferedWriter(text)) {
                for (int i = 0; i < 100_000; i++) out.write("line " + i + " of round " + round + "\n");
            }
            try (BufferedReader in = new BufferedReader(new FileReader(text.toFile()))) {
                for (String line; (line = in.readLine()) != null; ) checksum += line.length();
            }
            Files.copy(text, copy);
            try (FileChannel channel = FileChannel.open(copy); RandomAccessFile file = new RandomAccessFile(copy.toFile(), "r")) {
                for (ByteBuffer buffer = ByteBuffer.allocateDirect(8192); channel.read(buffer.clear()) > 0; ) checksum += buffer.get(0);
                for (MappedByteBuffer map = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()); map.remaining() >= 8; ) checksum += map.getLong();
                byte[] record = new byte[100];
                for (int i = 0; i < 10_000; i++) {
                    file.seek(random.nextInt(1_000_000));
                    file.readFully(record);
                    checksum += record[7];
                }
            }
            for (int i = 0; i < 300; i++) Files.writeString(dir.resolve("small" + i), "content " + i);
            try (DirectoryStream<Path> all = Files.newDirectoryStream(dir)) {
                for (Path file : all) {
                    checksum += Files.size(file);
                    Files.delete(file);
                }
            }
        }
        Files.delete(dir);
        System.out.println("FileIO " + Long.toHexString(checksum));
    }
}
