// Later uses of a class whose initialiser failed say what went wrong the first time.
public class FailureCauses {
    static int fail(RuntimeException e) { throw e; }
    static class Worded { static int v = fail(new IllegalStateException("worded")); }
    static class Silent { static int v = fail(new ArithmeticException()); }
    static class Heir extends Worded { static int w; }
    static class Elsewhere { static int v = fail(new IllegalStateException("elsewhere")); }

    public static void main(String[] args) throws Throwable {
        Thread other = new Thread(() -> show("other thread", () -> Elsewhere.v), "other");
        other.start();
        other.join();
        for (int i = 0; i < 2; i++) {
            show("worded", () -> Worded.v);
            show("silent", () -> Silent.v);
            show("heir", () -> Heir.w);
            show("elsewhere", () -> Elsewhere.v);
        }
        try {
            Worded.v++;
        } catch (NoClassDefFoundError e) {
            System.out.println(e.getCause().getStackTrace()[0] + " " + e.getCause().getStackTrace()[1]);
        }
    }

    interface Action { Object run() throws Throwable; }

    static void show(String label, Action action) {
        String outcome;
        try {
            outcome = String.valueOf(action.run());
        } catch (Throwable e) {
            outcome = "threw " + e + (e.getCause() == null ? "" : ", caused by " + e.getCause());
        }
        System.out.println(label + ": " + outcome.replaceAll("(@|/)(0x)?[0-9a-f]{4,}", "$1ID"));
    }
}
