// Loopback sockets: blocking clients exchange small and large messages with a selector.
import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.util.*;
import java.util.concurrent.*;

public class Sockets {
    static final int CLIENTS = 16;

    static Void echo(ServerSocketChannel server) throws IOException {
        try (Selector selector = Selector.open()) {
            for (int i = 0; i < CLIENTS; i++) {
                server.accept().setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false).register(selector, SelectionKey.OP_READ);
            }
            ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 16);
            for (int open = CLIENTS; open > 0; selector.selectedKeys().clear()) {
                selector.select();
                for (SelectionKey key : selector.selectedKeys()) {
                    SocketChannel channel = (SocketChannel) key.channel();
                    if (channel.read(buffer.clear()) < 0) {
                        channel.close();
                        open--;
                    }
                    for (buffer.flip(); buffer.hasRemaining(); ) channel.write(buffer);
                }
            }
        }
        return null;
    }

    static long talk(int port, int messages) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setTcpNoDelay(true);
            byte[] message = new byte[1 << 15];
            long sum = 0;
            for (int i = 0; i < messages; i++) {
                int length = i % 16 == 0 ? message.length : 100;
                message[0] = (byte) i;
                socket.getOutputStream().write(message, 0, length);
                sum += socket.getInputStream().readNBytes(message, 0, length) + message[0];
            }
            return sum;
        }
    }

    public static void main(String[] args) throws Exception {
        int messages = args.length > 0 && args[0].equals("large") ? 15_000 : 100;
        ExecutorService threads = Executors.newCachedThreadPool();
        try (var server = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            Future<Void> echoing = threads.submit(() -> echo(server));
            Callable<Long> client = () -> talk(server.socket().getLocalPort(), messages);
            long checksum = 0;
            for (Future<Long> sum : threads.invokeAll(Collections.nCopies(CLIENTS, client))) checksum += sum.get();
            echoing.get();
            System.out.println("Sockets " + Long.toHexString(checksum));
        } finally {
            threads.shutdown();
        }
    }
}
