// A Subject travels with the access-control context, and a security manager sees the callers' domains.
// releases: 17
import java.security.*;
import javax.security.auth.Subject;

@SuppressWarnings("removal")
public class AccessContexts {
    static boolean hasSubject() { return Subject.getSubject(AccessController.getContext()) != null; }

    static void check(String property) {
        try { System.getProperty(property); System.out.println("allowed"); } catch (SecurityException e) { System.out.println(e.getMessage()); }
    }

    public static void main(String[] args) throws Exception {
        Subject.doAs(new Subject(), (PrivilegedExceptionAction<Void>) () -> {
            System.out.println(hasSubject() + " " + AccessController.doPrivileged((PrivilegedAction<Boolean>) AccessContexts::hasSubject));
            Thread child = new Thread(() -> System.out.println("inherited " + hasSubject()));
            child.start();
            child.join();
            return null;
        });
        System.out.println(hasSubject());
        System.setSecurityManager(new SecurityManager());
        check("java.version");
        check("user.home");
        AccessController.doPrivileged((PrivilegedAction<Void>) () -> { check("user.home"); return null; });
        System.out.println(String.format("%,d", 1234567));
    }
}
