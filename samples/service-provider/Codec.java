/** The service. */
public interface Codec {
    String encode(byte[] data);
}
