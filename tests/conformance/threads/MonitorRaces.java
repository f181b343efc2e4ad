// No notification or wake-up is lost when waits time out, are interrupted and contend at once.
import java.util.*;

public class MonitorRaces {
    static final int THREADS = 8, ROUNDS = 3000;
    static final Object LOCK = new Object();
    static int tokens, taken;

    static void take(int patience) {
        synchronized (LOCK) {
            synchronized (LOCK) {
                while (tokens == 0) {
                    try { LOCK.wait(patience); } catch (InterruptedException e) { continue; }
                }
                tokens--;
                taken++;
            }
        }
    }

    public static void main(String[] args) throws Exception {
        List<Thread> takers = new ArrayList<>();
        for (int i = 0; i < THREADS; i++) {
            int patience = i % 2;
            takers.add(new Thread(() -> { for (int k = 0; k < ROUNDS; k++) take(patience); }));
            takers.get(i).start();
        }
        for (int k = 0; k < THREADS * ROUNDS; k++) {
            synchronized (LOCK) { tokens++; LOCK.notify(); }
            if (k % 7 == 0) takers.get(k % THREADS).interrupt();
            if (k % 5 == 0) Thread.yield();
        }
        for (Thread taker : takers) taker.join();
        System.out.println(tokens + " " + taken + " " + Thread.holdsLock(LOCK));
    }
}
