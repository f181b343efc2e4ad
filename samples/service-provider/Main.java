import java.util.Base64;
import java.util.HexFormat;
import java.util.ServiceLoader;

/**
 * A service and its providers, which no code names: only {@code META-INF/services/Codec} does.
 *
 * <p>j2go needs no configuration for this. The binary carries the jar's resources, and can load any of its classes.
 */
public class Main {
    public static class Hex implements Codec {
        @Override
        public String encode(byte[] data) {
            return HexFormat.of().formatHex(data);
        }
    }

    public static class Mime implements Codec {
        @Override
        public String encode(byte[] data) {
            return Base64.getMimeEncoder().encodeToString(data);
        }
    }

    public static void main(String[] args) {
        byte[] data = {'j', '2', 'g', 'o'};
        for (Codec codec : ServiceLoader.load(Codec.class)) {
            System.out.println(codec.getClass().getSimpleName() + ": " + codec.encode(data));
        }
    }
}
