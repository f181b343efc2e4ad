import static org.junit.platform.engine.discovery.ClassNameFilter.excludeClassNamePatterns;
import static org.junit.platform.engine.discovery.ClassNameFilter.includeClassNamePatterns;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs JUnit tests, and prints a line for each: its status, its identifier and any failure, between tabs.
 *
 * <p>The first argument is how the name of the jar with the tests ends. The second matches the names of the
 * test classes, and any others match classes to leave out. The property {@code only} narrows the choice further.
 */
public class SuiteRunner implements TestExecutionListener {
    private final PrintStream report = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (test.isTest() || result.getStatus() == TestExecutionResult.Status.FAILED) {
            String failure = result.getThrowable().map(SuiteRunner::describe).orElse("");
            report.println(result.getStatus() + "\t" + printable(test.getUniqueId()) + "\t" + printable(failure));
        }
        if (test.isContainer()) {
            report.flush();
        }
    }

    private static String describe(Throwable failure) {
        String text = failure.toString();
        String frames = Arrays.stream(failure.getStackTrace()).filter(frame -> !frame.getClassName().contains("junit"))
            .limit(4).map(String::valueOf).collect(Collectors.joining(" < "));
        return text.substring(0, Math.min(text.length(), 300)) + " at " + frames;
    }

    private static String printable(String text) {
        return text.chars().allMatch(c -> c >= ' ' && c <= '~') ? text : text.replaceAll("[^ -~]", "?");
    }

    public static void main(String[] args) {
        var jars = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.endsWith(args[0])).map(Path::of).collect(Collectors.toSet());
        var request = LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClasspathRoots(jars))
            .filters(includeClassNamePatterns(args[1]), includeClassNamePatterns(System.getProperty("only", ".*")))
            .configurationParameter("junit.jupiter.execution.timeout.default", "10 m");
        for (int i = 2; i < args.length; i++) {
            request.filters(excludeClassNamePatterns(args[i]));
        }
        PrintStream errors = System.err;
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace(errors);
            System.exit(1); // JUnit's own threads would keep the process alive
        });
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);

        SuiteRunner runner = new SuiteRunner();
        LauncherFactory.create().execute(request.build(), runner);
        runner.report.flush();
        System.exit(0); // some tests leave threads running
    }
}
