import java.util.List;

/**
 * Parent delegation: a class loader asks its parent first, and defines a class only if no ancestor can.
 *
 * <p>A j2go binary has the same three built-in loaders as HotSpot, and any loader of your own works unchanged.
 */
public class Main {
    /** Has no classes of its own, and reports each request that its ancestors could not serve. */
    static class ReportingLoader extends ClassLoader {
        ReportingLoader(ClassLoader parent) {
            super("reporting", parent);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            System.out.println("  no ancestor has " + name);
            throw new ClassNotFoundException(name);
        }
    }

    static String nameOf(ClassLoader loader) {
        return loader == null ? "bootstrap" : loader.getName();
    }

    public static void main(String[] args) {
        ClassLoader child = new ReportingLoader(ClassLoader.getSystemClassLoader());

        System.out.println("The chain of parents:");
        for (ClassLoader loader = child; loader != null; loader = loader.getParent()) {
            System.out.println("  " + nameOf(loader) + " -> " + nameOf(loader.getParent()));
        }

        System.out.println("Who defines each class that the child is asked for:");
        for (String name : List.of("java.lang.String", "java.sql.Timestamp", "Main", "com.example.Absent")) {
            try {
                System.out.println("  " + name + ": " + nameOf(child.loadClass(name).getClassLoader()));
            } catch (ClassNotFoundException e) {
                System.out.println("  " + name + ": ClassNotFoundException");
            }
        }
    }
}
