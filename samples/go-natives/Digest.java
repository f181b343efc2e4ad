/**
 * Calls Go where it would call a JNI library. Build it with:
 *
 * <pre>
 * javac -d out samples/go-natives/Digest.java
 * j2go build -cp out --main Digest --natives samples/go-natives/natives -o digest
 * </pre>
 */
public class Digest {
    static {
        // This succeeds with no library, because the class's native methods are in Go.
        System.loadLibrary("digest");
    }

    private long total;

    static native String sha256(byte[] data);

    native void add(String number);

    public static void main(String[] args) {
        System.out.println(sha256("abc".getBytes()));

        Digest digest = new Digest();
        digest.add("0x28");
        digest.add("0b10");
        System.out.println(digest.total);
        try {
            digest.add("many");
        } catch (NumberFormatException e) {
            System.out.println("caught: " + e.getMessage());
        }
    }
}
