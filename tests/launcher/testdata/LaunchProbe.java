// Reports on its process, in the way that its first argument names.
import java.util.*;

public class LaunchProbe {
    static class NoMain { }
    static class Failing {
        static { if (true) throw new IllegalStateException("in clinit"); }
        public static void main(String[] args) { }
    }

    static int depth(int n) { try { return depth(n + 1); } catch (StackOverflowError e) { return n; } }

    static void awaitSignal() throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        System.out.println("ready");
        Thread.currentThread().join();
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "properties" -> Arrays.stream(args).skip(1).forEach(name -> System.out.println(System.getProperty(name)));
            case "arguments" -> Arrays.stream(args).skip(1).forEach(word -> System.out.println(word.codePoints().boxed().toList()));
            case "depth" -> System.out.println(depth(0));
            case "wait" -> awaitSignal();
            default -> throw new IllegalArgumentException(args[0]);
        }
    }
}
