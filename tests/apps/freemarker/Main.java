import freemarker.template.Configuration;
import java.io.*;
import java.math.BigDecimal;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;

public class Main {
    public static class Item {
        private final String name;
        private final BigDecimal price;
        private final int quantity;

        Item(Random random) {
            name = "spare <part> no. " + random.nextInt(5000);
            price = BigDecimal.valueOf(random.nextInt(200_000), 2);
            quantity = 1 + random.nextInt(9);
        }

        public String getName() { return name; }
        public BigDecimal getPrice() { return price; }
        public int getQuantity() { return quantity; }
    }

    public static void main(String[] args) throws Exception {
        Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);
        configuration.setDirectoryForTemplateLoading(new File("."));
        configuration.setDefaultEncoding("UTF-8");
        configuration.setTimeZone(TimeZone.getTimeZone("Europe/Berlin"));
        Locale[] locales = {Locale.US, Locale.GERMANY, Locale.JAPAN};
        Random random = new Random(10);
        try (Writer out = Files.newBufferedWriter(Path.of("out/invoices.html"))) {
            for (int number = 0; number < 3000; number++) {
                List<Item> items = Stream.generate(() -> new Item(random)).limit(3 + random.nextInt(15)).toList();
                Map<String, Object> model = Map.of("number", number, "items", items, "issued", new Date(1_600_000_000_000L + number * 40_000_000L));
                configuration.getTemplate("invoice.ftlh", locales[number % locales.length]).process(model, out);
            }
        }
    }
}
