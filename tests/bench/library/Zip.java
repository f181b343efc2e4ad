// Gzip streams and zip archives, written and read.
import java.io.*;
import java.util.*;
import java.util.zip.*;

public class Zip {
    public static void main(String[] args) throws IOException {
        int rounds = args.length > 0 && args[0].equals("large") ? 25 : 1;
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        while (text.length() < 1 << 20) {
            text.append("{\"id\":").append(random.nextInt(100_000)).append(",\"name\":\"").append(Integer.toString(random.nextInt(5000), 36)).append("\"}\n");
        }
        byte[] data = text.toString().getBytes();
        CRC32 checksum = new CRC32();
        for (int round = 0; round < rounds; round++) {
            ByteArrayOutputStream gzip = new ByteArrayOutputStream(), zip = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(gzip)) {
                out.write(data, round, data.length - round);
            }
            try (ZipOutputStream out = new ZipOutputStream(zip)) {
                for (int at = 0; at + 4000 < data.length; at += 4000) {
                    out.putNextEntry(new ZipEntry("part" + at));
                    out.write(data, at, 4000);
                }
            }
            checksum.update(gzip.toByteArray());
            for (int reading = 0; reading < 5; reading++) {
                try (var whole = new GZIPInputStream(new ByteArrayInputStream(gzip.toByteArray())); var parts = new ZipInputStream(new ByteArrayInputStream(zip.toByteArray()))) {
                    checksum.update(whole.readAllBytes());
                    while (parts.getNextEntry() != null) checksum.update(parts.readAllBytes());
                }
            }
        }
        System.out.println("Zip " + Long.toHexString(checksum.getValue()));
    }
}
