// UDP on loopback, and the loopback interface itself.
import java.net.*;
import java.nio.*;
import java.nio.channels.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class Datagrams {
    public static void main(String[] args) throws Exception {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (var first = new DatagramSocket(0, loopback); var second = new DatagramSocket(0, loopback)) {
            DatagramPacket packet = new DatagramPacket(new byte[4], 4);
            for (String text : List.of("hi", "", "truncated")) {
                first.send(new DatagramPacket(text.getBytes(), text.length(), second.getLocalSocketAddress()));
                second.receive(packet);
                print("[" + new String(packet.getData(), 0, packet.getLength()) + "]", packet.getAddress(), packet.getPort() == first.getLocalPort());
            }
            attempt("too long", () -> { first.send(new DatagramPacket(new byte[70000], 70000, second.getLocalSocketAddress())); return null; });
            second.setSoTimeout(30);
            attempt("timeout", () -> { second.receive(packet); return null; });
            var receiving = inThread(() -> { first.receive(packet); return null; }, new Thread[1]);
            first.close();
            attempt("closed while receiving", receiving::get);
        }

        InetSocketAddress any = new InetSocketAddress(loopback, 0);
        try (var first = DatagramChannel.open().bind(any); var second = DatagramChannel.open(StandardProtocolFamily.INET).bind(any)) {
            SocketAddress firstAddress = first.getLocalAddress();
            first.connect(second.getLocalAddress());
            second.connect(firstAddress);
            print(first.write(new ByteBuffer[] {ByteBuffer.allocate(2), ByteBuffer.allocate(3)}), second.read(ByteBuffer.allocate(9)));
            print(first.disconnect().getLocalAddress().equals(firstAddress), second.write(ByteBuffer.allocate(1)), first.receive(ByteBuffer.allocate(1)).equals(second.getLocalAddress()));
            print(first.configureBlocking(false).isBlocking(), first.receive(ByteBuffer.allocate(1)));

            // A connected socket refuses datagrams from anyone but its peer.
            first.connect(firstAddress);
            second.write(ByteBuffer.allocate(1));
            attempt("unreachable", () -> second.read(ByteBuffer.allocate(1)));
        }

        NetworkInterface device = NetworkInterface.getByInetAddress(loopback);
        print(device, device.isUp(), device.isLoopback(), device.isPointToPoint(), device.isVirtual(), device.getMTU(), device.getHardwareAddress(), device.getInterfaceAddresses());
        print(device.equals(NetworkInterface.getByIndex(device.getIndex())), NetworkInterface.getByName("no such"), NetworkInterface.networkInterfaces().anyMatch(device::equals));
        try (var member = DatagramChannel.open(StandardProtocolFamily.INET)) {
            member.setOption(StandardSocketOptions.IP_MULTICAST_TTL, 0);
            print(member.getOption(StandardSocketOptions.IP_MULTICAST_TTL), member.getOption(StandardSocketOptions.IP_MULTICAST_LOOP));
            MembershipKey key = member.join(InetAddress.getByName("239.1.2.3"), device).block(loopback).unblock(loopback);
            key.drop();
            print(key.isValid());
        }
        print(loopback.isReachable(5000), InetAddress.getByName("localhost"), InetAddress.getByName("127.0.0.1").getHostName(), InetAddress.getByName("::ffff:1.2.3.4"), System.inheritedChannel());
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
