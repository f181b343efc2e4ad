// The state of deflaters and inflaters, whether in use or left to their Cleaner, does not fill the heap.
// options: -Xmx32m
import java.util.*;
import java.util.zip.*;

public class ForgottenStreams {
    public static void main(String[] args) throws Exception {
        byte[] text = "a rose is a rose is a rose".getBytes(), packed = new byte[100], unpacked = new byte[100];
        List<Deflater> kept = new ArrayList<>();
        long total = 0;
        for (int i = 0; i < 2000; i++) {
            Deflater deflater = new Deflater();
            deflater.setInput(text);
            deflater.finish();
            Inflater inflater = new Inflater();
            inflater.setInput(packed, 0, deflater.deflate(packed));
            total += inflater.inflate(unpacked);
            if (i % 10 == 0) {
                kept.add(deflater);
            }
        }
        System.out.println(total + " bytes, " + kept.size() + " kept, and room for " + new byte[16 << 20].length);
    }
}
