/**
 * The order in which classes are initialised (JVMS 5.5).
 *
 * <p>j2go runs no Java code at build time, so every line below is printed when the binary runs,
 * at the moment when HotSpot would print it.
 */
public class Main {
    static String trace(String step) {
        System.out.println("  " + step);
        return step;
    }

    /** Initialised with the classes that implement it, because it has a default method. */
    interface Named {
        String MARK = trace("Named: interface with a default method");

        default String name() {
            return getClass().getSimpleName();
        }
    }

    /** Left alone until one of its own fields is read. */
    interface Plain {
        String MARK = trace("Plain: interface without one");
    }

    static class Animal {
        static {
            trace("Animal: static block");
        }

        Animal() {
            trace("Animal: constructor");
        }
    }

    static class Dog extends Animal implements Named, Plain {
        static final String FIRST = trace("Dog: static field");

        static {
            trace("Dog: static block");
        }

        final String collar = trace("Dog: instance field");

        Dog() {
            trace("Dog: constructor");
        }
    }

    /** Hen and Egg need each other. The one that started first is seen half initialised. */
    static class Hen {
        static int eggs = Egg.hens + 1;
    }

    static class Egg {
        static int hens = Hen.eggs + 1;
    }

    static class Broken {
        static int port = Integer.parseInt("eighty");
    }

    public static void main(String[] args) {
        System.out.println("The first new Dog() initialises the superclass, then interfaces, then the class:");
        new Dog();

        System.out.println("The second runs only the constructors:");
        new Dog();

        System.out.println("Reading Plain.MARK:");
        String mark = Plain.MARK;

        System.out.println("In a cycle, the class that is under way shows its default values:");
        trace("Hen.eggs = " + Hen.eggs + ", Egg.hens = " + Egg.hens);

        System.out.println("An initialiser that fails is not tried again:");
        for (int attempt = 1; attempt <= 2; attempt++) {
            try {
                trace("port " + Broken.port);
            } catch (LinkageError e) {
                trace("attempt " + attempt + ": " + e.getClass().getSimpleName());
            }
        }
    }
}
