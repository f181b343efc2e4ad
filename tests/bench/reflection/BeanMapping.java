// Copying objects as a mapper does: by name, Constructor.newInstance, and Field.get and set.
import java.lang.reflect.Field;

public class BeanMapping {
    static class Order {
        int id;
        long placed;
        double total = 1.5;
        String customer = "Ada";
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        int rounds = args.length > 0 && args[0].equals("large") ? 3_000_000 : 100_000;
        Field[] fields = Order.class.getDeclaredFields();
        for (Field field : fields) field.setAccessible(true);
        Order order = new Order();
        long checksum = 0;
        for (int i = 0; i < rounds; i++) {
            Order copy = (Order) Class.forName("BeanMapping$Order").getDeclaredConstructor().newInstance();
            order.id = i;
            for (Field field : fields) field.set(copy, field.get(order));
            checksum += copy.id + copy.customer.length();
            order = copy;
        }
        System.out.println(checksum);
    }
}
