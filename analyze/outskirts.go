package analyze

// By static analysis, any program can reach most of java.base: printing some object might print a
// ProtectionDomain, which reads the security policy. A plain program is assumed to stay out of these parts.

import "j2go/jvm/link"

// outskirts start the names of the classes that neither start-up nor the making of an exception's message needs.
var outskirts = append([]string{
	"java/io/ObjectInput", "java/io/ObjectOutput", "java/io/ObjectStreamClass", "java/lang/CharacterName", "java/lang/Process",
	"java/net/Inet", "java/net/Network", "java/net/Socket", "java/nio/channels/", "java/nio/file/", "java/security/KeyStore", "java/security/Policy",
	"java/security/Provider", "java/security/Security", "java/text/Normalizer", "java/time/", "java/util/Scanner", "java/util/jar/",
	"java/util/zip/", "jdk/internal/icu/", "jdk/internal/jimage/", "jdk/internal/jmod/", "jdk/internal/jrtfs/", "jdk/internal/logger/",
	"jdk/internal/util/xml/", "jdk/nio/", "sun/nio/ch/", "sun/nio/cs/GB18030", "sun/nio/fs/", "sun/security/jca/",
	"sun/security/provider/", "sun/text/BreakDictionary", "sun/text/RuleBased", "sun/util/calendar/",
}, cryptoPrefixes...)

func inOutskirts(c *link.Class) bool { return c.Loader == nil && startsWithAny(c.Name, outskirts) }

// isPlain reports whether a trace of the application is complete, and stays out of the outskirts.
func (t *tracer) isPlain() bool {
	for m, f := range t.Funcs {
		if inOutskirts(m.Class) || f.Stub && m.Class.Loader != nil {
			return false
		}
	}
	for c := range t.initialized {
		if inOutskirts(c) {
			return false
		}
	}
	return !t.World.applicationNames(outskirts)
}
