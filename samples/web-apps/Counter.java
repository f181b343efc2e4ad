import java.util.function.UnaryOperator;

/** The whole of a web application: it counts its requests in a static field. */
public class Counter implements UnaryOperator<String> {
    private static int requests;

    @Override
    public String apply(String path) {
        return getClass().getClassLoader().getName() + " serves " + path + " as request " + ++requests;
    }
}
