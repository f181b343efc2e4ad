// Unsafe reads and writes fields, statics, arrays and raw memory, at every width and alignment.
// javac: --add-exports java.base/jdk.internal.misc=ALL-UNNAMED
// options: --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED
import java.util.*;
import java.util.concurrent.Callable;
import jdk.internal.misc.Unsafe;

public class UnsafeAccess {
    static final Unsafe U = Unsafe.getUnsafe();

    static class Cells {
        static long total = 5;
        static Object shared;
        byte first = 1, second = 2;
        boolean flag;
        char letter = 'a';
        double ratio;
        Object next;

        static {
            System.out.println("Cells initialised");
        }
    }

    abstract static class Shape {}

    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Throwable e) {
            System.out.println(e.getClass().getName());
        }
    }

    static String bytes(long address, int count) {
        byte[] copy = new byte[count];
        U.copyMemory(null, address, copy, Unsafe.ARRAY_BYTE_BASE_OFFSET, count);
        return HexFormat.of().formatHex(copy);
    }

    static void fields() throws ReflectiveOperationException {
        long second = U.objectFieldOffset(Cells.class, "second"), next = U.objectFieldOffset(Cells.class, "next");
        System.out.println(U.shouldBeInitialized(Cells.class) + " " + U.shouldBeInitialized(int[].class));
        Cells cells = (Cells) U.allocateInstance(Cells.class);
        U.putByteVolatile(cells, second, (byte) -2);
        U.putBooleanVolatile(cells, U.objectFieldOffset(Cells.class, "flag"), true);
        U.putCharVolatile(cells, U.objectFieldOffset(Cells.class, "letter"), '\uffee');
        U.getAndAddDouble(cells, U.objectFieldOffset(Cells.class, "ratio"), 0.25);
        System.out.println(U.compareAndExchangeReference(cells, next, null, "a") + " " + U.compareAndExchangeReference(cells, next, null, "b"));
        System.out.println(cells.first + " " + U.getByteVolatile(cells, second) + " " + cells.flag + " " + (int) cells.letter + " " + cells.ratio + " " + cells.next);

        var total = Cells.class.getDeclaredField("total");
        var shared = Cells.class.getDeclaredField("shared");
        System.out.println(U.compareAndExchangeLong(U.staticFieldBase(total), U.staticFieldOffset(total), 5, 1L << 40) + " " + Cells.total);
        U.putReference(U.staticFieldBase(shared), U.staticFieldOffset(shared), new StringBuilder("kept"));
        System.gc();
        System.out.println(Cells.shared);
        attempt(() -> U.objectFieldOffset(total));
        attempt(() -> U.objectFieldOffset(Cells.class, "absent"));
    }

    static void rawMemory() {
        long block = U.allocateMemory(24);
        U.setMemory(block, 24, (byte) 0x5a);
        U.putLongUnaligned(null, block + 1, 0x0102030405060708L);
        U.putFloat(block + 11, 1.5f);
        U.putShortVolatile(null, block + 18, (short) -3);
        System.out.println(bytes(block, 24) + " " + U.getFloat(block + 11) + " " + U.getIntUnaligned(null, block + 3, true));
        block = U.reallocateMemory(block, 1 << 20);
        U.copySwapMemory(block, block + 4, 16, 4);
        U.copyMemory(block + 1, block, 20);
        System.out.println(bytes(block, 24));
        U.freeMemory(block);
        attempt(() -> U.allocateMemory(-1));
    }

    public static void main(String[] args) throws Exception {
        fields();
        rawMemory();
        String[] names = {"x", "y"};
        System.out.println(U.getAndSetReference(names, Unsafe.ARRAY_OBJECT_BASE_OFFSET + U.arrayIndexScale(String[].class), "z") + Arrays.toString(names));
        for (Class<?> type : List.of(Shape.class, Runnable.class, int[].class, int.class, Class.class)) attempt(() -> U.allocateInstance(type));
    }
}
