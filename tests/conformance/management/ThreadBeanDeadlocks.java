// ThreadMXBean tells who waits for whom, finds deadlocks of monitors and of locks, and times the current thread.
import java.lang.management.*;
import java.util.*;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;

public class ThreadBeanDeadlocks {
    static final ThreadMXBean BEAN = ManagementFactory.getThreadMXBean();

    static <L> void deadlock(String name, L first, L second, BiConsumer<L, Runnable> holding) {
        CountDownLatch bothHeld = new CountDownLatch(2);
        for (int i = 0; i < 2; i++) {
            L mine = i == 0 ? first : second, other = i == 0 ? second : first;
            Thread thread = new Thread(() -> holding.accept(mine, () -> {
                bothHeld.countDown();
                while (bothHeld.getCount() > 0) Thread.yield();
                holding.accept(other, () -> {});
            }), name + i);
            thread.setDaemon(true);
            thread.start();
        }
    }

    static long[] awaitDeadlocked(int count) throws InterruptedException {
        while (true) {
            long[] ids = BEAN.findDeadlockedThreads();
            if (ids != null && ids.length == count) return ids;
            Thread.sleep(10);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println(Arrays.toString(BEAN.findDeadlockedThreads()) + " " + BEAN.getThreadInfo(1L << 40));
        long started = BEAN.getTotalStartedThreadCount();

        deadlock("lock", new ReentrantLock(), new ReentrantLock(), (lock, body) -> {
            lock.lock();
            body.run();
        });
        awaitDeadlocked(2);
        System.out.println("monitors only: " + Arrays.toString(BEAN.findMonitorDeadlockedThreads()));
        deadlock("monitor", new StringBuilder(), new BitSet(), (lock, body) -> {
            synchronized (lock) {
                body.run();
            }
        });
        ThreadInfo[] infos = BEAN.getThreadInfo(awaitDeadlocked(4), true, true);
        Arrays.sort(infos, Comparator.comparing(ThreadInfo::getThreadName));
        for (ThreadInfo info : infos) {
            System.out.println(info.getThreadName() + " " + info.getThreadState() + " on " + info.getLockInfo().getClassName() + " of " + info.getLockOwnerName()
                    + ", holds " + Arrays.stream(info.getLockedMonitors()).map(LockInfo::getClassName).toList() + " and " + info.getLockedSynchronizers().length
                    + ", in " + Arrays.stream(info.getStackTrace()).anyMatch(frame -> frame.getClassName().equals("ThreadBeanDeadlocks")));
        }
        System.out.println(BEAN.findMonitorDeadlockedThreads().length + " " + (BEAN.getTotalStartedThreadCount() - started >= 4));

        ThreadInfo self = BEAN.getThreadInfo(Thread.currentThread().getId());
        System.out.println(self.getThreadName() + " " + self.getThreadState() + " " + self.getStackTrace().length);

        long start = BEAN.getCurrentThreadCpuTime();
        Thread.sleep(300);
        System.out.println("sleeping is free " + (BEAN.getCurrentThreadCpuTime() - start < 150_000_000));
        while (BEAN.getCurrentThreadCpuTime() - start < 20_000_000) Thread.onSpinWait();
        BEAN.setThreadCpuTimeEnabled(false);
        System.out.println(BEAN.getCurrentThreadCpuTime());
    }
}
