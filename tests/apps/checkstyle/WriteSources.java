import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes variations of Ledger.template into src, and their names into files.txt. */
public class WriteSources {
    public static void main(String[] args) throws IOException {
        String template = Files.readString(Path.of("Ledger.template"));
        Path sources = Files.createDirectory(Path.of("src"));
        List<String> names = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            String source = template.replace("Ledger", "Ledger" + i).replace("total", i % 3 == 0 ? "Total_" + i : "total");
            Path file = Files.writeString(sources.resolve("Ledger" + i + ".java"), i % 7 == 0 ? source.replace(" = ", "=") : source);
            names.add(file.toString());
        }
        Files.write(Path.of("files.txt"), names);
    }
}
