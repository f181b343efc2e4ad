// Code that tempts the optimiser into a wrong answer: each line is next to a case that it may speed up.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.*;
import java.util.function.Supplier;

public class OptimizedCode {
    static final VarHandle CHAR = view(char[].class), SHORT = view(short[].class), FLOAT = view(float[].class);
    static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN).withInvokeExactBehavior();
    static final VarHandle ELEMENT = MethodHandles.arrayElementVarHandle(Number[].class);

    static VarHandle view(Class<?> type) { return MethodHandles.byteArrayViewVarHandle(type, ByteOrder.BIG_ENDIAN); }

    static class Early {
        static final int SEEN = length();
        static final int[] TABLE = new int[4];
        static int length() { try { return TABLE.length; } catch (NullPointerException e) { return -1; } }
    }

    static class Shape { int area() { return 1; } }
    static class Cell { int value = 7; byte small; Cell() { value = 0; } }

    static int positive(int i) { if (i <= 0) throw new IllegalArgumentException("bad " + i); return i; }
    static void put(Number[] array, Integer i) { array[0] = i; }

    static int sum(List<Integer> list, boolean grow) {
        int sum = 0;
        for (int i : list) { sum += i; if (grow) list.add(i); }
        return sum;
    }

    static int copy(int[] from, int[] to, int count) {
        int copied = 0;
        for (int i = 0; i < count; i++) { to[i] = from[0] + 1; copied++; }
        return copied + from[0];
    }

    static int wraps(int[] array) {
        int steps = 0;
        for (int i = Integer.MAX_VALUE - 2; i <= Integer.MAX_VALUE && steps < 9; i++) steps += i < 0 ? array[i] : 1;
        return steps;
    }

    static void show(String name, Supplier<Object> test) {
        try {
            System.out.println(name + ": " + test.get());
        } catch (RuntimeException e) {
            String frames = Arrays.stream(e.getStackTrace()).filter(frame -> frame.getClassName().equals("OptimizedCode"))
                .map(frame -> frame.getMethodName().replaceAll("\\$.*", "") + ":" + frame.getLineNumber()).toList().toString();
            System.out.println(name + ": " + e.getClass().getName() + " " + frames);
        }
    }

    public static void main(String[] args) {
        byte[] bytes = {(byte) 0xfe, 2, 3, 4, 5, 6, 7, (byte) 0x88, 9};
        show("views", () -> (int) (char) CHAR.get(bytes, 0) + " " + (short) SHORT.get(bytes, 0) + " " + (float) FLOAT.get(bytes, 1) + " " + (long) LONG.get(bytes, 1));
        show("view stores", () -> { SHORT.set(bytes, 1, (short) -300); FLOAT.set(bytes, 4, 1.5f); return Arrays.toString(bytes); });
        show("view past the end", () -> (long) LONG.get(bytes, 2));
        show("exact view", () -> (double) LONG.get(bytes, 0));
        show("element of a subtype", () -> { ELEMENT.setVolatile(new Long[1], 0, 1); return null; });
        show("element of another type", () -> { ELEMENT.setVolatile(new Number[1], 0, "text"); return null; });
        show("table before its store", () -> Early.SEEN + " " + Early.length());
        show("default stored twice", () -> { Cell cell = new Cell(); cell.small += 200; return cell.value + " " + cell.small + " " + List.of(new Cell()).get(0).value; });
        show("throw in an inlined method", () -> positive(args.length) + 1);
        show("covariant store", () -> { put(new Number[1], 1); put(new Integer[1], 1); put(new Long[1], 1); return null; });
        show("lists", () -> sum(new ArrayList<>(List.of(1, 2)), false) + " " + sum(new LinkedList<>(List.of(3, 4)), false));
        show("list that grows", () -> sum(new ArrayList<>(List.of(1, 2)), true));
        show("list with no iterator", () -> sum(new ArrayList<>() { @Override public Iterator<Integer> iterator() { return null; } }, false));
        show("loop that never runs", () -> copy(new int[1], null, 0));
        show("aliased arrays", () -> { int[] both = new int[3]; return copy(both, both, 3) + Arrays.toString(both); });
        show("counter that wraps", () -> wraps(new int[1]));
        show("overridden in a loop", () -> {
            int total = 0;
            for (Shape shape : new Shape[] {new Shape(), new Shape() { int area() { return 10; } }}) total += shape.area();
            return total;
        });
    }
}
