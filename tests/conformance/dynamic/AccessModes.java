// VarHandles of every kind, called with their own types, with others that convert, and with others that do not.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

public class AccessModes {
    interface Action { Object run() throws Throwable; }

    static class Cell {
        static final VarHandle COUNT = find(true, Cell.class, "count", long.class);
        static long count = 1;
        final int fixed = Integer.parseInt("4");
        boolean flag;
        byte tiny;
        char letter = 'a';
        int number;
        float ratio;
        double weight;
        CharSequence text;
    }

    static class Late {
        static int value = Integer.parseInt("9");
    }

    static VarHandle find(boolean isStatic, Class<?> owner, String name, Class<?> type) {
        try {
            return isStatic ? MethodHandles.lookup().findStaticVarHandle(owner, name, type) : MethodHandles.lookup().findVarHandle(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static VarHandle field(String name, Class<?> type) { return find(false, Cell.class, name, type); }

    static void show(String label, Action action) {
        try {
            System.out.println(label + " = " + action.run());
        } catch (NullPointerException | ArrayStoreException e) {
            System.out.println(label + " threw " + e.getClass());
        } catch (Throwable e) {
            System.out.println(label + " threw " + e);
        }
    }

    public static void main(String[] args) throws Throwable {
        Cell cell = new Cell();
        VarHandle number = field("number", int.class), text = field("text", CharSequence.class);
        show("add", () -> (int) number.getAndAdd(cell, 5) + " " + (int) number.getVolatile(cell));
        show("result dropped", () -> { number.getAndBitwiseOr(cell, 8); return cell.number; });
        show("compare", () -> number.compareAndSet(cell, 1, 2) + " " + number.compareAndSet(cell, 13, 2) + " " + (int) number.compareAndExchange(cell, 2, 3));
        show("boxed", () -> { number.set(cell, (Object) 11); return number.get(cell); });
        show("widened", () -> { number.setRelease(cell, (short) -2); return (double) number.getAcquire(cell); });
        show("narrowed", () -> (byte) number.get(cell));
        show("too few", () -> (int) number.get());
        show("wrong holder", () -> (int) number.get("cell"));
        show("null holder", () -> (int) number.get((Cell) null));
        show("null handle", () -> (int) ((VarHandle) null).get(cell));
        show("exact", () -> (int) number.withInvokeExactBehavior().get(cell));
        show("inexact", () -> (int) number.withInvokeExactBehavior().get((Object) cell));
        show("boolean", () -> (boolean) field("flag", boolean.class).getAndBitwiseXor(cell, true) + " " + cell.flag);
        show("byte", () -> (byte) field("tiny", byte.class).getAndAdd(cell, (byte) -100) + " " + cell.tiny);
        show("char", () -> (char) field("letter", char.class).getAndSet(cell, 'b') + " " + cell.letter);
        show("float", () -> field("ratio", float.class).compareAndSet(cell, -0f, 1f) + " " + (float) field("ratio", float.class).getAndAdd(cell, 1.5f) + " " + cell.ratio);
        show("no bits in a double", () -> (double) field("weight", double.class).getAndBitwiseAnd(cell, 1d));
        show("final", () -> { field("fixed", int.class).set(cell, 1); return cell.fixed; });
        show("reference", () -> { text.setOpaque(cell, "words"); return (String) text.get(cell); });
        show("wrong result", () -> (StringBuilder) text.get(cell));
        show("wrong value", () -> { text.set(cell, (Object) 1); return cell.text; });
        show("static", () -> (long) Cell.COUNT.getAndAdd(1L << 40) + " " + Cell.count);
        show("static of a new class", () -> (int) find(true, Late.class, "value", int.class).get());

        VarHandle objects = MethodHandles.arrayElementVarHandle(Object[].class);
        show("element", () -> { String[] a = {"x"}; return objects.compareAndSet(a, 0, "x", "y") + Arrays.toString(a); });
        show("wrong element", () -> objects.getAndSet(new String[1], 0, 1));
        show("no element", () -> objects.get(new String[1], 1));
        for (VarHandle one : new VarHandle[] {MethodHandles.arrayElementVarHandle(int[].class), MethodHandles.arrayElementVarHandle(char[].class),
                MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN), MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN)}) {
            byte[] bytes = {1, 2, 3, 4, 5};
            for (Object holder : new Object[] {new int[] {7, 8}, new char[] {'c', 'd'}, bytes, ByteBuffer.wrap(bytes)}) {
                if (one.coordinateTypes().get(0).isInstance(holder)) show("one site, " + one.coordinateTypes(), () -> (int) one.get(holder, 1));
            }
        }
        show("as a method handle", () -> number.toMethodHandle(VarHandle.AccessMode.GET_AND_ADD).invoke(cell, 1) + " " + cell.number);
        show("invoker", () -> MethodHandles.varHandleInvoker(VarHandle.AccessMode.GET, MethodType.methodType(long.class, Cell.class)).invoke(number, cell));
    }
}
