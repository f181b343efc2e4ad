// The deflater writes zlib's exact bytes, whatever the level, strategy, flushes and buffer sizes.
import java.io.*;
import java.util.*;
import java.util.stream.*;
import java.util.zip.*;

public class DeflateBytes {
    static byte[] sample(Random random, int size) {
        byte[] data = new byte[size];
        for (int at = 0; at < size; ) {
            int length = Math.min(size - at, 1 + random.nextInt(3000));
            switch (random.nextInt(6)) {
                case 0 -> Arrays.fill(data, at, at + length, (byte) random.nextInt());
                case 1 -> {
                    byte[] noise = new byte[length = Math.min(length, 300)];
                    random.nextBytes(noise);
                    System.arraycopy(noise, 0, data, at, length);
                }
                default -> {
                    length = Math.min(length, 3 + random.nextInt(1 << random.nextInt(9)));
                    System.arraycopy(data, Math.max(0, at - 1 - random.nextInt(40000)), data, at, length);
                }
            }
            at += length;
        }
        return data;
    }

    /** Frequencies that fall by a constant ratio force codes longer than the format allows. */
    static byte[] skewed(Random random) {
        List<Byte> bytes = new ArrayList<>();
        for (int symbol = 0, count = 1, next = 2; symbol < 18; symbol++, next += count, count = next - count) {
            bytes.addAll(Collections.nCopies(count, (byte) symbol));
        }
        Collections.shuffle(bytes, random);
        byte[] data = new byte[bytes.size()];
        for (int i = 0; i < data.length; i++) data[i] = bytes.get(i);
        return data;
    }

    static int piece(Random random) {
        return 1 + random.nextInt(1 << (3 + random.nextInt(15)));
    }

    /** Returns the stream's length and checksum. With a Random, the calls vary as a program's might. */
    static String deflate(Deflater deflater, byte[] data, Random varying, int... levels) {
        CRC32 checksum = new CRC32();
        byte[] out = new byte[1 << 18];
        int[] flushes = {Deflater.NO_FLUSH, Deflater.NO_FLUSH, Deflater.NO_FLUSH, Deflater.SYNC_FLUSH, Deflater.FULL_FLUSH};
        for (int at = 0; !deflater.finished(); ) {
            if (deflater.needsInput() && at == data.length) {
                deflater.finish();
            } else if (deflater.needsInput()) {
                int length = varying == null ? data.length : Math.min(data.length - at, piece(varying));
                if (varying != null && varying.nextInt(8) == 0) deflater.setLevel(levels[varying.nextInt(levels.length)]);
                deflater.setInput(data, at, length);
                at += length;
            }
            int room = varying == null ? 512 : piece(varying);
            checksum.update(out, 0, deflater.deflate(out, 0, room, flushes[varying == null ? 0 : varying.nextInt(5)]));
        }
        String result = deflater.getBytesWritten() + "/" + Long.toHexString(checksum.getValue());
        deflater.end();
        return result;
    }

    public static void main(String[] args) throws IOException {
        Random random = new Random(1);
        byte[] noise = new byte[70000];
        random.nextBytes(noise);
        byte[] classFile;
        try (InputStream in = Object.class.getResourceAsStream("String.class")) {
            classFile = in.readAllBytes();
        }
        for (byte[] data : List.of(new byte[0], new byte[1], "abcabcabc".getBytes(), new byte[200000], noise, classFile,
                skewed(random), sample(random, 300000))) {
            for (int strategy : new int[] {Deflater.DEFAULT_STRATEGY, Deflater.FILTERED, Deflater.HUFFMAN_ONLY}) {
                StringBuilder line = new StringBuilder();
                for (int level = -1; level <= 9; level++) {
                    Deflater deflater = new Deflater(level, level % 2 == 0);
                    deflater.setStrategy(strategy);
                    line.append(' ').append(deflate(deflater, data, null));
                }
                print(data.length, strategy, line);
            }
        }
        for (int seed = 0; seed < 200; seed++) {
            Random varying = new Random(seed * 7919L);
            byte[] data = sample(varying, varying.nextInt(1 << (8 + varying.nextInt(11))));
            // A stream that moves between these two groups of levels may differ from zlib's.
            int[] levels = varying.nextBoolean() ? new int[] {0, 1, 2, 3} : new int[] {0, 4, 5, 6, 7, 8, 9};
            Deflater deflater = new Deflater(levels[varying.nextInt(levels.length)], varying.nextBoolean());
            if (seed % 4 == 0) deflater.setDictionary(data, 0, varying.nextInt(data.length + 1));
            print("seed", seed, deflate(deflater, data, varying, levels));
        }
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
