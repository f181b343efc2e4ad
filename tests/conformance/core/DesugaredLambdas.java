// Lambdas and method references: every adaptation, bridges, markers, serialisation and what reflection sees.
import java.io.*;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

public class DesugaredLambdas extends ArrayList<String> {
    interface Marker {}
    interface Source<T> { T get(); }
    interface TextSource { String get(); }
    interface Both extends Source<String>, TextSource {}
    interface Stored<T> extends Supplier<T>, Serializable {}
    interface Widens { double apply(byte b, char c, int i, long j, float f); }
    interface Greeter {
        private String secret() { return "private interface method"; }
        static String plain() { return "static interface method"; }
        default Supplier<String> greet() { return this::secret; }
    }

    static long sum(short s, long c, float i, double j, double f) { return (long) (s + c + i + j + f); }
    static <T> T same(T value) { return value; }
    static String join(String first, Object... rest) { return first + Arrays.toString(rest); }
    private String hidden() { return "private method"; }
    @Override public String toString() { return "overridden"; }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static void adaptations() {
        show("widening", () -> ((Widens) DesugaredLambdas::sum).apply((byte) -1, 'a', 3, 1L << 40, 2.5f));
        show("unbox and widen", () -> ((Function<Integer, String>) Long::toBinaryString).apply(-1));
        show("char to int", () -> ((Function<Character, String>) Integer::toHexString).apply('\uffff'));
        show("box to Object", () -> ((IntFunction<String>) Objects::toString).apply(7));
        show("generic result", () -> ((ToLongFunction<Integer>) DesugaredLambdas::same).applyAsLong(9));
        show("generic char result", () -> ((ToIntFunction<Character>) DesugaredLambdas::same).applyAsInt('x'));
        show("null unboxed", () -> ((ToIntFunction<Integer>) DesugaredLambdas::same).applyAsInt(null));
        show("result dropped", () -> { ((LongConsumer) Math::abs).accept(3); return "done"; });
        show("raw argument", () -> ((Function) (Function<String, Integer>) String::length).apply(1));
        show("varargs", () -> ((BiFunction<String, Integer, String>) DesugaredLambdas::join).apply("a", 1));
        show("constructor", () -> ((Function<String, StringBuilder>) StringBuilder::new).apply("made"));
        show("array", () -> ((UnaryOperator<int[]>) int[]::clone).apply(((IntFunction<int[]>) int[]::new).apply(3)).length);
        show("null receiver", () -> { String none = null; return (IntSupplier) none::length; });
    }

    void access() {
        show("super", super::toString);
        show("private", this::hidden);
        show("protected", () -> { add("x"); ((BiConsumer<Integer, Integer>) this::removeRange).accept(0, 1); return size(); });
        show("interface", () -> new Greeter() {}.greet().get() + ", " + ((Supplier<String>) Greeter::plain).get());
        show("caller", () -> ((Supplier<MethodHandles.Lookup>) MethodHandles::lookup).get().lookupClass().getNestHost());
        show("caller's loader", () -> ((Loader) Class::forName).load("DesugaredLambdas$Marker"));
    }

    interface Loader { Class<?> load(String name) throws Exception; }

    static Runnable constant() { return DesugaredLambdas::adaptations; }

    static void shapes() throws Exception {
        Both both = () -> "bridged";
        show("bridges", () -> ((Source<String>) both).get() + ((TextSource) both).get());
        Runnable first = DesugaredLambdas::adaptations, second = DesugaredLambdas::adaptations;
        show("identity", () -> (constant() == constant()) + " " + (first == second) + " " + (first.getClass() == second.getClass()));
        long j = 1L << 50;
        String text = "captured";
        Stored<String> stored = () -> text + j;
        describe(first);
        describe(stored);
        describe((Runnable & Marker & Serializable) () -> {});

        Method writeReplace = stored.getClass().getDeclaredMethod("writeReplace");
        writeReplace.setAccessible(true);
        System.out.println(((SerializedLambda) writeReplace.invoke(stored)).toString().replaceAll("lambda\\$[^:]*", "lambda"));
        show("serialised", () -> copy(stored).get());
        show("serialised reference", () -> copy((Stored<Integer>) text::length).get());
        show("serialised comparator", () -> copy(Comparator.<String>naturalOrder().thenComparing(Comparator.reverseOrder())).compare("a", "b"));
        show("not serialisable", () -> copy(first));
    }

    static void describe(Object lambda) {
        Class<?> c = lambda.getClass();
        System.out.println(c.getName().startsWith("DesugaredLambdas$$Lambda") + " " + c.getName().contains("/") + " " + c.isHidden() + " "
                + c.isSynthetic() + " " + c.isAnonymousClass() + " " + Modifier.toString(c.getModifiers()) + " " + c.getNestHost() + " "
                + Arrays.toString(c.getInterfaces()) + " " + Arrays.stream(c.getDeclaredFields()).map(Field::getName).toList() + " "
                + Arrays.stream(c.getDeclaredMethods()).map(Method::getName).sorted().toList());
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(T value) throws Exception {
        var bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(value);
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    static void show(String label, java.util.concurrent.Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (Exception e) {
            System.out.println(label + " threw " + e.getClass().getName());
        }
    }

    public static void main(String[] args) throws Exception {
        adaptations();
        new DesugaredLambdas().access();
        shapes();
    }
}
