// Starting, redirecting, describing and ending processes.
import java.io.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class ChildProcesses {
    static ProcessBuilder shell(String script) {
        return new ProcessBuilder("sh", "-c", script);
    }

    static String output(ProcessBuilder builder) throws Exception {
        Process process = builder.start();
        return new String(process.getInputStream().readAllBytes()).strip() + " exit " + process.waitFor();
    }

    public static void main(String[] args) throws Exception {
        print(output(shell("echo out; echo err >&2; exit 200").redirectErrorStream(true)));
        print(output(new ProcessBuilder("printf", "[%s]", "", "a b", "caf\u00e9", "$HOME")));
        print(output(shell("kill -9 $$")));
        ProcessBuilder changed = shell("echo $ONLY-$HOME; echo ${PWD##*/}").directory(Files.createDirectory(Path.of("inner")).toFile());
        changed.environment().clear();
        changed.environment().put("ONLY", "a=b");
        print(output(changed));

        File script = Files.writeString(Path.of("inner/script"), "echo no interpreter line $1").toFile();
        attempt("not executable", () -> output(new ProcessBuilder("inner/script")));
        script.setExecutable(true);
        print(output(new ProcessBuilder("./script", "here").directory(new File("inner"))));
        attempt("not found", () -> output(new ProcessBuilder("no-such-program")));
        attempt("no folder", () -> output(shell("true").directory(new File("missing"))));

        File log = new File("log");
        shell("cat").redirectInput(script).redirectOutput(log).start().waitFor();
        shell("echo ' and more'").redirectOutput(ProcessBuilder.Redirect.appendTo(log)).start().waitFor();
        print(Files.readString(log.toPath()).strip());
        shell("echo inherited").inheritIO().start().waitFor();
        List<Process> pipeline = ProcessBuilder.startPipeline(List.of(shell("cat"), new ProcessBuilder("sort")));
        try (Writer in = pipeline.get(0).outputWriter()) {
            in.write("b\nc\na\n");
        }
        print(pipeline.get(1).inputReader().lines().toList());
        try (var open = new FileInputStream(log)) {
            print("descriptors", output(new ProcessBuilder("ls", "-m", "/proc/self/fd")), open.read());
        }

        Process sleeper = new ProcessBuilder("sleep", "30").start();
        ProcessHandle self = ProcessHandle.current();
        ProcessHandle.Info info = sleeper.info();
        print(sleeper.isAlive(), sleeper.waitFor(20, TimeUnit.MILLISECONDS), info.command().get().endsWith("sleep"), Arrays.asList(info.arguments().get()));
        print(info.user().get().equals(System.getProperty("user.name")), Duration.between(info.startInstant().get(), Instant.now()).toHours(), info.totalCpuDuration().isPresent());
        print(sleeper.toHandle().parent().get().equals(self), self.children().anyMatch(sleeper.toHandle()::equals), ProcessHandle.of(Integer.MAX_VALUE));
        sleeper.destroy();
        print(sleeper.onExit().get().exitValue(), sleeper.toHandle().isAlive(), sleeper.toHandle().destroy());
    }

    /** Prints what an action returns or throws. */
    static void attempt(String label, Callable<?> action) {
        try {
            print(label, "=", action.call());
        } catch (Throwable e) {
            print(label, "threw", e);
        }
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
