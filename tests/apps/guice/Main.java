import com.google.gson.Gson;
import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Singleton;
import com.google.inject.matcher.Matchers;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.yaml.snakeyaml.Yaml;

public class Main {
    public static class Deployment {
        public String name;
        public int replicas;
        public List<Integer> ports;
        public Map<String, String> labels;
    }

    @Singleton
    public static class Formats {
        final Gson gson = new Gson();
        final Yaml yaml = new Yaml();
    }

    public static class Converter {
        @Inject Formats formats;

        public String toYaml(Deployment deployment) {
            return formats.yaml.dumpAsMap(deployment);
        }

        public Deployment fromYaml(String text) {
            return formats.yaml.loadAs(text, Deployment.class);
        }

        public Deployment throughJson(Deployment deployment) {
            return formats.gson.fromJson(formats.gson.toJson(deployment), Deployment.class);
        }
    }

    public static void main(String[] args) {
        Map<String, Integer> calls = new TreeMap<>();
        Injector injector = Guice.createInjector(binder -> binder.bindInterceptor(Matchers.only(Converter.class), Matchers.any(), call -> {
            calls.merge(call.getMethod().getName(), 1, Integer::sum);
            return call.proceed();
        }));
        Random random = new Random(1);
        int hash = 0;
        for (int i = 0; i < 10_000; i++) {
            Deployment deployment = new Deployment();
            deployment.name = "service-" + i;
            deployment.replicas = random.nextInt(9);
            deployment.ports = List.of(8000 + random.nextInt(100), 9000 + random.nextInt(100));
            deployment.labels = new TreeMap<>(Map.of("team", "team " + random.nextInt(30), "tier", random.nextBoolean() ? "web" : "data"));
            Converter converter = injector.getInstance(Converter.class);
            hash = 31 * hash + converter.toYaml(converter.throughJson(converter.fromYaml(converter.toYaml(deployment)))).hashCode();
        }
        System.out.println(hash + " " + calls);
    }
}
