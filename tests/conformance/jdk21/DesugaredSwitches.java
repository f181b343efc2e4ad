// Pattern switches with each kind of label, with guards that restart the search.
import java.util.Arrays;
import java.util.List;

public class DesugaredSwitches {
    sealed interface Token permits Sign, Suit, Word {}
    enum Sign implements Token { PLUS, MINUS { @Override public String toString() { return "-"; } } }
    enum Suit implements Token { PLUS, SPADES }
    record Word(String text) implements Token {}

    static String type(Object o) {
        return switch (o) {
            case null -> "null";
            case String s when s.isEmpty() -> "empty";
            case String s when s.length() == 1 -> "letter";
            case CharSequence s -> "text";
            case int[] ints -> "ints";
            case Object[] objects -> "objects";
            case Word(String text) when text == null -> "no word";
            default -> "other";
        };
    }

    static String constant(Integer i, Character c, String s) {
        return switch (i) { case 1, 1000 -> "listed"; case Integer n when n < 0 -> "negative"; default -> "else"; }
                + switch (c) { case 'a' -> " a"; case Character other -> " not a"; }
                + switch (s) { case "x" -> " x"; case String t when t.startsWith("x") -> " x..."; case null, default -> " none"; };
    }

    static String qualified(Token t) {
        return switch (t) {
            case Sign.PLUS -> "plus sign";
            case Sign.MINUS -> "minus sign";
            case Suit.PLUS -> "plus suit";
            case Suit s -> "suit";
            case Word w -> "word";
        };
    }

    static String enumerated(Sign sign, boolean guard) {
        return switch (sign) {
            case Sign s when guard -> "guarded " + s;
            case MINUS -> "minus";
            case Sign s -> "any " + s;
        };
    }

    public static void main(String[] args) {
        Arrays.asList(null, "", "a", "ab", new StringBuilder(), new int[0], new int[0][], new Word(null), new Word(""), 1).forEach(o -> System.out.println(type(o)));
        System.out.println(constant(1000, 'a', "x") + ", " + constant(-1, 'b', "xy") + ", " + constant(2, 'a', null));
        List.of(Sign.PLUS, Sign.MINUS, Suit.PLUS, Suit.SPADES, new Word("")).forEach(t -> System.out.println(qualified(t)));
        for (Sign sign : Sign.values()) {
            System.out.println(enumerated(sign, true) + ", " + enumerated(sign, false));
        }
        try {
            qualified(null);
        } catch (NullPointerException e) {
            System.out.println("null refused");
        }
    }
}
