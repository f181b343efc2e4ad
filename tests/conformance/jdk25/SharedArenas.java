// Closing a shared arena stops the threads that use it, and a confined one refuses other threads.
import java.lang.foreign.*;
import java.util.concurrent.CountDownLatch;

public class SharedArenas {
    public static void main(String[] args) throws Exception {
        Arena shared = Arena.ofShared();
        MemorySegment segment = shared.allocate(1 << 20);
        CountDownLatch reading = new CountDownLatch(1);
        Thread reader = Thread.ofPlatform().start(() -> {
            try {
                while (segment.get(ValueLayout.JAVA_LONG, 4096) == 0) reading.countDown();
            } catch (IllegalStateException e) {
                System.out.println("closed under the reader");
            }
        });
        reading.await();
        shared.close();
        reader.join();
        try (Arena confined = Arena.ofConfined()) {
            MemorySegment text = confined.allocateFrom("héllo");
            System.out.println(text.byteSize() + " " + text.getString(0));
            Thread.ofPlatform().start(() -> {
                try { text.getString(0); } catch (WrongThreadException e) { System.out.println("wrong thread"); }
            }).join();
        }
    }
}
