// A class of the jar that seals its package.
package vault;

public class Insider {
    public static class Colleague {}
}
