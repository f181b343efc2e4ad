// Ten thousand virtual threads, half of them clients and half servers, that echo on loopback sockets, all connected at once.
import java.io.*;
import java.net.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.LongAdder;

public class VirtualEcho {
    static final int ROUNDS = 20, MESSAGE = 64;

    static long converse(Socket socket, int id) throws IOException {
        byte[] message = new byte[MESSAGE];
        long sum = 0;
        for (int round = 0; round < ROUNDS; round++) {
            message[round] = (byte) (id + round);
            socket.getOutputStream().write(message);
            for (byte b : socket.getInputStream().readNBytes(MESSAGE)) sum = sum * 31 + b;
        }
        return sum;
    }

    static Void echo(Socket socket) throws IOException {
        try (socket) {
            byte[] buffer = new byte[MESSAGE];
            for (int n; (n = socket.getInputStream().read(buffer)) > 0; ) socket.getOutputStream().write(buffer, 0, n);
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        int clients = args.length > 0 && args[0].equals("large") ? 5_000 : 200;
        LongAdder checksum = new LongAdder();
        CountDownLatch connected = new CountDownLatch(1);
        try (ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
             ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < clients; i++) {
                int id = i;
                Socket client = new Socket(server.getInetAddress(), server.getLocalPort()), accepted = server.accept();
                executor.submit(() -> echo(accepted));
                executor.submit(() -> {
                    try (client) {
                        connected.await();
                        checksum.add(converse(client, id));
                    }
                    return null;
                });
            }
            connected.countDown();
        }
        System.out.println("VirtualEcho " + Long.toHexString(checksum.sum()));
    }
}
