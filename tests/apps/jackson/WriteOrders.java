import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.*;
import java.util.stream.Stream;

/** Writes orders.json. */
public class WriteOrders {
    public static void main(String[] args) throws IOException {
        Random random = new Random(3);
        String[] countries = {"Norge", "Perú", "日本", "Ghana", "Österreich"};
        List<Convert.Order> orders = new ArrayList<>();
        for (int id = 0; id < 20_000; id++) {
            Convert.Order order = new Convert.Order();
            order.id = id * 7_000_003L;
            order.country = countries[random.nextInt(countries.length)];
            order.status = Convert.Status.values()[random.nextInt(3)];
            order.payment = random.nextBoolean()
                    ? new Convert.Card("%04d".formatted(random.nextInt(10_000)))
                    : new Convert.Transfer(random.nextLong(), random.nextInt(400) / 8.0);
            order.lines = Stream.generate(() -> new Convert.Line("item-" + random.nextInt(999), 1 + random.nextInt(5), BigDecimal.valueOf(random.nextInt(9999), 2)))
                    .limit(1 + random.nextInt(4)).toList();
            if (id % 5 == 0) order.notes = Map.of("door", "say \"hello\"\n\tat gate " + id);
            orders.add(order);
        }
        new ObjectMapper().writeValue(new File("orders.json"), orders);
    }
}
