package lang

import "testing"

func TestParseLocale(t *testing.T) {
	for name, want := range map[string]locale{
		"C":                   {language: "en", country: "US", encoding: "ANSI_X3.4-1968"},
		"POSIX":               {language: "en", country: "US", encoding: "ANSI_X3.4-1968"},
		"nonsense":            {language: "en", country: "US", encoding: "ANSI_X3.4-1968"},
		"C.UTF-8":             {language: "en", encoding: "UTF-8"},
		"de_DE.utf8":          {language: "de", country: "DE", encoding: "UTF-8"},
		"fr_FR":               {language: "fr", country: "FR", encoding: "ISO-8859-1"},
		"fr_FR@euro":          {language: "fr", country: "FR", encoding: "ISO-8859-15"},
		"pl_PL.iso88592":      {language: "pl", country: "PL", encoding: "ISO-8859-2"},
		"sr_RS.UTF-8@latin":   {language: "sr", country: "RS", script: "Latn", encoding: "UTF-8"},
		"en_GB.no-such-thing": {language: "en", country: "GB", encoding: "UTF-8"},
	} {
		if got := parseLocale(name); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestLocaleVariablesHavePOSIXPrecedence(t *testing.T) {
	t.Setenv("LC_ALL", "")
	t.Setenv("LC_MESSAGES", "")
	t.Setenv("LC_CTYPE", "fr_FR")
	t.Setenv("LANG", "de_DE")
	if got := localeOf("LC_CTYPE").language + localeOf("LC_MESSAGES").language; got != "frde" {
		t.Errorf("the languages are %s, want frde", got)
	}
	t.Setenv("LC_ALL", "it_IT")
	if got := localeOf("LC_CTYPE").language; got != "it" {
		t.Errorf("with LC_ALL the language is %s, want it", got)
	}
}
