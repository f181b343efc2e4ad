// Classes of the same package as Insider, from another entry of the class path.
package vault;

public class Outsider {
    public static class Heir extends Insider {}
}
