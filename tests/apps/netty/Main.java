import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.zip.CRC32;

public class Main {
    static final int CLIENTS = 40, MESSAGES = 1000, LARGEST = 1 << 18;

    public static void main(String[] args) throws Exception {
        EventLoopGroup servers = new NioEventLoopGroup(2), clients = new NioEventLoopGroup(2);
        try {
            Channel server = new ServerBootstrap().group(servers).channel(NioServerSocketChannel.class)
                    .childHandler(framed(Echo::new)).bind(InetAddress.getLoopbackAddress(), 0).sync().channel();
            List<Client> all = new ArrayList<>();
            for (int i = 0; i < CLIENTS; i++) {
                Client client = new Client(i);
                all.add(client);
                new Bootstrap().group(clients).channel(NioSocketChannel.class).handler(framed(() -> client)).connect(server.localAddress()).sync();
            }
            for (Client client : all) {
                System.out.println(client.summary.get());
            }
            server.close().sync();
        } finally {
            clients.shutdownGracefully(0, 5, TimeUnit.SECONDS).sync();
            servers.shutdownGracefully(0, 5, TimeUnit.SECONDS).sync();
        }
        System.exit(0); // or the job would last until Netty's global executor has been idle for a second
    }

    static ChannelHandler framed(Supplier<ChannelHandler> handler) {
        return new ChannelInitializer<Channel>() {
            @Override
            protected void initChannel(Channel channel) {
                channel.pipeline().addLast(new LengthFieldBasedFrameDecoder(2 * LARGEST, 0, 4, 0, 4), new LengthFieldPrepender(4), handler.get());
            }
        };
    }

    static class Echo extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            context.writeAndFlush(message);
        }
    }

    // Sends its next message when the last has come back. A few are too large for one write.
    static class Client extends SimpleChannelInboundHandler<ByteBuf> {
        final CompletableFuture<String> summary = new CompletableFuture<>();
        final CRC32 sent = new CRC32(), received = new CRC32();
        final Random random;
        int messages;

        Client(int seed) {
            random = new Random(seed);
        }

        @Override
        public void channelActive(ChannelHandlerContext context) {
            byte[] message = new byte[1 + random.nextInt(messages % 500 == 0 ? LARGEST : 200)];
            random.nextBytes(message);
            sent.update(message);
            context.writeAndFlush(context.alloc().buffer().writeBytes(message));
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
            received.update(message.nioBuffer());
            if (++messages < MESSAGES) {
                channelActive(context);
                return;
            }
            summary.complete(String.format("%d messages, sent %08x, received %08x", messages, sent.getValue(), received.getValue()));
            context.close();
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            summary.completeExceptionally(cause);
        }
    }
}
