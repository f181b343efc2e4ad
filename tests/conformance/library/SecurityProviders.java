// The installed providers, and known answers from the algorithms that Go's crypto code replaces.
import java.nio.*;
import java.security.*;
import java.security.spec.*;
import java.util.*;
import java.util.stream.*;
import javax.crypto.*;
import javax.crypto.spec.*;

public class SecurityProviders {
    static final Random RANDOM = new Random(3);

    static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    static String summary(byte[] bytes) {
        return bytes.length + ":" + Integer.toHexString(Arrays.hashCode(bytes));
    }

    static void digests() throws Exception {
        for (String name : new TreeSet<>(Security.getAlgorithms("MessageDigest"))) {
            MessageDigest digest = MessageDigest.getInstance(name);
            StringBuilder line = new StringBuilder(name);
            for (int size : new int[] {0, 1, 55, 64, 127, 1000, 20000}) {
                digest.update(bytes(size + 3), 3, size);
                digest.update(ByteBuffer.allocateDirect(size).put(bytes(size)).flip());
                line.append(' ').append(summary(((MessageDigest) digest.clone()).digest()));
            }
            print(line);
        }
    }

    /** Feeds the cipher in uneven pieces. */
    static byte[] run(Cipher cipher, byte[] input) throws Exception {
        ByteBuffer output = ByteBuffer.allocate(input.length + 64);
        int at = 0;
        for (int piece; (piece = RANDOM.nextInt(1 << RANDOM.nextInt(13))) < input.length - at; at += piece) {
            cipher.update(ByteBuffer.wrap(input, at, piece), output);
        }
        output.put(cipher.doFinal(input, at, input.length - at));
        return Arrays.copyOf(output.array(), output.position());
    }

    static void ciphers() throws Exception {
        for (String name : List.of("AES/ECB/PKCS5Padding", "AES/CBC/PKCS5Padding", "AES/CTR/NoPadding", "AES/CFB/NoPadding", "AES/GCM/NoPadding", "ChaCha20-Poly1305")) {
            StringBuilder line = new StringBuilder(name);
            for (int size : new int[] {0, 15, 16, 100, 4096, 9001}) {
                boolean isAes = name.startsWith("AES"), authenticates = !isAes || name.contains("GCM");
                Key key = new SecretKeySpec(bytes(isAes ? 16 + 8 * (size % 3) : 32), isAes ? "AES" : "ChaCha20");
                byte[] start = bytes(authenticates && (size != 100 || !isAes) ? 12 : 16), plain = bytes(size), header = bytes(size % 21);
                Arrays.fill(start, 5, start.length, (byte) 0xff); // the counter carries
                AlgorithmParameterSpec parameters = name.contains("ECB") ? null : name.contains("GCM") ? new GCMParameterSpec(128, start) : new IvParameterSpec(start);
                Cipher encrypt = Cipher.getInstance(name), decrypt = Cipher.getInstance(name);
                encrypt.init(Cipher.ENCRYPT_MODE, key, parameters);
                decrypt.init(Cipher.DECRYPT_MODE, key, parameters);
                if (authenticates) {
                    encrypt.updateAAD(header);
                    decrypt.updateAAD(header);
                }
                byte[] sealed = run(encrypt, plain);
                line.append(' ').append(summary(sealed)).append(Arrays.equals(run(decrypt, sealed), plain) ? "" : " DIFFERS");
            }
            print(line);
        }
    }

    /** The modes also serve ciphers other than AES, and may write over their own input. */
    static void otherCiphers() throws Exception {
        for (String name : List.of("DESede/CBC", "DESede/CTR", "Blowfish/ECB", "AES/CBC", "AES/CTR", "AES/CTS")) {
            Cipher cipher = Cipher.getInstance(name + "/NoPadding");
            Key key = new SecretKeySpec(bytes(24), name.substring(0, name.indexOf('/')));
            IvParameterSpec start = name.endsWith("ECB") ? null : new IvParameterSpec(bytes(cipher.getBlockSize()));
            byte[] buffer = bytes(400);
            cipher.init(Cipher.ENCRYPT_MODE, key, start);
            cipher.doFinal(buffer, 20, 320, buffer, 7);
            String encrypted = summary(buffer);
            cipher.init(Cipher.DECRYPT_MODE, key, start);
            cipher.doFinal(buffer, 7, 320, buffer, 12);
            print(name, encrypted, summary(buffer));
        }
    }

    static void keys() throws Exception {
        SecureRandom seeded = SecureRandom.getInstance("SHA1PRNG");
        seeded.setSeed(4);
        for (String[] scheme : new String[][] {{"EC", "256", "SHA256withECDSA"}, {"EC", "384", "SHA384withECDSA"}, {"RSA", "1024", "SHA256withRSA"}, {"Ed25519", "255", "Ed25519"}}) {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(scheme[0]);
            generator.initialize(Integer.parseInt(scheme[1]), seeded);
            KeyPair pair = generator.generateKeyPair();
            Signature signature = Signature.getInstance(scheme[2]);
            signature.initSign(pair.getPrivate(), seeded);
            signature.update((byte) 1);
            byte[] signed = signature.sign();
            signature.initVerify(pair.getPublic());
            signature.update((byte) 1);
            print(scheme[2], summary(pair.getPublic().getEncoded()), summary(signed), signature.verify(signed), signature.verify(signed));
        }
        for (String[] scheme : new String[][] {{"EC", "256", "ECDH"}, {"XDH", "255", "XDH"}, {"XDH", "448", "XDH"}}) {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(scheme[0]);
            generator.initialize(Integer.parseInt(scheme[1]), seeded);
            KeyAgreement agreement = KeyAgreement.getInstance(scheme[2]);
            agreement.init(generator.generateKeyPair().getPrivate());
            agreement.doPhase(generator.generateKeyPair().getPublic(), true);
            print(scheme[2], summary(agreement.generateSecret()));
        }
        print(summary(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(new PBEKeySpec("secret".toCharArray(), bytes(8), 200, 256)).getEncoded()));
    }

    public static void main(String[] args) throws Exception {
        for (String name : List.of("SUN", "SunRsaSign", "SunEC", "SunJSSE", "SunJCE")) print(name, Security.getProvider(name).getServices().size());
        print(new SecureRandom().getAlgorithm(), SecureRandom.getInstance("DRBG").generateSeed(4).length, Cipher.getMaxAllowedKeyLength("AES"));
        digests();
        ciphers();
        otherCiphers();
        keys();
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
