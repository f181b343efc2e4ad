// Direct buffers stop at their own limit, which is not the heap's.
// options: -XX:MaxDirectMemorySize=3m
import java.nio.ByteBuffer;
import java.util.*;

public class DirectLimit {
    public static void main(String[] args) {
        List<ByteBuffer> kept = new ArrayList<>();
        try {
            while (kept.size() < 10) kept.add(ByteBuffer.allocateDirect(1 << 20));
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage());
        }
        System.out.println(kept.size() + " " + System.getProperty("sun.nio.MaxDirectMemorySize"));
    }
}
