// Nested guards, with each test passing and failing, and results that are constants, arguments, casts and arrays.
import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.util.*;

public class Guards {
    static boolean hasBit(int bit, int x) { return (x >> bit & 1) != 0; }
    static Object named(String name, int x) { System.out.print(name + " "); return x % 3 == 0 ? (Object) x : name; }

    static MethodHandle guard(int bit, MethodHandle target, MethodHandle fallback) throws Exception {
        MethodHandle test = lookup().findStatic(Guards.class, "hasBit", methodType(boolean.class, int.class, int.class));
        return guardWithTest(insertArguments(test, 0, bit), target, fallback);
    }

    static MethodHandle leaf(String name) throws Exception {
        return lookup().findStatic(Guards.class, "named", methodType(Object.class, String.class, int.class)).bindTo(name);
    }

    public static void main(String[] args) throws Throwable {
        MethodType type = methodType(Object.class, int.class);
        MethodHandle length = lookup().findVirtual(String.class, "length", methodType(int.class)).asType(methodType(Object.class, Object.class));
        List<MethodHandle> targets = List.of(
            leaf("plain"),
            dropArguments(constant(Object.class, "constant"), 0, int.class),
            identity(int.class).asType(type),
            leaf("cast").asType(methodType(String.class, int.class)).asType(type),
            identity(Object[].class).asCollector(Object[].class, 1).asType(type),
            filterReturnValue(dropArguments(constant(Object.class, null), 0, int.class), length));
        for (MethodHandle target : targets) {
            MethodHandle nested = guard(0, guard(1, target, leaf("inner")), guard(2, leaf("other"), target));
            for (MethodHandle handle : List.of(nested, filterReturnValue(nested, length), nested.asType(methodType(void.class, int.class)))) {
                for (int x = 0; x < 8; x++) {
                    try {
                        System.out.println(Arrays.deepToString(new Object[] {handle.invoke(x)}));
                    } catch (ClassCastException | NullPointerException e) {
                        System.out.println(e.getClass());
                    }
                }
            }
        }
    }
}
