// Digests and HMAC, on long buffers and on short keys.
import java.security.*;
import java.util.*;
import javax.crypto.*;
import javax.crypto.spec.*;

public class Digests {
    public static void main(String[] args) throws GeneralSecurityException {
        int rounds = args.length > 0 && args[0].equals("large") ? 150 : 1;
        byte[] data = new byte[1 << 20];
        new Random(1).nextBytes(data);
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(data, 0, 32, "HmacSHA256"));
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            for (String name : List.of("MD5", "SHA-1", "SHA-256", "SHA-512", "SHA3-256")) {
                MessageDigest digest = MessageDigest.getInstance(name);
                byte[] value = digest.digest(data);
                for (int i = 0; i < 2000; i++) value = digest.digest(value);
                checksum = checksum * 31 + Arrays.hashCode(mac.doFinal(value));
            }
            data[round]++;
        }
        System.out.println("Digests " + Long.toHexString(checksum));
    }
}
