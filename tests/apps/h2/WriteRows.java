import java.io.IOException;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.util.Random;
import java.util.function.IntFunction;

/** Writes rows.sql: 2,000 customers and 100,000 orders. */
public class WriteRows {
    static void insert(PrintWriter out, String table, int rows, IntFunction<String> values) {
        for (int id = 0; id < rows; id++) {
            if (id % 100 == 0) out.print("INSERT INTO " + table + " VALUES ");
            out.print("(" + id + ", " + values.apply(id) + (id % 100 == 99 ? ");\n" : "), "));
        }
    }

    public static void main(String[] args) throws IOException {
        Random random = new Random(2);
        String[] cities = {"Oslo", "Lima", "Kyoto", "Zürich", "Accra", "Perth", "Québec"};
        try (PrintWriter out = new PrintWriter("rows.sql", "UTF-8")) {
            insert(out, "customers", 2_000, id -> "'customer %s', '%s'".formatted(
                    Integer.toString(random.nextInt(1 << 30), 36), cities[random.nextInt(cities.length)]));
            insert(out, "orders", 100_000, id -> "%d, 'item-%d', %d.%02d, DATE '%s'".formatted(
                    random.nextInt(2_000), random.nextInt(500), random.nextInt(900), random.nextInt(100),
                    LocalDate.of(2020, 1, 1).plusDays(random.nextInt(1461))));
        }
    }
}
