// An object that only a finished call, a spent operand or a reused local once held can be collected.
import java.lang.ref.WeakReference;
import java.util.concurrent.CountDownLatch;

public class DeadSlots {
    static volatile WeakReference<Object> watched;

    static Object make() {
        Object made = new int[4];
        watched = new WeakReference<>(made);
        return made;
    }

    static int deep(int depth, Object carried) { return depth == 0 ? carried.hashCode() & 0 : deep(depth - 1, carried) + 1; }

    static void report(String label, long... ignored) {
        System.gc();
        System.out.println(label + (watched.refersTo(null) ? " collected" : " kept"));
    }

    static void reusedLocal() {
        { Object scoped = make(); deep(1, scoped); }
        int reuse = deep(1, "");
        report("reused local", reuse);
    }

    static void loopVariable(int rounds) {
        for (int i = 0; i < rounds; i++) { Object scoped = make(); deep(1, scoped); }
        report("loop variable");
    }

    public static void main(String[] args) throws Exception {
        deep(200, make());
        report("finished calls");
        report("spent operand", ((int[]) make()).length, 1);
        reusedLocal();
        loopVariable(2);

        CountDownLatch release = new CountDownLatch(1);
        Thread blocked = new Thread(() -> {
            deep(200, make());
            try { release.await(); } catch (InterruptedException e) { throw new AssertionError(e); }
        });
        blocked.start();
        while (blocked.getState() != Thread.State.WAITING) Thread.sleep(1);
        for (int tries = 0; tries < 100 && !watched.refersTo(null); tries++) { // the state changes just before it blocks
            System.gc();
            Thread.sleep(20);
        }
        report("in a blocked thread");
        release.countDown();
    }
}
