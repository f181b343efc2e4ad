// Tests of every kind that Jupiter has. One fails on purpose, so that the report of a failure is compared too.
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@TestMethodOrder(MethodOrderer.MethodName.class)
class FractionTest {
    record Fraction(BigInteger top, BigInteger bottom) {
        Fraction {
            if (bottom.signum() == 0) throw new ArithmeticException("no bottom");
            BigInteger common = top.gcd(bottom);
            top = top.divide(common);
            bottom = bottom.divide(common);
        }

        static Fraction of(long top, long bottom) { return new Fraction(BigInteger.valueOf(top), BigInteger.valueOf(bottom)); }
        static Fraction parse(String text) { return of(Long.parseLong(text.split("/")[0]), Long.parseLong(text.split("/")[1])); }
        Fraction plus(Fraction f) { return new Fraction(top.multiply(f.bottom).add(f.top.multiply(bottom)), bottom.multiply(f.bottom)); }
    }

    Fraction half;

    @BeforeEach void makeHalf() { half = Fraction.of(1, 2); }

    @Test void reduces() { assertAll(() -> assertEquals(half, Fraction.of(4, 8)), () -> assertNotEquals(half, Fraction.of(1, 3))); }

    @Test void refusesZero() { assertEquals("no bottom", assertThrows(ArithmeticException.class, () -> Fraction.of(1, 0)).getMessage()); }

    @Test void failsOnPurpose() { assertEquals(half, half.plus(half)); }

    @Test @Disabled("shows a skipped test") void skipped() { fail(); }

    @Test void aborts() { assumeTrue(half.top().signum() < 0, "half is positive"); }

    @Test void isStored(@TempDir Path dir) throws Exception {
        assertEquals(half, Fraction.parse(Files.readString(Files.writeString(dir.resolve("half"), "2/4"))));
    }

    @ParameterizedTest @CsvSource({"1/2, 1/3, 5/6", "1/6, 1/3, 1/2", "-1/2, 1/2, 0/1"})
    void adds(Fraction a, Fraction b, Fraction sum) { assertEquals(sum, a.plus(b)); }

    @ParameterizedTest @CsvSource({"2024-02-29, 60", "2023-12-31, 365"})
    void convertsArguments(LocalDate date, int day) { assertEquals(day, date.getDayOfYear()); }

    static IntStream lengths() { return IntStream.rangeClosed(1, 150); }

    @ParameterizedTest @MethodSource("lengths")
    void telescopes(int n) {
        assertEquals(Fraction.of(n, n + 1), IntStream.rangeClosed(1, n).mapToObj(k -> Fraction.of(1, k * (k + 1))).reduce(Fraction::plus).orElseThrow());
    }

    @TestFactory Stream<DynamicTest> scales() {
        return IntStream.range(1, 40).mapToObj(k -> DynamicTest.dynamicTest("by " + k, () -> assertEquals(half, Fraction.of(k, 2 * k))));
    }

    @Nested class InAnotherThread {
        @RepeatedTest(3) void finishes(RepetitionInfo info) {
            int n = info.getCurrentRepetition();
            assertEquals(Fraction.of(2 * n + 1, 2), assertTimeoutPreemptively(Duration.ofMinutes(1), () -> half.plus(Fraction.of(n, 1))));
        }
    }
}
