import java.io.IOException;
import java.io.PrintWriter;
import java.util.Random;

/** Writes catalog.xml. */
public class WriteCatalog {
    public static void main(String[] args) throws IOException {
        Random random = new Random(4);
        String[] words = {"river", "glass", "night", "café", "orbit", "salt", "winter", "R&amp;D", "paper", "north"};
        try (PrintWriter out = new PrintWriter("catalog.xml", "UTF-8")) {
            out.println("<catalog>");
            for (int id = 0; id < 15_000; id++) {
                out.printf("<book id='b%d' sequel='b%d' published='%d-%02d-%02d'><title>%s of %s %d</title><author>Author %d</author><price>%d.%02d</price></book>%n",
                        id, random.nextInt(30_000), 1950 + random.nextInt(70), 1 + random.nextInt(12), 1 + random.nextInt(28),
                        words[random.nextInt(10)], words[random.nextInt(10)], id, random.nextInt(400), random.nextInt(80), random.nextInt(100));
            }
            out.println("</catalog>");
        }
    }
}
