// Scoped values nest, stay with their thread, and survive exceptions and stack overflows.
public class ScopedBindings {
    static final ScopedValue<String> USER = ScopedValue.newInstance();

    static void rebindForever() { ScopedValue.where(USER, "deep").run(ScopedBindings::rebindForever); }

    public static void main(String[] args) throws Exception {
        ScopedValue.where(USER, "outer").call(() -> {
            ScopedValue.where(USER, "inner").run(() -> System.out.println(USER.get()));
            Thread.startVirtualThread(() -> System.out.println(USER.orElse("unbound"))).join();
            try { rebindForever(); } catch (StackOverflowError e) { System.out.println(USER.get()); }
            return null;
        });
        System.out.println(USER.isBound());
    }
}
