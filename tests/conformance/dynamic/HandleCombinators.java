// Every combinator of MethodHandles, with the conversions and the failures of each kind of call.
import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.util.*;
import java.util.function.*;

public class HandleCombinators {
    interface Action { Object run() throws Throwable; }
    interface Greeter { default String greet() { return "default"; } private String secret() { return "secret"; } }
    static class Base { String name() { return "base"; } }
    static abstract class Partial { Partial() {} abstract void missing(); }
    static class Derived extends Base implements Greeter {
        static long total;
        volatile byte small = -3;
        Object held = "held";
        @Override String name() { return "derived"; }
        static Lookup inside() { return lookup(); }
    }
    static class Late {
        static { System.out.println("Late initialised"); }
        static int value() { return 7; }
    }

    static void show(String label, Action action) {
        try {
            System.out.println(label + " = " + Arrays.deepToString(new Object[] {action.run()}));
        } catch (Throwable e) {
            System.out.println(label + " threw " + e.toString().replaceAll("@\\p{XDigit}+", ""));
        }
    }

    static String mix(byte b, long j, float f, char c, double d, boolean z) { return b + " " + j + " " + f + " " + c + " " + d + " " + z; }
    static int add(int a, int b) { return a + b; }
    static int divide(int a, int b) { return a / b; }
    static boolean below(int a, int b) { return a < b; }
    static int recover(ArithmeticException e, int a) { return -a; }
    static int after(Throwable t, int result, int a) { System.out.println("finally " + t + " " + result + " " + a); return result + 100; }
    static void afterVoid(Throwable t) { System.out.println("finally " + t); }
    static String trace() { return Arrays.stream(new Throwable().getStackTrace()).map(StackTraceElement::getMethodName).limit(2).toList().toString(); }

    static MethodHandle own(String name) throws ReflectiveOperationException {
        return lookup().unreflect(Arrays.stream(HandleCombinators.class.getDeclaredMethods()).filter(m -> m.getName().equals(name)).findFirst().orElseThrow());
    }

    static void direct() throws Throwable {
        Lookup lookup = lookup();
        MethodType string = methodType(String.class);
        show("virtual", () -> (String) lookup.findVirtual(Base.class, "name", string).invokeExact((Base) new Derived()));
        show("special", () -> Derived.inside().findSpecial(Base.class, "name", string, Derived.class).invoke(new Derived()));
        show("default", () -> lookup.findVirtual(Derived.class, "greet", string).invoke(new Derived()));
        show("private", () -> lookup.findVirtual(Greeter.class, "secret", string).invoke(new Derived()));
        show("Object's through an interface", () -> lookup.findVirtual(Runnable.class, "toString", string).invoke(new Thread("t") { public String toString() { return "t"; } }));
        show("not an implementer", () -> explicitCastArguments(lookup.findVirtual(Greeter.class, "greet", string), methodType(String.class, Object.class)).invoke("text"));
        show("null receiver", () -> { try { return lookup.findVirtual(Base.class, "name", string).invoke(null); } catch (NullPointerException e) { return "NPE"; } });
        show("clone", () -> lookup.findVirtual(int[].class, "clone", methodType(Object.class)).invoke(new int[] {1, 2}));
        show("constructor", () -> lookup.findConstructor(StringBuilder.class, methodType(void.class, String.class)).invoke("made"));
        show("abstract constructor", () -> lookup.findConstructor(Partial.class, methodType(void.class)).invoke());
        show("field", () -> lookup.findGetter(Derived.class, "small", byte.class).invoke(new Derived()));
        MethodHandle held = lookup.findGetter(Derived.class, "held", Object.class);
        show("reference field", () -> (String) held.invoke(new Derived()));
        show("reference field, miscast", () -> (Number) held.invoke(new Derived()));
        show("reference field of null", () -> { try { return held.invoke(null); } catch (NullPointerException e) { return "NPE"; } });
        show("static field", () -> { lookup.findStaticSetter(Derived.class, "total", long.class).invoke(5); return Derived.total; });
        MethodHandle late = lookup.findStatic(Late.class, "value", methodType(int.class));
        System.out.println("found");
        show("initialises on use", () -> (int) late.invokeExact());
        show("caller sensitive", () -> lookup.findStatic(MethodHandles.class, "lookup", methodType(Lookup.class)).invoke().toString().startsWith("HandleCombinators"));
        show("reveal", () -> lookup.revealDirect(lookup.findVirtual(Derived.class, "greet", string)));
        show("reflect", () -> reflectAs(java.lang.reflect.Method.class, own("add")));
        show("absent", () -> lookup.findVirtual(Base.class, "other", string));
        show("absent field", () -> lookup.findGetter(Base.class, "other", int.class));
        show("not static", () -> lookup.findStatic(Base.class, "name", string));
        show("static", () -> lookup.findVirtual(Late.class, "value", methodType(int.class)));
        show("inaccessible", () -> lookup.findVirtual(String.class, "coder", methodType(byte.class)));
        show("no frames of its own", () -> dropArguments(own("trace"), 0, int.class).invoke(1).toString().replaceAll("\\$\\d+", ""));
    }

    static void conversions() throws Throwable {
        MethodHandle mix = own("mix"), add = own("add");
        show("exact", () -> (String) mix.invokeExact((byte) -1, 1L << 40, 0.5f, 'x', -0.0, true));
        show("widened", () -> mix.invoke((byte) 1, 2, 3L, 'y', 4f, Boolean.FALSE));
        show("narrowed", () -> explicitCastArguments(mix, methodType(String.class, int.class, double.class, double.class, long.class, char.class, int.class)).invoke(200, 1e30, 1e-60, 65 + (1L << 32), 'a', 2));
        show("wrong type", () -> (long) add.invokeExact(1, 2));
        show("wrong arity", () -> add.invoke(1));
        show("wrong box", () -> add.invoke((Object) "1", 2));
        show("wrong class", () -> identity(String.class).invoke((Object) 1));
        show("with a list", () -> add.invokeWithArguments(List.of(3, 4)));
        show("varargs", () -> lookup().findStatic(String.class, "format", methodType(String.class, String.class, Object[].class)).invoke("%s-%d", "a", 1));
        show("spread", () -> add.asSpreader(int[].class, 2).invoke(new int[] {5, 6}));
        show("spread short", () -> add.asSpreader(int[].class, 2).invoke(new int[] {5}));
        show("collect", () -> identity(double[].class).asCollector(double[].class, 3).invoke(1, 2f, 3L));
        show("many", () -> identity(Object[].class).asCollector(Object[].class, 250).invokeWithArguments(Collections.nCopies(250, 1)) instanceof Object[] a ? a.length : -1);
        show("bound", () -> insertArguments(mix, 0, (byte) 9, 8L, 7f, 'z', 6d).invoke(true));
        show("invokers", () -> exactInvoker(add.type()).invoke(add, 1, 2) + " " + invoker(methodType(Object.class, Object.class, Object.class)).invoke(add, 3, 4)
            + " " + spreadInvoker(add.type(), 1).invoke(add, 5, new Object[] {6}));
        show("invoke itself", () -> lookup().findVirtual(MethodHandle.class, "invokeExact", add.type()).invoke(add, 7, 8));
    }

    static void combinators() throws Throwable {
        MethodHandle add = own("add"), divide = own("divide"), twice = permuteArguments(add, methodType(int.class, int.class), 0, 0);
        show("filter", () -> filterReturnValue(filterArguments(divide, 0, twice, null), twice).invoke(9, 2));
        show("fold", () -> foldArguments(divide, twice).invoke(9));
        show("collect", () -> collectArguments(divide, 1, add).invoke(20, 2, 3));
        MethodHandle guarded = guardWithTest(own("below"), add, divide);
        show("guard", () -> { int sum = 0; for (int i = 1; i < 1000; i++) sum += (int) guarded.invokeExact(i, 40); return sum; });
        MethodHandle caught = catchException(divide, ArithmeticException.class, own("recover"));
        show("catch", () -> caught.invoke(8, 2) + " " + caught.invoke(8, 0));
        show("not caught", () -> catchException(throwException(int.class, Error.class), ArithmeticException.class, insertArguments(own("recover"), 1, 1)).invoke(new Error("through")));
        show("finally", () -> tryFinally(divide, own("after")).invoke(8, 2));
        show("finally throws", () -> tryFinally(divide, own("after")).invoke(8, 0));
        show("finally void", () -> tryFinally(dropReturn(divide), own("afterVoid")).invoke(8, 2));
        show("counted loop", () -> countedLoop(constant(int.class, 10), zero(int.class), add).invoke());
        show("while loop", () -> whileLoop(constant(int.class, 1), insertArguments(own("below"), 1, 1000), twice).invoke());
        show("iterated loop", () -> iteratedLoop(null, null, dropArguments(add, 2, List.class)).invoke(List.of(1, 2, 3)));
        MethodHandle table = tableSwitch(identity(int.class), twice, dropArguments(constant(int.class, 50), 0, int.class));
        show("switch", () -> table.invoke(0) + " " + table.invoke(1) + " " + table.invoke(9));
        show("empty", () -> empty(methodType(double.class, int.class)).invoke(1) + " " + zero(String.class).invoke());
        show("arrays", () -> {
            String[] array = (String[]) arrayConstructor(String[].class).invokeExact(2);
            arrayElementSetter(String[].class).invokeExact(array, 1, "set");
            return arrayElementGetter(String[].class).invoke(array, 1) + " " + arrayLength(String[].class).invoke(array);
        });
        show("out of bounds", () -> arrayElementGetter(long[].class).invoke(new long[1], 1));
        show("deep", () -> { MethodHandle h = identity(int.class); for (int i = 0; i < 500; i++) h = filterReturnValue(h, insertArguments(add, 0, i)); return h.invoke(0); });
    }

    static void callSites() throws Throwable {
        for (CallSite site : List.of(new MutableCallSite(methodType(int.class)), new VolatileCallSite(methodType(int.class)))) {
            MethodHandle invoker = site.dynamicInvoker();
            show("unset", () -> invoker.invoke());
            show("retargeted", () -> { int sum = 0; for (int i = 0; i < 300; i++) { site.setTarget(constant(int.class, i)); sum += (int) invoker.invokeExact(); } return sum; });
            site.setTarget(invoker);
            show("its own target", () -> invoker.invoke());
        }
        SwitchPoint point = new SwitchPoint();
        MethodHandle switched = point.guardWithTest(constant(String.class, "before"), constant(String.class, "after"));
        show("valid", () -> switched.invoke());
        SwitchPoint.invalidateAll(new SwitchPoint[] {point});
        show("invalid", () -> switched.invoke());
        MethodHandle add = own("add");
        show("metafactory", () -> ((IntUnaryOperator) LambdaMetafactory.metafactory(lookup(), "applyAsInt", methodType(IntUnaryOperator.class, int.class),
            methodType(int.class, int.class), add, methodType(int.class, int.class)).getTarget().invokeExact(40)).applyAsInt(2));
        show("concatenation", () -> StringConcatFactory.makeConcatWithConstants(lookup(), "join", methodType(String.class, long.class, Object.class, char.class), "<\1|\1|\2\1>", "k")
            .getTarget().invoke(-5L, null, '\u20ac').hashCode());
        show("proxy", () -> MethodHandleProxies.asInterfaceInstance(IntBinaryOperator.class, add).applyAsInt(1, 2));
    }

    public static void main(String[] args) throws Throwable {
        direct();
        conversions();
        combinators();
        callSites();
    }
}
