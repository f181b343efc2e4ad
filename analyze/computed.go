package analyze

// The JDK makes its charsets, calendars and locale data from computed class names, and compiles stylesheets to classes.
// The search cannot follow either. Those classes stay interpreted, but the loops that they share must not.

// A family is a set of classes that the JDK loads by name, or generates.
type family struct {
	maker  string   // the class that does so
	shared []string // how the names start of the classes, in the maker's module, with the code that its members run
}

const xalan = "com/sun/org/apache/xalan/internal/xsltc/"

var families = []family{
	{"sun/nio/cs/StandardCharsets", []string{"sun/nio/cs/SingleByte", "sun/nio/cs/DoubleByte$Decoder", "sun/nio/cs/DoubleByte$Encoder"}},
	{"sun/util/resources/LocaleData", []string{
		"sun/util/resources/OpenListResourceBundle", "sun/util/resources/ParallelListResourceBundle",
		"sun/util/resources/TimeZoneNamesBundle", "sun/util/resources/LocaleNamesBundle", "java/util/ListResourceBundle",
	}},
	{"java/util/GregorianCalendar", []string{"sun/util/calendar/JulianCalendar"}},
	{xalan + "compiler/XSLTC", []string{xalan + "dom/", xalan + "runtime/", "com/sun/org/apache/xml/internal/serializer/To"}},
}

// addFamilies adds the shared code of each family whose maker the search has met.
func (t *tracer) addFamilies() {
	for _, f := range families {
		maker := t.embedded(f.maker)
		if t.hopeful || !t.Instantiated[maker] {
			continue
		}
		reason := Reason{Root: "classes that the JDK generates or loads by name run it"}
		for _, name := range t.World.Set.JDK.Classes(Module(maker)) {
			if !startsWithAny(name, f.shared) {
				continue
			}
			c := t.embedded(name)
			if c == nil {
				continue
			}
			t.instantiate(c, reason)
			for _, m := range c.Methods {
				t.reach(m, reason)
			}
		}
	}
}
