// A million virtual threads that each sleep for a second.
import java.util.concurrent.*;
import java.util.concurrent.atomic.LongAdder;

public class MillionSleepers {
    public static void main(String[] args) {
        int threads = args.length > 0 && args[0].equals("large") ? 1_000_000 : 10_000;
        LongAdder sum = new LongAdder();
        try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < threads; i++) {
                int id = i;
                executor.submit(() -> {
                    Thread.sleep(1000);
                    sum.add(id);
                    return null;
                });
            }
        }
        System.out.println("MillionSleepers " + Long.toHexString(sum.sum()));
    }
}
