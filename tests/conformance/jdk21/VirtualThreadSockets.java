// A virtual thread that waits for a socket wakes for data, a timeout, a close, a shutdown or an interrupt.
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class VirtualThreadSockets {
    interface Waker {
        void wake(Thread reader, SocketChannel channel, SocketChannel peer) throws Exception;
    }

    static void block(String label, Callable<Object> action, SocketChannel channel, SocketChannel peer, Waker waker) throws Exception {
        FutureTask<Object> task = new FutureTask<>(action);
        Thread reader = Thread.ofVirtual().start(task);
        Thread.sleep(100);
        waker.wake(reader, channel, peer);
        attempt(label, task::get);
    }

    public static void main(String[] args) throws Exception {
        Map<String, Waker> wakers = new LinkedHashMap<>();
        wakers.put("data", (reader, channel, peer) -> peer.write(ByteBuffer.allocate(1)));
        wakers.put("close", (reader, channel, peer) -> channel.close());
        wakers.put("shutdown", (reader, channel, peer) -> channel.shutdownInput());
        wakers.put("interrupt", (reader, channel, peer) -> reader.interrupt());
        try (var server = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            for (var waker : wakers.entrySet()) {
                try (var channel = SocketChannel.open(server.getLocalAddress()); var peer = server.accept()) {
                    block(waker.getKey(), () -> channel.read(ByteBuffer.allocate(1)), channel, peer, waker.getValue());
                }
            }
            try (var socket = new Socket(InetAddress.getLoopbackAddress(), server.socket().getLocalPort()); var peer = server.accept()) {
                socket.setSoTimeout(20);
                block("timeout", () -> socket.getInputStream().read(), null, peer, (reader, channel, unused) -> { });
                socket.setSoTimeout(0);
                block("socket interrupt", () -> socket.getInputStream().read(), null, peer, wakers.get("interrupt"));
            }
            try (Selector selector = Selector.open()) {
                block("selector wakeup", selector::select, null, null, (reader, channel, peer) -> selector.wakeup());
                block("selector interrupt", selector::select, null, null, wakers.get("interrupt"));
            }
        }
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
