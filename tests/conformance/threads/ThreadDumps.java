// Other threads' states and stacks can be read while they sleep, wait, park, block or run.
import java.util.*;
import java.util.concurrent.locks.LockSupport;

public class ThreadDumps {
    static final Object LOCK = new Object(), SIGNAL = new Object();

    interface Job { void run() throws Exception; }

    static void sleeps() throws Exception { Thread.sleep(100_000); }
    static void waits() throws Exception { synchronized (SIGNAL) { SIGNAL.wait(); } }
    static void waitsAWhile() throws Exception { synchronized (SIGNAL) { SIGNAL.wait(Long.MAX_VALUE); } }
    static void parks() { while (true) LockSupport.park(); }
    static void parksAWhile() { while (true) LockSupport.parkUntil(Long.MAX_VALUE); }
    static void blocks() { synchronized (LOCK) { LOCK.notify(); } }
    static void spins() { while (true) Thread.yield(); }

    static void observe(String method, Thread.State state, Job job) throws Exception {
        Thread thread = new Thread(() -> { try { job.run(); } catch (Exception e) { System.out.println(e); } }, method);
        thread.setDaemon(true);
        thread.start();
        while (thread.getState() != state || !ownFrames(thread.getStackTrace()).contains(method)) Thread.sleep(1);
        System.out.println(state + " " + ownFrames(Thread.getAllStackTraces().get(thread)));
    }

    static List<String> ownFrames(StackTraceElement[] trace) {
        return Arrays.stream(trace).filter(f -> f.getClassName().equals("ThreadDumps")).map(f -> f.getMethodName().replaceAll("\\$.*", "")).toList();
    }

    public static void main(String[] args) throws Exception {
        observe("sleeps", Thread.State.TIMED_WAITING, ThreadDumps::sleeps);
        observe("waits", Thread.State.WAITING, ThreadDumps::waits);
        observe("waitsAWhile", Thread.State.TIMED_WAITING, ThreadDumps::waitsAWhile);
        observe("parks", Thread.State.WAITING, ThreadDumps::parks);
        observe("parksAWhile", Thread.State.TIMED_WAITING, ThreadDumps::parksAWhile);
        synchronized (LOCK) { observe("blocks", Thread.State.BLOCKED, ThreadDumps::blocks); }
        observe("spins", Thread.State.RUNNABLE, ThreadDumps::spins);
        Thread main = Thread.currentThread();
        System.out.println(ownFrames(Thread.getAllStackTraces().get(main)) + " " + new Thread().getStackTrace().length);
        System.out.println(main.getName() + " " + main.getPriority() + " " + main.getThreadGroup().getName() + " " + main.getThreadGroup().getParent().getName());
    }
}
