// Helpful NullPointerException messages for parameters, locals, merged paths, deep paths and natives.
import java.util.*;

public class NullMessageForms {
    NullMessageForms next;
    long wide;
    static int[] indexes = {0};
    static Object[][][][][][][] cube = new Object[1][1][1][1][1][1][];

    static int parameter(long skipped, String text) { return text.length(); }
    static int reassigned(String text) { text = null; return text.length(); }
    int instanceParameter(double skipped, int[] numbers) { return numbers.length; }
    void own() { next.wide = 1; }
    static int merged(boolean which, String a, String b) { return (which ? a : b).length(); }
    static void takes(StringBuilder a, Object[] b, Map.Entry<?, ?> c) { a.append(b).append(c); }
    NullMessageForms call(StringBuilder a, Object[][] b, Objects c, long d) { return null; }
    static int inHandler() {
        String text = null;
        try { throw new IllegalStateException(); } catch (IllegalStateException e) { return text.length(); }
    }
    static void inLoop(NullMessageForms node) { while (true) node = node.next; }

    static void show(Runnable r) {
        try { r.run(); } catch (NullPointerException e) { System.out.println(e.getMessage()); }
    }

    public static void main(String[] args) {
        NullMessageForms one = new NullMessageForms(), deep = new NullMessageForms();
        for (NullMessageForms n = deep; n.wide < 6; n = n.next) (n.next = new NullMessageForms()).wide = n.wide + 1;
        show(() -> parameter(1, null));
        show(() -> reassigned(""));
        show(() -> one.instanceParameter(1, null));
        show(() -> one.own());
        show(() -> merged(true, null, ""));
        show(() -> takes(null, null, null));
        show(() -> one.call(null, null, null, 0).call(null, null, null, 0));
        show(() -> inHandler());
        show(() -> inLoop(one));
        show(() -> deep.next.next.next.next.next.next.next.own());
        show(() -> cube[0][0][0][0][0][0][0] = 1);
        show(() -> cube[indexes[0]][0][indexes.length - 1][0][0][0].clone());
        show(() -> ((String) null).length());
        show(() -> ((long[]) null)[1000]++);
        show(() -> ((boolean[]) (Object) one.next)[0] = true);
        show(() -> one.next.getClass());
        show(() -> one.next.notify());
        show(() -> System.arraycopy(null, 0, indexes, 0, 1));
        show(() -> Object.class.isAssignableFrom(null));
        show(() -> List.of("").stream().map(s -> (String) null).map(String::length).toList());
        show(() -> { try { one.own(); } catch (NullPointerException e) { e.fillInStackTrace(); throw e; } });
    }
}
