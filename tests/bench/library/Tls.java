// TLS 1.3 on loopback: full handshakes, then a stream of AES-GCM records.
import java.io.*;
import java.net.*;
import java.security.*;
import java.security.cert.*;
import java.util.*;
import java.util.concurrent.*;
import javax.net.ssl.*;
import javax.security.auth.x500.X500Principal;

public class Tls {
    static final int SEQUENCE = 0x30, INTEGER = 2, BIT_STRING = 3, UTC_TIME = 0x17;

    static byte[] der(int tag, byte[]... parts) {
        ByteArrayOutputStream body = new ByteArrayOutputStream(), whole = new ByteArrayOutputStream();
        for (byte[] part : parts) body.writeBytes(part);
        int size = body.size();
        whole.write(tag);
        whole.writeBytes(size < 128 ? new byte[] {(byte) size} : size < 256 ? new byte[] {-127, (byte) size} : new byte[] {-126, (byte) (size >> 8), (byte) size});
        whole.writeBytes(body.toByteArray());
        return whole.toByteArray();
    }

    /** Returns a store with a new key and a certificate that it signed itself. */
    static KeyStore identity() throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(256);
        KeyPair pair = generator.generateKeyPair();
        byte[] ecdsaWithSha256 = HexFormat.of().parseHex("300a06082a8648ce3d040302"), name = new X500Principal("CN=bench").getEncoded();
        byte[] validity = der(SEQUENCE, der(UTC_TIME, "000101000000Z".getBytes()), der(UTC_TIME, "491231000000Z".getBytes()));
        byte[] claims = der(SEQUENCE, der(INTEGER, new byte[] {1}), ecdsaWithSha256, name, validity, name, pair.getPublic().getEncoded());
        Signature signature = Signature.getInstance("SHA256withECDSA");
        signature.initSign(pair.getPrivate());
        signature.update(claims);
        byte[] encoded = der(SEQUENCE, claims, ecdsaWithSha256, der(BIT_STRING, new byte[1], signature.sign()));
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        store.setKeyEntry("key", pair.getPrivate(), new char[0],
                new X509Certificate[] {(X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(encoded))});
        return store;
    }

    static SSLContext context(KeyStore identity) throws Exception {
        KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
        keys.init(identity, new char[0]);
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(identity);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        return context;
    }

    public static void main(String[] args) throws Exception {
        boolean large = args.length > 0 && args[0].equals("large");
        int connections = large ? 200 : 2, records = large ? 400 : 20;
        KeyStore identity = identity();
        InetAddress loopback = InetAddress.getLoopbackAddress();
        ExecutorService thread = Executors.newSingleThreadExecutor();
        long received = 0;
        try (ServerSocket server = context(identity).getServerSocketFactory().createServerSocket(0, 1, loopback)) {
            for (int i = 0; i < connections; i++) {
                Future<Long> count = thread.submit(() -> {
                    try (Socket peer = server.accept()) {
                        peer.setTcpNoDelay(true);
                        return peer.getInputStream().transferTo(OutputStream.nullOutputStream());
                    }
                });
                // A new context has no session to resume.
                try (Socket client = context(identity).getSocketFactory().createSocket(loopback, server.getLocalPort())) {
                    client.setTcpNoDelay(true);
                    byte[] record = new byte[16_000];
                    for (int sent = 0; sent < records; sent++) client.getOutputStream().write(record);
                    client.shutdownOutput();
                    received += count.get();
                }
            }
        } finally {
            thread.shutdown();
        }
        System.out.println("Tls " + Long.toHexString(received));
    }
}
