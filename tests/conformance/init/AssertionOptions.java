// The -ea and -da options, and a loader's own settings, decide which classes check assertions.
// options: -ea -da:AssertionOptions$Off -ea:java.util... -da:java.util.concurrent...
public class AssertionOptions {
    static class On { static boolean checks() { boolean ran = false; assert ran = true; return ran; } }
    static class Off { static boolean checks() { boolean ran = false; assert ran = true; return ran; } }
    static class Later { static boolean checks() { boolean ran = false; assert ran = true; return ran; } }

    public static void main(String[] args) {
        System.out.println(On.checks() + " " + Off.checks());
        for (Class<?> c : new Class<?>[] {String.class, java.util.zip.CRC32.class, java.util.concurrent.atomic.AtomicLong.class, java.sql.Date.class}) {
            System.out.println(c.getName() + " " + c.desiredAssertionStatus());
        }
        ClassLoader.getSystemClassLoader().setClassAssertionStatus("AssertionOptions$Later", false);
        System.out.println(Later.checks() + " " + On.class.desiredAssertionStatus() + " " + Off.class.desiredAssertionStatus());
    }
}
