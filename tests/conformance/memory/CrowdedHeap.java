// References clear without System.gc while one collection follows another, and however often they are asked.
// options: -Xmx64m
import java.lang.ref.*;
import java.util.function.BooleanSupplier;

public class CrowdedHeap {
    record Link(Link next, long a, long b) {}

    static Link crowd;
    static volatile Object garbage;

    static boolean happensWhileAllocating(BooleanSupplier event) {
        for (int i = 0; i < 2_000_000; i++) {
            if (event.getAsBoolean()) {
                return true;
            }
            garbage = new byte[1000];
        }
        return false;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 1_500_000; i++) {
            crowd = new Link(crowd, i, i);
        }
        var polled = new WeakReference<>(new Object());
        System.out.println("polled: " + happensWhileAllocating(() -> polled.refersTo(null)));

        var queue = new ReferenceQueue<Object>();
        for (int round = 0; round < 3; round++) {
            Reference<Object> queued = round % 2 == 0 ? new WeakReference<>(new Object(), queue) : new PhantomReference<>(new Object(), queue);
            System.out.println("queued: " + happensWhileAllocating(() -> queue.poll() == queued));
        }
    }
}
