// Selectors, asynchronous channels, and more blocked readers than a process could have threads for cheaply.
import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class SelectorsAndGroups {
    static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    static void selectors() throws Exception {
        Thread[] blocked = new Thread[1];
        Selector selector = Selector.open();
        long start = System.nanoTime();
        print(selector.selectNow(), selector.select(40), System.nanoTime() - start >= 40_000_000, selector.wakeup().select());
        var selecting = inThread(selector::select, blocked);
        blocked[0].interrupt();
        attempt("interrupted", selecting::get);

        try (var server = ServerSocketChannel.open().bind(ANY_PORT); var client = SocketChannel.open()) {
            SelectionKey key = client.configureBlocking(false).register(selector, SelectionKey.OP_CONNECT);
            if (!client.connect(server.getLocalAddress())) selector.select(ready -> { });
            print(client.finishConnect());
            try (SocketChannel peer = server.accept()) {
                key.interestOps(SelectionKey.OP_READ);
                selecting = inThread(() -> selector.select(ready -> print("ready", ready.readyOps())), blocked);
                peer.write(ByteBuffer.allocate(2));
                print(selecting.get(), "and still", selector.select(ready -> { }), client.read(ByteBuffer.allocate(9)), selector.selectNow());

                ByteBuffer chunk = ByteBuffer.allocateDirect(1 << 16);
                while (client.write(chunk.clear()) > 0) { }
                key.interestOps(SelectionKey.OP_WRITE);
                selecting = inThread(() -> selector.select(ready -> { }), blocked);
                for (peer.configureBlocking(false); !selecting.isDone(); ) peer.read(chunk.clear());
                print("writable again", selecting.get());
            }
        }
        selecting = inThread(selector::select, blocked);
        selector.close();
        attempt("closed", selecting::get);
    }

    static void asynchronous() throws Exception {
        var group = AsynchronousChannelGroup.withFixedThreadPool(3, Executors.defaultThreadFactory());
        try (var server = AsynchronousServerSocketChannel.open(group).bind(ANY_PORT); var client = AsynchronousSocketChannel.open(group)) {
            var accepting = server.accept();
            client.connect(server.getLocalAddress()).get();
            var peer = accepting.get();
            for (int size = 1; size < 5; size++) {
                var reading = peer.read(ByteBuffer.allocate(9));
                print(client.write(ByteBuffer.allocate(size)).get(), reading.get());
            }
            var reading = peer.read(ByteBuffer.allocate(9));
            peer.close();
            attempt("closed", reading::get);
        }
        group.shutdown();
        print(group.awaitTermination(20, TimeUnit.SECONDS));
    }

    static void manyReaders() throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Socket> clients = new ArrayList<>();
        List<Future<Integer>> received = new ArrayList<>();
        try (ServerSocket server = new ServerSocket(0, 50, ANY_PORT.getAddress())) {
            for (int i = 0; i < 200; i++) {
                clients.add(new Socket(server.getInetAddress(), server.getLocalPort()));
                Socket peer = server.accept();
                received.add(threads.submit(() -> { try (peer) { return peer.getInputStream().read(); } }));
            }
        }
        int sum = 0;
        for (int i = 0; i < clients.size(); i++) {
            try (Socket client = clients.get(i)) {
                client.getOutputStream().write(i);
                sum += received.get(i).get();
            }
        }
        print(sum);
        threads.shutdown();
    }

    public static void main(String[] args) throws Exception {
        selectors();
        asynchronous();
        manyReaders();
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
