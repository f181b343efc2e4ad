// More interface methods than their cache has places for, and reflective calls of methods that no code calls.
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;

public class DispatchSlots {
    static class Base { public String unnamed() { return "base"; } }
    static class Derived extends Base { @Override public String unnamed() { return "derived"; } }
    static class Heir extends Derived {}

    static String exercise(Deque<Integer> d) {
        d.addFirst(1); d.addLast(2); d.offer(3); d.push(4); d.offerFirst(5); d.offerLast(6); d.add(7);
        return "" + d.peek() + d.peekLast() + d.getFirst() + d.getLast() + d.poll() + d.pollLast() + d.pop() + d.removeLast()
            + d.contains(2) + d.size() + d.isEmpty() + d.iterator().next() + d.descendingIterator().next() + d.element();
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Exception {
        for (Base receiver : List.of(new Heir(), new Derived(), new Base())) {
            System.out.println(Base.class.getMethod("unnamed").invoke(receiver));
        }
        // Each loader gets a proxy class, whose cache overlaps those of the others, and is reused once it unloads.
        Set<String> results = new TreeSet<>();
        for (int round = 0; round < 300; round++) {
            Deque<Integer> real = round % 3 == 0 ? new ArrayDeque<>() : round % 3 == 1 ? new LinkedList<>() : new ConcurrentLinkedDeque<>();
            Class<?>[] faces = round % 2 == 0 ? new Class<?>[] {Deque.class} : new Class<?>[] {Runnable.class, Deque.class};
            Object proxy = Proxy.newProxyInstance(new ClassLoader() {}, faces, (self, method, arguments) -> method.invoke(real, arguments));
            results.add(exercise((Deque<Integer>) proxy) + (proxy instanceof Runnable) + (proxy instanceof List));
            if (round % 100 == 99) System.gc();
        }
        System.out.println(results);
    }
}
