// Threads that race to load, link and intern all get the same class or string.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;

public class RacingLoaders {
    public static class Parent { }
    public static class Child extends Parent { }

    /** Not parallel capable, and takes no lock itself, so it relies on the VM to take one. */
    static class Serial extends ClassLoader {
        final AtomicInteger defined = new AtomicInteger(), unlocked = new AtomicInteger();
        @Override public Class<?> loadClass(String name) throws ClassNotFoundException {
            if (!name.startsWith("RacingLoaders$")) return Class.forName(name);
            if (!Thread.holdsLock(this)) unlocked.incrementAndGet();
            defined.incrementAndGet();
            Thread.yield();
            byte[] b = bytes(name);
            return defineClass(name, b, 0, b.length);
        }
    }

    static final int THREADS = 6;

    static int distinct(ExecutorService pool, Callable<Object> task) throws Exception {
        CyclicBarrier start = new CyclicBarrier(THREADS);
        Set<Object> results = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Future<Object> f : pool.invokeAll(Collections.nCopies(THREADS, () -> { start.await(); return task.call(); }))) results.add(f.get());
        return results.size();
    }

    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        Set<String> outcomes = new TreeSet<>();
        for (int round = 0; round < 50; round++) {
            Serial loader = new Serial();
            int n = round;
            outcomes.add("classes " + distinct(pool, () -> Class.forName("RacingLoaders$Child", true, loader).arrayType())
                + ", defined " + loader.defined + ", unlocked " + loader.unlocked);
            outcomes.add("strings " + distinct(pool, () -> new String("\u0100 round " + n).intern()));
        }
        for (String name : List.of("java.util.zip.Adler32", "java.sql.Timestamp", "java.time.chrono.JapaneseEra", "RacingLoaders$Child")) {
            outcomes.add("built in " + distinct(pool, () -> Class.forName(name)));
        }
        outcomes.forEach(System.out::println);
        pool.shutdown();
    }

    static byte[] bytes(String name) {
        try (var in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
            return in.readAllBytes();
        } catch (java.io.IOException e) {
            throw new java.io.UncheckedIOException(e);
        }
    }
}
