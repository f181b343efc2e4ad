// String concatenation, and the generated methods of records.
import java.util.List;

public class DesugaredText {
    // Reports each call, so that the order of calls is compared.
    static class Noisy {
        final String text;
        Noisy(String text) { this.text = text; }
        @Override public String toString() { System.out.print("<toString " + text + ">"); return text; }
        @Override public int hashCode() { System.out.print("<hashCode " + text + ">"); return 5; }
        @Override public boolean equals(Object other) { System.out.print("<equals " + text + ">"); return true; }
    }

    record Empty() {}
    record Every(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text, List<Integer> list) {}
    record Three(Noisy a, Noisy b, Noisy c) {}
    record Real(float f, double d) {}
    record Größe(int 長さ) {}

    static void show(String s) {
        System.out.println(s.length() + " " + s.chars().mapToObj(c -> c < 127 && c > 31 ? Character.toString(c) : String.format("\\%x", c)).reduce("", String::concat));
    }

    static void concat(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text, Object o) {
        show("" + z + b + c + s + i + j + f + d + text + o);
        show("[" + z + ", " + b + ", " + c + ", " + j + ", " + d + "]");
        show("€" + i);
        show(i + "€");
        show("é" + c + "\0");
        show("\1" + text + "\2" + i + "\ud800");
        show(text + o);
        show("" + o);
        show("" + f);
        show(text + "!");
        System.out.println((text + "") == text);
    }

    public static void main(String[] args) {
        concat(true, (byte) -128, 'ÿ', (short) -1, Integer.MIN_VALUE, Long.MIN_VALUE, -0f, Double.NaN, "", null);
        concat(false, (byte) 0, '\u0100', (short) 32767, 0, Long.MAX_VALUE, 1e10f, 1e-5, null, new Noisy(null));
        concat(false, (byte) 9, 'c', (short) 10, 99, -100, 0.5f, 100, "😀", new StringBuilder("built"));
        show(new Noisy("a") + "-" + 1 + args.length + new Noisy("b") + new Noisy("c"));

        Every every = new Every(true, (byte) -1, '€', (short) 2, 3, 1L << 40, 1.5f, -0.0, null, List.of(1));
        show(every + " " + every.hashCode() + " " + every.equals(new Every(true, (byte) -1, '€', (short) 2, 3, 1L << 40, 1.5f, -0.0, null, List.of(1))));
        show(every.equals(new Every(true, (byte) -1, '€', (short) 2, 3, 1L << 41, 1.5f, -0.0, null, List.of(1))) + " " + every.equals(null) + every.equals(""));
        show(new Empty() + " " + new Empty().hashCode() + " " + new Empty().equals(new Empty()) + " " + new Größe(1));
        show(new Real(Float.NaN, Double.NaN).equals(new Real(Float.NaN, Double.NaN)) + " " + new Real(0f, 0).equals(new Real(-0f, 0)));
        record Local(int x) {}
        show(new Local(1).toString());
        Three three = new Three(new Noisy("a"), new Noisy("b"), new Noisy(null));
        show(three.toString());
        show(three.hashCode() + " " + three.equals(three) + " " + three.equals(new Three(new Noisy("x"), new Noisy("y"), new Noisy("z"))));
    }
}
