// Uses the parts of the library that read files of the JDK or of the system.
import java.io.*;
import java.net.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.security.*;
import java.text.*;
import java.time.*;
import java.util.*;
import java.util.logging.*;
import java.util.stream.*;
import javax.net.ssl.*;

public class SelfContained {
    public static void main(String[] args) throws Exception {
        print(Instant.EPOCH.atZone(ZoneId.of("Asia/Kolkata")), TimeZone.getDefault().getRawOffset());
        print(NumberFormat.getInstance(Locale.GERMANY).format(1234.5), "\u4e2d".getBytes(Charset.forName("Big5")).length);
        print(UUID.randomUUID().version(), SecureRandom.getInstanceStrong().generateSeed(8).length, new SecureRandom().generateSeed(8).length, new SecureRandom().getAlgorithm());
        print(SSLContext.getDefault().getProtocol(), Logger.getLogger("").getLevel());
        print(Files.readString(Files.writeString(Path.of("note"), "kept")), Path.of("note").toRealPath().getFileName());
        try (var server = new ServerSocket(0, 1, InetAddress.getByName("localhost")); var client = new Socket("localhost", server.getLocalPort()); var peer = server.accept()) {
            client.getOutputStream().write(7);
            print(peer.getInputStream().read());
        }
        print(ProcessHandle.current().isAlive(), Runtime.getRuntime().availableProcessors() > 0, Runtime.getRuntime().maxMemory() > 0);
        System.in.close();
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
