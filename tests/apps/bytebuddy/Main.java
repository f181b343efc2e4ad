// Makes subclasses that intercept, advise and replace methods, and runs them through code that has only seen the base.
import static net.bytebuddy.matcher.ElementMatchers.isDeclaredBy;
import static net.bytebuddy.matcher.ElementMatchers.named;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.description.modifier.Visibility;
import net.bytebuddy.dynamic.DynamicType;
import net.bytebuddy.dynamic.loading.ClassLoadingStrategy;
import net.bytebuddy.implementation.ExceptionMethod;
import net.bytebuddy.implementation.FieldAccessor;
import net.bytebuddy.implementation.FixedValue;
import net.bytebuddy.implementation.MethodDelegation;
import net.bytebuddy.implementation.bind.annotation.Origin;
import net.bytebuddy.implementation.bind.annotation.RuntimeType;
import net.bytebuddy.implementation.bind.annotation.SuperCall;

public class Main {
    public static class Tariff {
        public int rate() { return 3; }
        public long charge(int units) { return (long) units * rate(); }
        int surcharge() { return 0; }
    }

    public interface Labelled {
        String getLabel();
        void setLabel(String label);
    }

    public static class Recorder {
        final Map<String, Integer> calls = new TreeMap<>();

        @RuntimeType
        public Object intercept(@Origin Method method, @SuperCall Callable<?> original) throws Exception {
            calls.merge(method.getName(), 1, Integer::sum);
            return original.call();
        }
    }

    public static class Doubling {
        @Advice.OnMethodExit
        static void exit(@Advice.Return(readOnly = false) long charge) { charge *= 2; }
    }

    static long bill(Tariff tariff, int customers) {
        long total = 0;
        for (int i = 0; i < customers; i++) total += tariff.charge(i % 100) + tariff.surcharge();
        return total;
    }

    static <T> T create(DynamicType.Builder<? extends T> builder) throws ReflectiveOperationException {
        return builder.make().load(Main.class.getClassLoader()).getLoaded().getConstructor().newInstance();
    }

    public static void main(String[] args) throws Exception {
        ByteBuddy buddy = new ByteBuddy();
        System.out.println("plain " + bill(new Tariff(), 100_000));

        long total = 0;
        for (int rate = 1; rate <= 40; rate++) {
            total += bill(create(buddy.subclass(Tariff.class).method(named("rate")).intercept(FixedValue.value(rate))), 2_000);
        }
        System.out.println("fixed rates " + total);

        Recorder recorder = new Recorder();
        Tariff recorded = create(buddy.subclass(Tariff.class).method(isDeclaredBy(Tariff.class)).intercept(MethodDelegation.to(recorder)));
        System.out.println("recorded " + bill(recorded, 50_000) + " " + recorder.calls);
        System.out.println("advised " + bill(create(buddy.subclass(Tariff.class).method(named("charge")).intercept(Advice.to(Doubling.class))), 50_000));

        Tariff neighbour = buddy.subclass(Tariff.class).name("Neighbour").method(named("surcharge")).intercept(FixedValue.value(5)).make()
            .load(Main.class.getClassLoader(), ClassLoadingStrategy.UsingLookup.of(MethodHandles.lookup())).getLoaded().getConstructor().newInstance();
        System.out.println("same package " + bill(neighbour, 1_000));

        Object bean = create(buddy.subclass(ArrayList.class).name("beans.Basket").implement(Labelled.class, Supplier.class)
            .defineField("label", String.class, Visibility.PRIVATE)
            .method(isDeclaredBy(Labelled.class)).intercept(FieldAccessor.ofBeanProperty())
            .method(isDeclaredBy(Supplier.class)).intercept(FixedValue.value("supplied")));
        ((Labelled) bean).setLabel("fruit");
        System.out.println(((Labelled) bean).getLabel() + " " + ((Supplier<?>) bean).get() + " " + ((List<?>) bean).size());

        try {
            bill(create(buddy.subclass(Tariff.class).name("Broken").method(named("rate")).intercept(ExceptionMethod.throwing(IllegalStateException.class, "no rate"))), 1);
        } catch (IllegalStateException e) {
            System.out.println(e + " at " + List.of(e.getStackTrace()));
        }
    }
}
