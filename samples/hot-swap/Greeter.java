import java.util.function.Supplier;

/** The class that is swapped. */
public class Greeter implements Supplier<String> {
    @Override
    public String get() {
        return "Hello from version 0";
    }
}
