// Every charset, locale and time zone is present and gives HotSpot's results.
import java.nio.charset.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.stream.*;

public class EveryCharsetAndLocale {
    public static void main(String[] args) {
        String text = "Az \u00e9\u00df \u0416\u03a9 \u05d0\u0627 \u0e01 \u3042\u4e2d\ud55c \u20ac \ud83d\ude00";
        byte[] everyByte = new byte[256];
        for (int i = 0; i < everyByte.length; i++) everyByte[i] = (byte) i;
        for (Charset charset : Charset.availableCharsets().values()) {
            print(charset, new String(everyByte, charset).hashCode(), charset.canEncode() ? Arrays.hashCode(text.getBytes(charset)) : "decodes only");
        }

        ZonedDateTime moment = Instant.parse("2021-03-14T01:59:26Z").atZone(ZoneId.of("Europe/Paris"));
        Locale[] locales = Locale.getAvailableLocales();
        Arrays.sort(locales, Comparator.comparing(Locale::toString));
        print(locales.length, Arrays.toString(locales).hashCode());
        for (int i = 0; i < locales.length; i += 23) {
            Locale locale = locales[i];
            print(locale, locale.getDisplayName(locale), NumberFormat.getCurrencyInstance(locale).format(-1234567.891),
                    DateTimeFormatter.ofLocalizedDateTime(FormatStyle.FULL).withLocale(locale).format(moment),
                    NumberFormat.getCompactNumberInstance(locale, NumberFormat.Style.LONG).format(2_500_000), Calendar.getInstance(locale).getFirstDayOfWeek());
        }
        for (String language : List.of("de", "sv", "th")) {
            Locale locale = Locale.forLanguageTag(language);
            BreakIterator words = BreakIterator.getWordInstance(locale);
            words.setText("\u0e01\u0e32\u0e23\u0e17\u0e14\u0e25\u0e2d\u0e07 can't stop");
            print(Stream.of("z", "\u00e4", "a", "B").sorted(Collator.getInstance(locale)).toList(), words.next(), words.next(), words.next());
        }

        long offsets = 0;
        for (String zone : new TreeSet<>(ZoneId.getAvailableZoneIds())) {
            offsets = offsets * 31 + moment.withZoneSameInstant(ZoneId.of(zone)).getOffset().getTotalSeconds() + TimeZone.getTimeZone(zone).getRawOffset();
        }
        print(offsets, TimeZone.getDefault().getID(), Currency.getAvailableCurrencies().size(), java.net.IDN.toASCII("b\u00fccher.example"), Character.getName(0x1F600));
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
