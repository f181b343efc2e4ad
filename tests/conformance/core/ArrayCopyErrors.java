// System.arraycopy checks its arguments in HotSpot's order, with its messages, and copies as far as it can.
import java.util.Arrays;

public class ArrayCopyErrors {
    static void copy(Object from, int at, Object to, int into, int length) {
        try {
            System.arraycopy(from, at, to, into, length);
            System.out.print("copied");
        } catch (RuntimeException e) {
            System.out.print(e);
        }
        System.out.println(" " + Arrays.deepToString(new Object[] {to}));
    }

    public static void main(String[] args) {
        Object[] sources = {null, "text", new int[] {1, 2}, new long[] {1, 2}, new boolean[] {true, true}, new byte[] {1, 2},
            new String[] {"a", null}, new Object[] {"a", 1}, new Integer[] {null, 1}, new int[][] {{1}, {2}}};
        for (Object from : sources)
            for (Object to : new Object[] {null, "text", new int[2], new byte[2], new String[2], new Object[2], new Comparable<?>[2], new long[2][]})
                copy(from, 0, to, 0, 2);
        int[] places = {-1, 0, 3, 4, Integer.MAX_VALUE};
        for (int at : places)
            for (int into : places)
                for (int length : places) {
                    copy(new char[] {'a', 'b', 'c'}, at, new char[] {'x', 'y', 'z'}, into, length);
                    copy(new String[] {"a", "b", "c"}, at, new Object[3], into, length);
                }
        for (int at = 0; at < 2; at++) {
            double[] numbers = {1, 2, 3, 4};
            String[] words = {"a", "b", "c", "d"};
            copy(numbers, at, numbers, 1 - at, 3);
            copy(words, at, words, 1 - at, 3);
        }
    }
}
