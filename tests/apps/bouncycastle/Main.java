import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.Security;
import java.security.Signature;
import java.util.Base64;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.generators.SCrypt;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

public class Main {
    public static void main(String[] args) throws Exception {
        Security.addProvider(new BouncyCastleProvider());
        byte[] key = SCrypt.generate("a password".getBytes(), "some salt".getBytes(), 1 << 14, 8, 1, 32);
        byte[] data = new byte[4 << 20];
        new Random(1).nextBytes(data);
        for (String name : new String[] {"AES/GCM/NoPadding", "ChaCha20-Poly1305"}) {
            Cipher cipher = Cipher.getInstance(name, "BC");
            cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(new byte[12]));
            System.out.println(Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA3-256", "BC").digest(cipher.doFinal(data))));
        }
        sign("EC", "SHA256withECDSA", 256);
        sign("Ed25519", "Ed25519", 255);
    }

    static void sign(String kind, String algorithm, int bits) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(kind, "BC");
        generator.initialize(bits);
        KeyPair pair = generator.generateKeyPair();
        Signature signature = Signature.getInstance(algorithm, "BC");
        int valid = 0;
        for (int i = 0; i < 200; i++) {
            signature.initSign(pair.getPrivate());
            signature.update(("message " + i).getBytes());
            byte[] signed = signature.sign();
            signature.initVerify(pair.getPublic());
            signature.update(("message " + i / 2 * 2).getBytes());
            valid += signature.verify(signed) ? 1 : 0;
        }
        System.out.println(algorithm + ": " + valid + " valid");
    }
}
