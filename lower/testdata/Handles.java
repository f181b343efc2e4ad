// VarHandles whose target the class initialiser shows.
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

class Handles {
    static final VarHandle STATE, ELEMENT = MethodHandles.arrayElementVarHandle(long[].class);
    static final VarHandle SHORT = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.BIG_ENDIAN);
    static {
        try {
            STATE = MethodHandles.lookup().findVarHandle(Handles.class, "state", int.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    volatile int state;

    static boolean claim(Handles h) { return STATE.compareAndSet(h, 0, 1); }
    static void publish(long[] a, int i) { ELEMENT.setRelease(a, i, 7L); }
    static short view(byte[] a, int i) { return (short) SHORT.get(a, i); }
    static String conversionStaysDynamic(Handles h) { return (String) STATE.getAndAdd(h, 1); }
}
