// Warm Method.invoke, on methods that are not constants at the call site, as in a framework.
import java.lang.reflect.Method;

public class MethodInvoke {
    public static class Account {
        private int balance;
        private String owner = "nobody";

        public int getBalance() { return balance; }
        public void setBalance(int balance) { this.balance = balance; }
        public String getOwner() { return owner; }
        private void rename(String owner) { this.owner = owner; }
        public static long sum(long a, long b) { return a + b; }
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        int rounds = args.length > 0 && args[0].equals("large") ? 10_000_000 : 200_000;
        Method get = Account.class.getMethod("getBalance"), set = Account.class.getMethod("setBalance", int.class);
        Method owner = Account.class.getMethod("getOwner"), sum = Account.class.getMethod("sum", long.class, long.class);
        Method rename = Account.class.getDeclaredMethod("rename", String.class);
        rename.setAccessible(true);
        String[] names = {"Ada", "Grace", "Barbara", "Frances"};
        Account account = new Account();
        long checksum = 0;
        for (int i = 0; i < rounds; i++) {
            set.invoke(account, i & 1023);
            rename.invoke(account, names[i & 3]);
            checksum += (Integer) get.invoke(account) + ((String) owner.invoke(account)).length();
            checksum = (Long) sum.invoke(null, checksum, 1L);
        }
        System.out.println(checksum);
    }
}
