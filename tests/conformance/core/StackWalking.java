// StackWalker and stack traces across batches, reflection, hidden frames and native methods.
import java.lang.StackWalker.*;
import java.lang.invoke.*;
import java.util.*;
import java.util.function.*;

public class StackWalking {
    static final StackWalker WITH_CLASSES = StackWalker.getInstance(Option.RETAIN_CLASS_REFERENCE);

    static <T> T below(int depth, Supplier<T> work) { return depth == 0 ? work.get() : below(depth - 1, work); }
    public static List<String> names() { return StackWalker.getInstance().walk(s -> s.map(StackFrame::getMethodName).toList()); }
    static class Callee {
        public static Class<?> caller() { return WITH_CLASSES.getCallerClass(); }
    }
    static class Refilled extends Exception {
        @Override public synchronized Throwable fillInStackTrace() { return super.fillInStackTrace(); }
    }

    public static void main(String[] args) throws Throwable {
        for (int depth : new int[] {0, 5, 6, 7, 8, 31, 32, 33, 600})
            System.out.println(depth + " " + below(depth, () -> WITH_CLASSES.walk(s -> s.count())));
        System.out.println(below(1500, () -> new Error().getStackTrace().length));
        System.out.println(StackWalking.class.getMethod("names").invoke(null));
        System.out.println(Callee.caller() + " " + Callee.class.getMethod("caller").invoke(null));
        MethodHandle handle = MethodHandles.lookup().findStatic(StackWalking.class, "names", MethodType.methodType(List.class));
        System.out.println(handle.invoke());
        System.out.println(((MethodHandles.Lookup) MethodHandles.class.getMethod("lookup").invoke(null)).lookupClass());
        WITH_CLASSES.forEach(f -> System.out.println(f + " " + f.getDeclaringClass() + " " + f.getMethodType() + " " + f.getByteCodeIndex() + " " + f.isNativeMethod()));
        System.out.println(WITH_CLASSES.<List<String>>walk(outer -> outer.map(f -> f.getMethodName() + names().get(0)).toList()));
        System.out.println(Arrays.toString(new Refilled().getStackTrace()));
        try { WITH_CLASSES.getCallerClass(); } catch (IllegalCallerException e) { System.out.println("main has no caller"); }
        try { new Object().notify(); } catch (IllegalMonitorStateException e) { System.out.println(e + " " + Arrays.toString(e.getStackTrace())); }
        try { System.arraycopy(args, 0, args, 0, -1); } catch (RuntimeException e) { System.out.println(Arrays.toString(e.getStackTrace())); }
        try { List.of().get(0); } catch (RuntimeException e) { System.out.println(e.getStackTrace()[0].getModuleName()); }
    }
}
