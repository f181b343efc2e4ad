// Asks for the native linker.
public class ForeignCall {
    public static void main(String[] args) {
        try {
            System.out.println(java.lang.foreign.Linker.nativeLinker());
        } catch (UnsupportedOperationException e) {
            System.out.println(e);
        }
    }
}
