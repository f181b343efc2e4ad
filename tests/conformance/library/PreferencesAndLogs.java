// java.util.prefs on disk, and java.util.logging's file handler.
// options: -Djava.util.prefs.userRoot=.
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.logging.*;
import java.util.prefs.*;
import java.util.stream.*;

public class PreferencesAndLogs {
    public static void main(String[] args) throws Exception {
        Preferences node = Preferences.userRoot().node("app/window");
        node.putInt("width", 640);
        node.put("title", "caf\u00e9 <1>");
        node.flush();
        print(Files.readString(Path.of(".java/.userPrefs/app/window/prefs.xml")));
        ByteArrayOutputStream exported = new ByteArrayOutputStream();
        node.parent().exportSubtree(exported);
        node.removeNode();
        Preferences.userRoot().sync();
        print(Preferences.userRoot().nodeExists("app/window"));
        Preferences.importPreferences(new ByteArrayInputStream(exported.toByteArray()));
        print(Preferences.userRoot().node("app/window").getInt("width", 0));

        Logger logger = Logger.getLogger("app");
        logger.setUseParentHandlers(false);
        FileHandler handler = new FileHandler("app%u.%g.log", 100, 2), second = new FileHandler("app%u.%g.log");
        handler.setFormatter(new java.util.logging.Formatter() {
            @Override public String format(LogRecord record) {
                return record.getLevel() + " " + record.getSourceMethodName() + " " + formatMessage(record) + "\n";
            }
        });
        logger.addHandler(handler);
        for (int i = 0; i < 12; i++) logger.log(Level.WARNING, "message {0}", i);
        handler.close();
        second.close();
        print(new TreeSet<>(Arrays.asList(new File(".").list())), Files.readAllLines(Path.of("app0.1.log")));
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
