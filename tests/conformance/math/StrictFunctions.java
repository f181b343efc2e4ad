// StrictMath is defined bit for bit: each function is hashed over special, near-special and random arguments.
import java.util.*;
import java.util.function.*;

public class StrictFunctions {
    static final double[] SPECIAL = {
        0, -0.0, 0.5, 1, -1, 2, 22, 0x1p53, Math.PI / 2, Math.PI, Math.sqrt(2) - 1, Math.sqrt(0.5) - 1,
        709.782712893384, 710.4758600739439, 0x1.6ac5b262ca1ffp849, Double.MIN_VALUE, Double.MIN_NORMAL,
        Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN,
    };

    static double argument(Random random) {
        double special = SPECIAL[random.nextInt(SPECIAL.length)];
        return switch (random.nextInt(7)) {
            case 0 -> special;
            case 1 -> Double.longBitsToDouble(Double.doubleToLongBits(special) + (random.nextLong() >> 24 + random.nextInt(40)));
            case 2 -> Double.longBitsToDouble(random.nextLong());
            case 3 -> random.nextDouble() * 2 - 1;
            case 4 -> random.nextDouble() * 1500 - 750;
            case 5 -> Math.scalb(random.nextDouble() - 0.5, random.nextInt(140) - 70);
            default -> Math.PI / 2 * (random.nextLong() >> 10 + random.nextInt(54));
        };
    }

    public static void main(String[] args) {
        Map<String, DoubleBinaryOperator> functions = new TreeMap<>();
        BiConsumer<String, DoubleUnaryOperator> unary = (name, f) -> functions.put(name, (x, y) -> f.applyAsDouble(x));
        unary.accept("sin", StrictMath::sin);
        unary.accept("cos", StrictMath::cos);
        unary.accept("tan", StrictMath::tan);
        unary.accept("asin", StrictMath::asin);
        unary.accept("acos", StrictMath::acos);
        unary.accept("atan", StrictMath::atan);
        unary.accept("exp", StrictMath::exp);
        unary.accept("expm1", StrictMath::expm1);
        unary.accept("log", StrictMath::log);
        unary.accept("log10", StrictMath::log10);
        unary.accept("log1p", StrictMath::log1p);
        unary.accept("sinh", StrictMath::sinh);
        unary.accept("cosh", StrictMath::cosh);
        unary.accept("tanh", StrictMath::tanh);
        unary.accept("sqrt", StrictMath::sqrt);
        unary.accept("cbrt", StrictMath::cbrt);
        functions.put("atan2", StrictMath::atan2);
        functions.put("hypot", StrictMath::hypot);
        functions.put("pow", StrictMath::pow);
        functions.put("remainder", StrictMath::IEEEremainder);
        functions.put("fma", (x, y) -> Math.fma(x, y, -(x * y)));
        functions.put("float fma", (x, y) -> Math.fma((float) x, (float) y, (float) (x / y)));

        Random random = new Random(5);
        double[] arguments = new double[20_000];
        Arrays.setAll(arguments, i -> argument(random));
        functions.forEach((name, function) -> {
            long hash = 0;
            for (int i = 1; i < arguments.length; i++) {
                hash = Long.rotateLeft(hash, 7) * 31 + Double.doubleToLongBits(function.applyAsDouble(arguments[i], arguments[i - 1]));
            }
            System.out.println(name + " " + Long.toHexString(hash));
        });
        // Rounding the sum to a double first would give a tie here, and then the wrong float.
        System.out.println(Float.toHexString(Math.fma(0x1.000002p0f, 0x1.fffffcp-25f, 0x1.000002p0f)));
    }
}
