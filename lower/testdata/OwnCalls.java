// An application's own methods are guarded and inlined outside loops, even if they call on. The JDK's string building is not.
public class OwnCalls {
    interface Sink { void accept(int x); }

    static class Counter implements Sink {
        int total;
        Runnable listener;

        @Override public void accept(int x) {
            total += x;
            listener.run();
        }
    }

    static void onlyImplementation(Sink sink) { sink.accept(3); }

    static void appendsInLoop(StringBuilder out, int n) {
        for (int i = 0; i < n; i++) out.append(i);
    }
}
