// Math's functions at special values, at exact results, and where they round better than StrictMath's.
public class IntrinsicFunctions {
    static final double[] SPECIAL = {
        0, -0.0, 1, -1, 2, -2, 3, -3, 0.25, -0.25, 1024, -1074,
        Double.MIN_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN,
    };

    static void print(double... values) {
        StringBuilder line = new StringBuilder();
        for (double value : values) line.append(Double.toHexString(value)).append(' ');
        System.out.println(line);
    }

    static void printAll(double x) {
        print(x, Math.sin(x), Math.cos(x), Math.tan(x), Math.exp(x), Math.log(x), Math.log10(x));
    }

    public static void main(String[] args) {
        for (double x : SPECIAL) {
            printAll(x);
            for (double y : SPECIAL) print(x, y, Math.pow(x, y));
        }
        for (int n = 0; n <= 22; n++) print(Math.pow(10, n), Math.pow(3, n), Math.log10(Math.pow(10, n)), Math.pow(n * n, 0.5));
        for (int n = 1; n <= 40; n++) {
            printAll(n * 0.37);
            print(Math.pow(1.05, n), Math.pow(n, 1 / 3.0));
        }
        print(Math.sin(Math.PI), Math.cos(Math.PI / 2), Math.sin(1e22), Math.exp(709.7), Math.exp(709.8), Math.exp(-740), Math.exp(-746));
    }
}
