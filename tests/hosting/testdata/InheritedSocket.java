// Answers on the socket that it was given as standard input.
import java.nio.*;
import java.nio.channels.*;

public class InheritedSocket {
    public static void main(String[] args) throws Exception {
        try (SocketChannel channel = (SocketChannel) System.inheritedChannel()) {
            ByteBuffer request = ByteBuffer.allocate(4);
            while (request.hasRemaining()) channel.read(request);
            channel.write(new ByteBuffer[] {request.flip(), ByteBuffer.wrap(" pong".getBytes())});
        }
    }
}
