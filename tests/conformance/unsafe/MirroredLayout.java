// Byte Buddy and Lombok open a member through Unsafe, taking the offset of AccessibleObject.override from a class with the same fields.
import java.lang.reflect.*;
import sun.misc.Unsafe;

public class MirroredLayout {
    static class Mirror {
        boolean override;
        volatile Object accessCheckCache;
    }

    @SuppressWarnings({"deprecation", "removal"})
    public static void main(String[] args) throws Exception {
        Field theUnsafe = Unsafe.class.getDeclaredField("theUnsafe");
        theUnsafe.setAccessible(true);
        Unsafe unsafe = (Unsafe) theUnsafe.get(null);
        long offset = unsafe.objectFieldOffset(Mirror.class.getDeclaredField("override"));

        Field value = Integer.class.getDeclaredField("value");
        Method coder = String.class.getDeclaredMethod("coder");
        unsafe.putBoolean(value, offset, true);
        unsafe.putBoolean(coder, offset, true);
        System.out.println(value.get(7) + " " + coder.invoke("a") + " " + coder.invoke("\u0416"));
    }
}
