// A dump lists the monitors of the thread that asks, and of threads that wait for a socket, however many they are.
import java.io.IOException;
import java.lang.management.*;
import java.net.*;
import java.util.*;

public class MonitorsOfReaders {
    static class Guard {}

    static final Guard own = new Guard(); // the lock of an object that stays local may be optimised away

    static long guardsHeld(boolean byAsker) {
        return Arrays.stream(ManagementFactory.getThreadMXBean().dumpAllThreads(true, false))
            .filter(info -> info.getThreadName().equals("main") == byAsker)
            .flatMap(info -> Arrays.stream(info.getLockedMonitors()))
            .filter(monitor -> monitor.getClassName().equals(Guard.class.getName())).count();
    }

    public static void main(String[] args) throws Exception {
        final int readers = 40;
        List<Socket> peers = new ArrayList<>();
        try (ServerSocket server = new ServerSocket(0, readers, InetAddress.getLoopbackAddress())) {
            for (int i = 0; i < readers; i++) {
                peers.add(new Socket(server.getInetAddress(), server.getLocalPort()));
                Socket socket = server.accept();
                Guard guard = new Guard();
                new Thread(() -> {
                    synchronized (guard) {
                        try (socket) {
                            socket.getOutputStream().write(1);
                            socket.getInputStream().read();
                        } catch (IOException e) {
                            e.printStackTrace(System.out);
                        }
                    }
                }).start();
                peers.get(i).getInputStream().read();
            }
        }
        long found = 0;
        for (int attempt = 0; attempt < 10 && found < readers; attempt++) {
            found = guardsHeld(false);
        }
        System.out.println("readers hold " + found);
        synchronized (own) {
            System.out.println("the asker holds " + guardsHeld(true));
        }
        for (Socket peer : peers) {
            peer.close();
        }
    }
}
