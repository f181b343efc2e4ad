import com.google.common.collect.testing.TestsForListsInJavaUtil;
import com.google.common.collect.testing.TestsForMapsInJavaUtil;
import com.google.common.collect.testing.TestsForQueuesInJavaUtil;
import com.google.common.collect.testing.TestsForSetsInJavaUtil;
import java.io.BufferedOutputStream;
import java.io.PrintStream;
import java.util.Collections;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestSuite;

/**
 * Runs guava-testlib's suites over the JDK's collections and Guava's, and reports as SuiteRunner does.
 *
 * <p>There are several hundred thousand tests, which the JUnit Platform would spend most of the time naming.
 * Here a test's identifier is the name of its collection and its place in the order.
 */
public class CollectionSuites {
    private static final PrintStream REPORT = new PrintStream(new BufferedOutputStream(System.out));
    private static int count;

    private static void run(Test test, String name) {
        if (test instanceof TestSuite suite) {
            Collections.list(suite.tests()).forEach(part -> run(part, name));
            return;
        }
        String failure = "";
        try {
            ((TestCase) test).runBare();
        } catch (Throwable e) {
            failure = (test + ": " + e).replaceAll("[^ -~]", "?");
        }
        REPORT.println((failure.isEmpty() ? "SUCCESSFUL" : "FAILED") + "\t" + name + "/" + ++count + "\t" + failure);
    }

    private static void runParts(Test all) {
        for (Test part : Collections.list(((TestSuite) all).tests())) {
            run(part, ((TestSuite) part).getName());
        }
    }

    public static void main(String[] args) {
        runParts(TestsForListsInJavaUtil.suite());
        runParts(TestsForQueuesInJavaUtil.suite());
        runParts(TestsForSetsInJavaUtil.suite());
        runParts(TestsForMapsInJavaUtil.suite());
        runParts(GuavaCollections.suite());
        REPORT.flush();
    }
}
