// The program's own jar: resource URLs, folders, the manifest, the code source and scanning.
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import java.util.stream.*;

public class JarResources {
    public static void main(String[] args) throws Exception {
        ClassLoader loader = JarResources.class.getClassLoader();
        URL source = JarResources.class.getProtectionDomain().getCodeSource().getLocation(), url = loader.getResource("texts/two words.txt");
        print(url.toString().replace(source.toString(), "JAR"), source.getProtocol(), Path.of(source.toURI()).getFileName());
        print(new String(url.openStream().readAllBytes()).strip(), url.openConnection().getContentLengthLong(), loader.getResource("texts/absent"));
        print(Collections.list(loader.getResources("texts/two words.txt")).size(), new URL(url, "../texts/greeting_de.properties").openStream().read());
        print(ResourceBundle.getBundle("texts.greeting", Locale.GERMANY).getString("hello"));

        JarFile jar = ((JarURLConnection) url.openConnection()).getJarFile();
        print(jar.stream().map(JarEntry::getName).filter(name -> name.startsWith("texts")).sorted().toList());
        try (var zip = FileSystems.newFileSystem(url.toURI(), Map.of()); Stream<Path> all = Files.walk(zip.getPath("/texts"))) {
            print(all.map(Path::toString).sorted().toList(), Files.readString(Path.of(url.toURI())).strip());
        }
        try (var in = new JarInputStream(source.openStream())) {
            int entries = 0;
            while (in.getNextJarEntry() != null) entries++;
            print(entries == jar.size());
        }
        try (InputStream in = JarResources.class.getResourceAsStream("JarResources.class")) {
            print(Arrays.hashCode(in.readAllBytes()));
        }
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
