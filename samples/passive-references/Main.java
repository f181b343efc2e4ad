/**
 * Ways to mention a class without initialising it (JLS 12.4.1).
 *
 * <p>A line that starts with "initialising" appears only where a class is actively used.
 */
public class Main {
    static class Parent {
        static int counter = 7;

        static {
            System.out.println("  initialising Parent");
        }
    }

    static class Child extends Parent {
        static final String GREETING = "a compile-time constant";

        static {
            System.out.println("  initialising Child");
        }

        static void touch() {}
    }

    public static void main(String[] args) throws ClassNotFoundException {
        System.out.println("A constant: " + Child.GREETING);
        System.out.println("An array: " + new Child[3].length + " elements");
        System.out.println("A class literal: " + Child.class.getName());
        System.out.println("A type test: " + ((Object) "text" instanceof Child));

        Class<?> loaded = Class.forName("Main$Child", false, Main.class.getClassLoader());
        System.out.println("Loading without initialising: " + loaded.getSimpleName());

        System.out.println("A static field that Child inherits initialises only the class that declares it:");
        System.out.println("  Child.counter = " + Child.counter);

        System.out.println("Calling a static method is an active use:");
        Child.touch();
    }
}
