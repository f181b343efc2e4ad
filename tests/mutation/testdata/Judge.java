// Defines and links each class in a file, in a loader of its own, and prints what became of it. It runs none of them.
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;

public class Judge extends ClassLoader {
    String verdict(byte[] bytes) {
        try {
            // Reflection links a class, which verifies it, without initialising it.
            defineClass(null, bytes, 0, bytes.length).getFields();
            return "accepted";
        } catch (LinkageError | SecurityException e) {
            return e.getClass().getSimpleName() + " " + String.valueOf(e.getMessage()).replaceAll("[^!-~]+", " ");
        }
    }

    // The file holds each class after its length.
    public static void main(String[] args) throws Exception {
        try (var in = new DataInputStream(new BufferedInputStream(new FileInputStream(args[0])))) {
            while (in.available() > 0) {
                System.out.println(new Judge().verdict(in.readNBytes(in.readInt())));
            }
        }
    }
}
