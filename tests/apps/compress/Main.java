import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.tar.*;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

public class Main {
    static byte[] log(Random random) {
        String[] paths = {"/", "/cart", "/search?q=tea", "/static/site.css", "/api/v2/orders"};
        StringBuilder text = new StringBuilder();
        while (text.length() < 50_000) {
            text.append("10.0.").append(random.nextInt(4)).append('.').append(random.nextInt(256)).append(" GET ")
                    .append(paths[random.nextInt(paths.length)]).append(" 200 ").append(random.nextInt(9000)).append('\n');
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    public static void main(String[] args) throws Exception {
        CompressorStreamFactory codecs = new CompressorStreamFactory();
        for (String format : new String[] {"bzip2", "xz", "gz"}) {
            // Two correct deflaters may choose different bytes, so only what comes back from gzip is compared.
            File archive = new File(format.equals("gz") ? "." : "out", "logs.tar." + format);
            Random random = new Random(6);
            try (var tar = new TarArchiveOutputStream(codecs.createCompressorOutputStream(format, new BufferedOutputStream(new FileOutputStream(archive))))) {
                for (int day = 0; day < 40; day++) {
                    byte[] contents = log(random);
                    TarArchiveEntry entry = new TarArchiveEntry("logs/day-" + day + ".log");
                    entry.setSize(contents.length);
                    entry.setModTime(day * 86_400_000L);
                    tar.putArchiveEntry(entry);
                    tar.write(contents);
                    tar.closeArchiveEntry();
                }
            }
            CRC32 checksum = new CRC32();
            int entries = 0;
            try (var tar = new TarArchiveInputStream(codecs.createCompressorInputStream(new BufferedInputStream(new FileInputStream(archive))))) {
                for (; tar.getNextEntry() != null; entries++) checksum.update(tar.readAllBytes());
            }
            System.out.printf("%s: %d entries, CRC %08x%n", format, entries, checksum.getValue());
        }
    }
}
