package analyze

// The JDK makes its charsets and locale data from computed class names, which the search cannot
// follow. Those classes are mostly tables and may stay interpreted, but the loops that they share must not.

// A family is a set of classes that the JDK loads by name.
type family struct {
	loader string   // the class that does so
	shared []string // the classes with the code that its members run
}

var families = []family{
	{"sun/nio/cs/StandardCharsets", []string{
		"sun/nio/cs/SingleByte", "sun/nio/cs/SingleByte$Decoder", "sun/nio/cs/SingleByte$Encoder",
		"sun/nio/cs/DoubleByte$Decoder", "sun/nio/cs/DoubleByte$Encoder",
	}},
	{"sun/util/resources/LocaleData", []string{
		"sun/util/resources/OpenListResourceBundle", "sun/util/resources/ParallelListResourceBundle",
		"sun/util/resources/ParallelListResourceBundle$KeySet", "sun/util/resources/TimeZoneNamesBundle",
		"sun/util/resources/LocaleNamesBundle", "java/util/ListResourceBundle",
	}},
}

// addFamilies adds the shared code of each family whose loader the search has met.
func (t *tracer) addFamilies() {
	for _, f := range families {
		if t.hopeful || !t.Instantiated[t.embedded(f.loader)] {
			continue
		}
		reason := Reason{Root: "classes that the JDK loads by name run it"}
		for _, name := range f.shared {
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
