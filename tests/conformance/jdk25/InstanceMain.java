// The launcher takes an inherited instance main method that is not public and has no parameter.
public class InstanceMain implements InstanceMainGreeter {
    static { System.out.println("initialised"); }

    InstanceMain() { System.out.println("constructed"); }
}

interface InstanceMainGreeter {
    default void main() { IO.println("main of " + getClass().getName()); }
}
