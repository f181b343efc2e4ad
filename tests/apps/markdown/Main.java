import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.safety.Safelist;

public class Main {
    static final String SECTION = """
            ## Step %1$d: *mix* &amp; **bake**

            Read [part %2$d](/pages/%2$d.html "a title") first, then run `oven --heat %1$d`. It's _rarely **that**
            hard_, <span onclick="steal()">though</span> see <https://example.org/%2$d>.

            1. Weigh the flour
               - %2$d g, sifted
               - ![bowl](img/%1$d.png)
            2. Wait\\
               a while

            > A watched pot
            > > never boils &copy; %2$d

            ```java
            if (heat < %1$d && ready) serve();
            ```

            """;

    public static void main(String[] args) throws IOException {
        Parser parser = Parser.builder().build();
        HtmlRenderer renderer = HtmlRenderer.builder().build();
        Random random = new Random(8);
        Map<String, Integer> links = new TreeMap<>();
        for (int page = 0; page < 400; page++) {
            StringBuilder markdown = new StringBuilder("# Page " + page + "\n\n");
            for (int step = 0; step < 12; step++) markdown.append(SECTION.formatted(step, random.nextInt(30)));
            String html = renderer.render(parser.parse(markdown.toString()));
            Document document = Jsoup.parse(html, "https://example.org/");
            document.select("h2 + p > a[title]").forEach(link -> links.merge(link.absUrl("href"), 1, Integer::sum));
            Files.writeString(Path.of("out", page + ".html"), Jsoup.clean(html, "https://example.org/", Safelist.relaxed()));
        }
        links.forEach((link, count) -> System.out.println(link + " " + count));
    }
}
