// Reads a name and a password from the terminal.
import java.io.*;

public class Terminal {
    public static void main(String[] args) {
        Console console = System.console();
        String name = console.readLine("name: ");
        console.printf("%s has a password of %d characters%n", name, console.readPassword("password: ").length);
    }
}
