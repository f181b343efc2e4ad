// Signals reach Java handlers, reserved ones are refused, and SIGTERM runs shutdown hooks.
import java.util.concurrent.*;
import sun.misc.*;

public class SignalHandlers {
    public static void main(String[] args) throws Exception {
        BlockingQueue<String> seen = new LinkedBlockingQueue<>();
        SignalHandler handler = s -> seen.add(s + " " + s.getNumber() + " " + Thread.currentThread().getName() + " " + Thread.currentThread().isDaemon());
        Signal resize = new Signal("WINCH");
        System.out.println(Signal.handle(resize, handler) == SignalHandler.SIG_DFL);
        Signal.raise(resize);
        System.out.println(seen.take());
        System.out.println(Signal.handle(resize, SignalHandler.SIG_IGN) == handler);
        System.out.println(Signal.handle(resize, SignalHandler.SIG_DFL) == SignalHandler.SIG_IGN);
        for (String name : new String[] {"KILL", "QUIT", "NONE", ""}) {
            try { Signal.handle(new Signal(name), handler); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        Signal.raise(new Signal("TERM"));
        Thread.sleep(100_000);
    }
}
