// The inflater's progress, unused input and error texts, on sound and damaged streams.
import java.nio.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import java.util.zip.*;

public class InflateErrors {
    static byte[] deflate(byte[] data, int level, boolean bare, byte[] dictionary) {
        Deflater deflater = new Deflater(level, bare);
        if (dictionary != null) deflater.setDictionary(dictionary);
        deflater.setInput(data);
        deflater.finish();
        byte[] out = new byte[data.length + 100];
        return Arrays.copyOf(out, deflater.deflate(out));
    }

    static String inflate(byte[] stream, boolean bare) {
        Inflater inflater = new Inflater(bare);
        inflater.setInput(stream);
        try {
            byte[] out = new byte[1 << 16];
            int length = inflater.inflate(out);
            return length + " " + Arrays.hashCode(Arrays.copyOf(out, length)) + " " + inflater.finished() + " " + inflater.getRemaining();
        } catch (DataFormatException e) {
            return e.getMessage() + " after " + inflater.getBytesWritten();
        } finally {
            inflater.end();
        }
    }

    public static void main(String[] args) throws Exception {
        Random random = new Random(2);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 150; i++) text.append(Integer.toString(random.nextInt(500), 36)).append(' ');
        byte[] data = text.toString().getBytes();

        for (int i = 0; i < 400; i++) {
            boolean bare = i % 2 == 0;
            byte[] stream = deflate(i % 5 == 0 ? Arrays.copyOf(data, 30) : data, i % 7, bare, null);
            stream[random.nextInt(Math.min(stream.length, 1 << (2 + random.nextInt(8))))] ^= 1 << random.nextInt(8);
            print(i, inflate(stream, bare));
        }

        byte[] stream = deflate(data, 6, false, null);
        Inflater inflater = new Inflater();
        StringBuilder progress = new StringBuilder();
        for (byte b : stream) {
            inflater.setInput(new byte[] {b});
            progress.append(inflater.inflate(new byte[100])).append(',');
        }
        print("byte by byte", progress, inflater.finished(), inflater.getAdler());

        inflater.reset();
        inflater.setInput(Arrays.copyOf(stream, stream.length + 20));
        print("exact room", inflater.inflate(new byte[data.length]), inflater.finished(), inflater.getRemaining());

        inflater.reset();
        ByteBuffer in = ByteBuffer.allocateDirect(1000).put(deflate(data, 9, false, data)).flip();
        ByteBuffer out = ByteBuffer.allocateDirect(1000);
        inflater.setInput(in);
        print("dictionary", inflater.inflate(out), inflater.needsDictionary(), inflater.getAdler(), in.position());
        attempt("wrong dictionary", () -> { inflater.setDictionary(new byte[3]); return null; });
        inflater.setDictionary(ByteBuffer.allocateDirect(data.length).put(data).flip());
        print(inflater.inflate(out), inflater.finished(), out.flip().equals(ByteBuffer.wrap(data)));
        attempt("bad level", () -> new Deflater(12));
        print("fresh", new Inflater().getAdler(), new Deflater().getAdler(), new Deflater(1, true).getAdler());

        for (Checksum checksum : List.of(new CRC32(), new CRC32C(), new Adler32())) {
            checksum.update(data, 3, 100);
            checksum.update(0x1ff);
            checksum.update(out.position(7));
            print(checksum.getValue());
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
