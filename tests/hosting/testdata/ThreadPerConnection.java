// Prints its port, then echoes one byte on each connection, from a thread of its own.
import java.io.*;
import java.net.*;

public class ThreadPerConnection {
    public static void main(String[] args) throws Exception {
        try (ServerSocket server = new ServerSocket(0, 4096, InetAddress.getLoopbackAddress())) {
            System.out.println(server.getLocalPort());
            for (int left = Integer.parseInt(args[0]); left > 0; left--) {
                Socket socket = server.accept();
                new Thread(() -> {
                    try (socket) {
                        socket.getOutputStream().write(socket.getInputStream().read());
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }).start();
            }
        }
    }
}
