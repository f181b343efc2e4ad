// The JDK's own classes and files, read through resources, jrt: and java.home.
import java.io.*;
import java.lang.module.*;
import java.net.*;
import java.nio.file.*;
import java.security.*;
import java.util.*;
import java.util.stream.*;
import javax.net.ssl.*;

public class JdkResources {
    public static void main(String[] args) throws Exception {
        URL url = Object.class.getResource("Object.class");
        try (InputStream in = url.openStream()) {
            print(url, Arrays.hashCode(in.readAllBytes()), url.openConnection().getContentLength(), url.openConnection().getContentType());
        }
        print(ClassLoader.getSystemResource("java/sql/Driver.class"), java.sql.Driver.class.getProtectionDomain().getCodeSource().getLocation());
        print(Object.class.getResource("Absent.class"), Object.class.getResource("uniName.dat"));

        Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        try (Stream<Path> names = Files.list(modules.resolve("java.base/java/lang/ref"))) {
            print(names.map(name -> name.getFileName().toString()).sorted().toList());
        }
        print(Files.size(modules.resolve("java.base/module-info.class")) > 0, Files.readSymbolicLink(modules.resolve("../packages/java.sql/java.sql").normalize()));
        try (ModuleReader reader = ModuleFinder.ofSystem().find("java.sql").get().open()) {
            print(reader.list().count(), reader.read("java/sql/Date.class").get().getInt());
        }

        Path home = Path.of(System.getProperty("java.home"));
        print(Files.isDirectory(home), Files.size(home.resolve("lib/tzdb.dat")) > 0, Security.getProperty("keystore.type"));
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init((KeyStore) null);
        print(((X509TrustManager) trust.getTrustManagers()[0]).getAcceptedIssuers().length);
        print(URLConnection.guessContentTypeFromName("a.html"), Files.probeContentType(Path.of("a.png")));
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
