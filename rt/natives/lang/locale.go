package lang

// This file reads the locale and the encoding from the environment, as setlocale would.

import (
	"cmp"
	"os"
	"strings"
)

// A locale is a POSIX locale name, language_COUNTRY.encoding@modifier, in Java's terms.
type locale struct {
	language, country, script, variant, encoding string
}

// localeOf returns the locale of a category, such as LC_CTYPE.
func localeOf(category string) locale {
	return parseLocale(cmp.Or(os.Getenv("LC_ALL"), os.Getenv(category), os.Getenv("LANG"), "C"))
}

func parseLocale(name string) locale {
	const ascii = "ANSI_X3.4-1968"
	name, modifier, _ := strings.Cut(name, "@")
	name, encoding, _ := strings.Cut(name, ".")
	language, country, _ := strings.Cut(name, "_")
	l := locale{language: language, country: country, encoding: charsetName(encoding)}
	switch {
	case (language == "C" || language == "POSIX") && encoding != "":
		l.language = "en"
	case language == "C" || language == "POSIX" || len(language) < 2 || len(language) > 3:
		return locale{language: "en", country: "US", encoding: ascii}
	case encoding == "" && modifier == "euro":
		l.encoding = "ISO-8859-15"
	case encoding == "":
		l.encoding = "ISO-8859-1"
	}
	switch modifier {
	case "latin":
		l.script = "Latn"
	case "cyrillic":
		l.script = "Cyrl"
	case "devanagari":
		l.script = "Deva"
	case "valencia":
		l.variant = modifier
	case "nynorsk":
		l.variant = "NY"
	}
	return l
}

// charsetName returns the canonical name of an encoding that a locale name spells loosely.
// An encoding that the JDK cannot start with becomes UTF-8.
func charsetName(encoding string) string {
	plain := strings.ToLower(strings.ReplaceAll(encoding, "-", ""))
	if part, ok := strings.CutPrefix(plain, "iso8859"); ok {
		switch part {
		case "1", "2", "4", "5", "7", "9", "13", "15", "16":
			return "ISO-8859-" + part
		}
	}
	switch plain {
	case "koi8r":
		return "KOI8-R"
	case "koi8u":
		return "KOI8-U"
	case "cp1251":
		return "CP1251"
	case "eucjp":
		return "EUC-JP-LINUX"
	case "euckr":
		return "EUC-KR"
	case "gbk", "gb2312", "gb18030", "big5":
		return strings.ToUpper(plain)
	}
	return "UTF-8"
}
