import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.*;

@Command(name = "convert", mixinStandardHelpOptions = true, description = "Groups orders by country.")
public class Convert implements Callable<Integer> {
    enum Status { OPEN, PAID, SHIPPED }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({@JsonSubTypes.Type(value = Card.class, name = "card"), @JsonSubTypes.Type(value = Transfer.class, name = "transfer")})
    sealed interface Payment {}

    record Card(@JsonProperty("last_digits") String lastDigits) implements Payment {}

    record Transfer(long account, double fee) implements Payment {}

    record Line(String item, int quantity, BigDecimal price) {}

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    static class Order {
        public long id;
        public String country;
        public Status status;
        public Payment payment;
        public List<Line> lines = List.of();
        public Map<String, String> notes = Map.of();

        @JsonProperty(access = JsonProperty.Access.READ_ONLY)
        public BigDecimal getTotal() {
            return lines.stream().map(l -> l.price().multiply(BigDecimal.valueOf(l.quantity()))).reduce(BigDecimal.ZERO, BigDecimal::add);
        }
    }

    @Option(names = "--min-total", description = "Leave out smaller orders.")
    BigDecimal minTotal = BigDecimal.ZERO;

    @Option(names = "--status", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    Set<Status> statuses = EnumSet.allOf(Status.class);

    @Option(names = "--pretty", description = "Indent the report.")
    boolean pretty;

    @Parameters(index = "0", description = "A JSON array of orders.")
    File input;

    @Parameters(index = "1", description = "The report to write.")
    File output;

    @Override
    public Integer call() throws IOException {
        ObjectMapper mapper = new ObjectMapper().configure(SerializationFeature.INDENT_OUTPUT, pretty);
        List<Order> orders = mapper.readValue(input, new TypeReference<>() {});
        Map<String, List<Order>> report = orders.stream()
                .filter(order -> statuses.contains(order.status) && order.getTotal().compareTo(minTotal) >= 0)
                .collect(Collectors.groupingBy(order -> order.country, TreeMap::new, Collectors.toList()));
        mapper.writeValue(output, report);
        mapper.readTree(output).properties().forEach(entry -> System.out.println(entry.getKey() + " " + entry.getValue().size()));
        return 0;
    }

    public static void main(String[] args) {
        CommandLine commandLine = new CommandLine(new Convert());
        commandLine.usage(System.out, Help.Ansi.OFF);
        System.exit(commandLine.execute(args));
    }
}
