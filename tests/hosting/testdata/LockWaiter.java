// Waits for a file lock that another process holds.
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class LockWaiter {
    public static void main(String[] args) throws Exception {
        FileChannel first = FileChannel.open(Path.of("locked"), StandardOpenOption.WRITE);
        Thread[] waiter = new Thread[1];
        var waiting = inThread(first::lock, waiter);
        waiter[0].interrupt();
        attempt("interrupted", waiting::get);
        FileChannel second = FileChannel.open(Path.of("locked"), StandardOpenOption.WRITE);
        print("tried", second.tryLock());
        print("locked", second.lock().isValid());
    }

    /** Starts an action that is expected to block, and gives it time to do so. */
    static FutureTask<Object> inThread(Callable<Object> action, Thread[] started) throws InterruptedException {
        FutureTask<Object> task = new FutureTask<>(action);
        started[0] = new Thread(task);
        started[0].start();
        Thread.sleep(150);
        return task;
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
