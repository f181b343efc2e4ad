// BigInteger's products, squares and modular powers at every length around those where the method changes.
import java.math.BigInteger;
import java.util.*;
import java.util.stream.*;

public class BigProducts {
    public static void main(String[] args) {
        Random random = new Random(5);
        for (int bits : new int[] {1, 31, 32, 33, 64, 65, 190, 224, 225, 640, 641, 1023, 2048, 2600, 4200, 9000}) {
            BigInteger x = new BigInteger(bits, random), ones = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
            BigInteger y = new BigInteger(1 + random.nextInt(2 * bits), random).negate(), exponent = new BigInteger(70, random);
            BigInteger odd = x.shiftLeft(1).setBit(0).add(BigInteger.TWO);
            print(bits, Stream.of(x.multiply(y), x.multiply(x), ones.multiply(ones), ones.pow(3), y.modPow(exponent, odd), y.modPow(exponent, odd.shiftLeft(5)),
                    x.modPow(BigInteger.ONE, odd), odd.modPow(exponent, odd), odd.multiply(odd).modPow(BigInteger.TWO, odd), BigInteger.TWO.modPow(exponent.negate(), odd))
                    .map(result -> result.signum() + ":" + result.hashCode()).toList());
        }
        print(BigInteger.ONE.shiftLeft(521).subtract(BigInteger.ONE).isProbablePrime(20), BigInteger.TEN.pow(50).nextProbablePrime());
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
