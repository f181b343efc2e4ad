// Unreachable direct buffers are freed, so that many times their limit can be allocated; reachable ones hit it.
// options: -Xmx64m
import java.nio.ByteBuffer;
import java.util.*;

public class DirectMemoryIsFreed {
    public static void main(String[] args) {
        long sum = 0;
        for (int i = 0; i < 300; i++) sum += ByteBuffer.allocateDirect(2 << 20).put(i, (byte) 1).get(i);
        System.out.println(sum);

        List<ByteBuffer> kept = new ArrayList<>();
        try {
            while (true) kept.add(ByteBuffer.allocateDirect(20 << 20));
        } catch (OutOfMemoryError e) {
            System.out.println(kept.size() + " " + e.getMessage().startsWith("Cannot reserve"));
        }
    }
}
