// Conversions between bytes and characters, with the first that does not fit at every place around the size of a word.
import static java.nio.charset.StandardCharsets.*;

import java.nio.*;
import java.nio.charset.*;
import java.util.*;

public class CharacterRuns {
    public static void main(String[] args) {
        for (char odd : new char[] {'\u007f', '\u0080', '\u00ff', '\u0100', '\u8000'}) {
            int hash = 0;
            for (int length = 1; length < 36; length++) {
                for (int place = 0; place < length; place++) {
                    char[] chars = "abcdefghijklmnopqrstuvwxyz0123456789".substring(0, length).toCharArray();
                    String plain = new String(chars);
                    chars[place] = odd;
                    String text = new String(chars), wide = plain + '\u20ac' + text;
                    List<Object> seen = new ArrayList<>(List.of(text, Arrays.hashCode(wide.toCharArray()), wide.substring(length + 1).equals(text),
                        (text + '\u20ac').compareTo(wide), text.substring(place), new StringBuilder(plain).append(chars).append(wide).toString()));
                    for (Charset charset : List.of(UTF_8, US_ASCII, ISO_8859_1)) {
                        ByteBuffer out = ByteBuffer.allocate(length);
                        seen.add(charset.newEncoder().encode(CharBuffer.wrap(chars), out, true).toString() + out.position());
                        seen.add(Arrays.hashCode(out.array()) + Arrays.hashCode(text.getBytes(charset)));
                        seen.add(charset.decode(ByteBuffer.wrap(text.getBytes(charset))).toString());
                    }
                    hash = hash * 31 + seen.hashCode();
                }
            }
            System.out.println((int) odd + " " + hash);
        }
        System.out.println("abc".substring(1, 1) == "");
    }
}
