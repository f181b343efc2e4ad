// Loads the classes of a sealed package that is split between a jar and a folder, in the order of the arguments.
public class SealedPackages {
    public static void main(String[] args) throws Exception {
        for (String name : args) {
            try {
                System.out.println(name + ": sealed " + Class.forName("vault." + name).getPackage().isSealed());
            } catch (SecurityException e) {
                System.out.println(name + ": " + e);
            }
        }
    }
}
