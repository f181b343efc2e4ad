// What java.lang.Class says of every kind of class, and the names that forName accepts.
import java.io.Serializable;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

public class ClassQueries {
    private static final class Hidden { }
    protected abstract class Inner { }
    sealed interface Shape permits Circle, Square { }
    record Circle(double radius, List<String> tags) implements Shape { }
    enum Square implements Shape { SMALL { }, LARGE }
    @interface Marker { }
    interface Saved extends Runnable, Serializable { }
    static final Object IN_INITIALISER = new Object() { };

    static void describe(Class<?> c) {
        show(c.getTypeName(), () -> Arrays.asList(c.getSimpleName(), c.getCanonicalName(), Integer.toHexString(c.getModifiers()), c.getSuperclass(),
            Arrays.toString(c.getInterfaces()), c.getDeclaringClass(), c.getEnclosingClass(), c.getEnclosingMethod(), c.getNestHost(),
            c.getPackageName(), c.getModule().getName(), c.getClassLoader() == null, c.descriptorString(), c.isSealed(), c.isRecord(), c.isEnum(),
            Arrays.toString(c.getPermittedSubclasses()), Arrays.toString(c.getRecordComponents()), c.getSigners(), c.desiredAssertionStatus()));
    }

    public static void main(String[] args) throws Throwable {
        class Local { }
        List<Class<?>> classes = List.of(int.class, void.class, int[][].class, Object.class, Object[].class, Hidden.class, Hidden[].class, Inner.class,
            Shape.class, Shape[].class, Circle.class, Square.class, Square.SMALL.getClass(), Marker.class, Local.class, IN_INITIALISER.getClass(),
            Map.Entry.class, java.sql.Date.class, Serializable.class, Cloneable[].class);
        classes.forEach(ClassQueries::describe);
        for (Class<?> to : classes) {
            StringBuilder row = new StringBuilder();
            for (Class<?> from : classes) row.append(to.isAssignableFrom(from) ? 'x' : '.');
            System.out.println(row);
        }
        show("members", () -> Arrays.stream(ClassQueries.class.getDeclaredClasses()).map(Class::getSimpleName).sorted().toList());
        show("nest", () -> Arrays.stream(Local.class.getNestMembers()).map(Class::getName).sorted().toList());
        show("of an array", () -> int[].class.getDeclaredMethods().length + " " + int[].class.getFields().length + " " + int[].class.getMethods().length);
        show("of a primitive", () -> int.class.getDeclaredConstructors().length + " " + int.class.getAnnotations().length + " " + int.class.getDeclaredClasses().length);

        int captured = args.length;
        for (Object lambda : List.<Object>of((IntSupplier) () -> captured, (Saved) () -> { }, (Runnable & Serializable) () -> { })) {
            Class<?> c = lambda.getClass();
            show("lambda", () -> List.of(c.isHidden(), c.isSynthetic(), c.isAnonymousClass(), c.getModifiers(), c.getNestHost(), Arrays.toString(c.getInterfaces()),
                c.getName().replaceAll("\\$\\d+", "\\$N"), Arrays.stream(c.getDeclaredFields()).map(Field::getName).toList(),
                Arrays.stream(c.getDeclaredMethods()).map(Method::getName).sorted().toList(), c.getProtectionDomain() == ClassQueries.class.getProtectionDomain()));
        }

        for (String name : List.of("[I", "[[Ljava.lang.String;", "[V", "[L;", "[Ljava.lang.String", "[LNope;", "[", "[II", "I", "int", "", "java/lang/String",
                "java.lang.Nope", "java..lang.String", ".ClassQueries", "ClassQueries.", "Ljava.lang.String;", "classqueries", "java.sql.Date", "ClassQueries", "caf\u00e9\0")) {
            show("forName " + name.replaceAll("[^ -~]", "?"), () -> {
                try { return Class.forName(name); } catch (ClassNotFoundException e) { return "not found " + e.getMessage().replaceAll("[^ -~]", "?"); }
            });
        }
        show("boot has no java.sql", () -> Class.forName("java.sql.Date", false, null));
        show("platform has no application", () -> Class.forName("ClassQueries", false, ClassLoader.getPlatformClassLoader()));
        show("in a module", () -> Class.forName(Object.class.getModule(), "java.util.List") + " " + Class.forName(Object.class.getModule(), "java.sql.Date"));
        show("cast", () -> (java.sql.Date) (Object) new Hidden[0]);
        show("cast within a module", () -> (String) (Object) new int[0]);
    }

    interface Action { Object run() throws Throwable; }

    static void show(String label, Action action) {
        String outcome;
        try {
            outcome = String.valueOf(action.run());
        } catch (Throwable e) {
            outcome = "threw " + e + (e.getCause() == null ? "" : ", caused by " + e.getCause());
        }
        System.out.println(label + ": " + outcome.replaceAll("(@|/)(0x)?[0-9a-f]{4,}", "$1ID"));
    }
}
