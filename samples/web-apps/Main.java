import java.io.IOException;
import java.io.InputStream;
import java.util.function.UnaryOperator;

/**
 * Two web applications in one process, isolated as a servlet container isolates them.
 *
 * <p>A class is its name plus its loader. Each application gets a child-first loader, and so its own
 * copy of {@link Counter}, with its own static fields. Both share the JDK's interfaces with the host.
 */
public class Main {
    /** Defines the application's class itself, and delegates for everything else. */
    static class WebAppLoader extends ClassLoader {
        WebAppLoader(String name) {
            super(name, ClassLoader.getSystemClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.equals("Counter")) {
                return super.loadClass(name, resolve);
            }
            synchronized (getClassLoadingLock(name)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : findClass(name);
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (InputStream in = getResourceAsStream(name + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    @SuppressWarnings("unchecked")
    static UnaryOperator<String> deploy(String name) throws ReflectiveOperationException {
        return (UnaryOperator<String>) new WebAppLoader(name).loadClass("Counter").getConstructor().newInstance();
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        UnaryOperator<String> shop = deploy("shop");
        UnaryOperator<String> blog = deploy("blog");

        System.out.println(shop.apply("/cart"));
        System.out.println(shop.apply("/pay"));
        System.out.println(blog.apply("/posts"));

        System.out.println("Same name: " + shop.getClass().getName().equals(blog.getClass().getName()));
        System.out.println("Same class: " + (shop.getClass() == blog.getClass()));
        System.out.println("An instance of the host's Counter: " + (shop instanceof Counter));
    }
}
