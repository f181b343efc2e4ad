// Filling -Xmx with large or small objects clears soft references first, then throws an error that can be caught.
// options: -Xmx96m
import java.lang.ref.*;
import java.util.*;

public class HeapExhaustion {
    record Link(Link next, long payload) {}

    static void exhaust(String what, Runnable filler) {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        SoftReference<byte[]> soft = new SoftReference<>(new byte[1 << 20], queue);
        Object strong = new Object();
        SoftReference<Object> reachable = new SoftReference<>(strong);
        try {
            filler.run();
        } catch (OutOfMemoryError e) {
            System.out.println(what + ": " + e.getMessage().startsWith("Java heap space") + ", soft " + soft.get() + ", reachable " + (reachable.get() == strong));
        }
        try {
            System.out.println("enqueued " + (queue.remove(30_000) == soft));
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public static void main(String[] args) {
        exhaust("one array", () -> System.out.println(new long[20 << 20].length));
        exhaust("large arrays", () -> {
            List<int[]> all = new ArrayList<>();
            while (true) all.add(new int[100_000]);
        });
        exhaust("small arrays", () -> {
            Object[] chain = null;
            while (true) chain = new Object[] {chain, new byte[200]};
        });
        exhaust("small objects", () -> {
            Link chain = null;
            while (true) chain = new Link(chain, 1);
        });

        // A cache of soft references may be many times the heap, and garbage any size at all.
        List<SoftReference<byte[]>> cache = new ArrayList<>();
        for (int i = 0; i < 60_000; i++) cache.add(new SoftReference<>(new byte[i % 1000 == 0 ? 3 << 20 : 4000]));
        long total = 0;
        for (int i = 0; i < 40; i++) total += new byte[20 << 20].length;
        System.out.println(cache.size() + " " + total);
    }
}
