// Trimming locale data.

package pack

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"j2go/jvm/classpath"
)

// Locales lists languages, sorted. All the regions and scripts of a language
// are kept, because CLDR gives many of them a parent other than the language
// itself: es-MX inherits from es-419.
type Locales []string

// relatives gives the other codes under which the JDK files a language's data.
var relatives = map[string][]string{
	"he": {"iw"}, "iw": {"he"}, "id": {"in"}, "in": {"id"}, "yi": {"ji"}, "ji": {"yi"},
	"no": {"nb", "nn"}, "nb": {"no"}, "nn": {"no"}, "tl": {"fil"},
}

// ParseLocales checks language tags such as de or pt-BR against a JDK's data. It returns nil for none.
func ParseLocales(tags []string, jdk *classpath.JDK) (Locales, error) {
	var languages Locales
	for _, tag := range tags {
		language, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
		codes := append([]string{language}, relatives[language]...)
		known := slices.ContainsFunc(jdk.Resources(localeModule), func(name string) bool { return slices.Contains(codes, languageOf(name)) })
		if language != "en" && (language == "" || !known) {
			return nil, fmt.Errorf("--locales: JDK %d has no data for %q\nwrite language tags, as in --locales en,de,pt-BR", jdk.Release, tag)
		}
		languages = append(languages, codes...)
	}
	slices.Sort(languages)
	return slices.Compact(languages), nil
}

// languageOf returns the language in a name such as FormatData_de_CH.class, or "" for a resource that all share.
func languageOf(resource string) string {
	base := path.Base(resource)
	if base == "thai_dict" {
		return "th"
	}
	_, locale, _ := strings.Cut(base, "_")
	return locale[:strings.IndexAny(locale+".", "_.$")]
}
