// Stream sockets on loopback: options, timeouts, half closes, resets and closing under a blocked thread.
import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import jdk.net.ExtendedSocketOptions;

public class TcpSockets {
    static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    static final Thread[] BLOCKED = new Thread[1];

    public static void main(String[] args) throws Exception {
        ServerSocket server = new ServerSocket(0, 10, LOOPBACK);
        SocketAddress address = server.getLocalSocketAddress();
        attempt("port in use", () -> new ServerSocket(server.getLocalPort(), 10, LOOPBACK));
        server.setSoTimeout(30);
        attempt("accept timeout", server::accept);
        server.setSoTimeout(0);

        try (Socket client = new Socket(LOOPBACK, server.getLocalPort()); Socket peer = server.accept()) {
            print(peer.getInetAddress(), peer.getLocalAddress(), peer.getPort() == client.getLocalPort());
            client.setTcpNoDelay(true);
            client.setSoLinger(true, 7);
            client.setSendBufferSize(40000);
            client.setTrafficClass(0x11);
            client.setOption(ExtendedSocketOptions.TCP_KEEPIDLE, 77);
            print(client.getTcpNoDelay(), client.getSoLinger(), peer.getSoLinger(), client.getSendBufferSize(), client.getTrafficClass(),
                    client.getKeepAlive(), client.getOption(ExtendedSocketOptions.TCP_KEEPIDLE));
            peer.setSoTimeout(30);
            attempt("read timeout", () -> peer.getInputStream().read());
            peer.setSoTimeout(0);
            peer.setOOBInline(true);
            client.sendUrgentData(9);
            print(peer.getInputStream().read());

            var writing = inThread(() -> { client.getOutputStream().write(new byte[8 << 20]); client.shutdownOutput(); return "written"; }, BLOCKED);
            print(peer.getInputStream().available() > 0, peer.getInputStream().transferTo(OutputStream.nullOutputStream()), writing.get());
            var reading = inThread(() -> client.getInputStream().read(), BLOCKED);
            BLOCKED[0].interrupt();
            Thread.sleep(50);
            print("an interrupt leaves it blocked", !reading.isDone());
            client.close();
            attempt("closed while reading", reading::get);
        }
        try (Socket client = new Socket(LOOPBACK, server.getLocalPort())) {
            try (Socket peer = server.accept()) {
                peer.setSoLinger(true, 0);
            }
            attempt("reset", () -> client.getInputStream().read());
            attempt("write after reset", () -> { client.getOutputStream().write(1); return null; });
        }
        try (SocketChannel client = SocketChannel.open(address); Socket peer = server.accept();
                FileChannel file = FileChannel.open(Files.write(Path.of("payload"), new byte[6 << 20]))) {
            var sending = inThread(() -> file.transferTo(5, Long.MAX_VALUE, client), BLOCKED);
            print(peer.getInputStream().readNBytes((6 << 20) - 5).length, sending.get());
            var reading = inThread(() -> client.read(ByteBuffer.allocate(1)), BLOCKED);
            BLOCKED[0].interrupt();
            attempt("interrupted while reading", reading::get);
            print(peer.getInputStream().read());
        }
        var accepting = inThread(server::accept, BLOCKED);
        server.close();
        attempt("closed while accepting", accepting::get);

        // Bound but not listening, so that no other program can own the port.
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(LOOPBACK, 0));
            attempt("refused", () -> new Socket(LOOPBACK, deaf.getLocalPort()));
            attempt("refused channel", () -> SocketChannel.open(deaf.getLocalSocketAddress()));
        }

        UnixDomainSocketAddress path = UnixDomainSocketAddress.of("socket");
        attempt("no socket file", () -> SocketChannel.open(path));
        try (var listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(path); var client = SocketChannel.open(path); var peer = listener.accept()) {
            print(client.write(ByteBuffer.allocate(3)), peer.read(ByteBuffer.allocate(9)), peer.getLocalAddress(), "[" + peer.getRemoteAddress() + "]");
            print(peer.getOption(ExtendedSocketOptions.SO_PEERCRED).user().getName().equals(System.getProperty("user.name")));
            attempt("long path", () -> SocketChannel.open(UnixDomainSocketAddress.of("p".repeat(200))));
        }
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
