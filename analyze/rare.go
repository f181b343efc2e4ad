package analyze

// The parts of the JDK that programs often mention and seldom run. They are left to the
// interpreter, which keeps them, and all that they would reach, out of builds.

import (
	"slices"
	"strings"

	"j2go/jvm/link"
)

// rarePrefixes start the names of packages whose shards are never built.
var rarePrefixes = []string{
	// A program is headless.
	"java/awt/", "sun/awt/", "sun/java2d/", "sun/font/", "javax/swing/", "sun/swing/", "com/sun/java/swing/",
	"javax/print/", "sun/print/", "javax/sound/", "com/sun/media/", "javax/accessibility/",
	// These wait for the network, or for a person.
	"sun/security/krb5/", "sun/security/jgss/", "com/sun/security/sasl/gsskerb/", "sun/security/pkcs11/", "sun/security/smartcardio/",
	"sun/security/tools/", "com/sun/jndi/ldap/", "com/sun/jndi/dns/", "sun/rmi/", "javax/management/remote/", "com/sun/jmx/remote/",
	// These need HotSpot.
	"jdk/jfr/", "sun/jvmstat/", "sun/tools/attach/",
}

// computingPrefixes are exceptions to rarePrefixes: they compute, and need no screen.
var computingPrefixes = []string{"java/awt/geom/", "java/awt/image/", "java/awt/color/", "sun/awt/geom/", "sun/awt/image/"}

func inRarePackage(c *link.Class) bool {
	starts := func(prefix string) bool { return strings.HasPrefix(c.Name, prefix) }
	return c.Loader == nil && slices.ContainsFunc(rarePrefixes, starts) && !slices.ContainsFunc(computingPrefixes, starts)
}

// isRare reports whether to assume that c has no instances. Start-up can create
// a security manager, but only under an option that few programs set.
func isRare(c *link.Class) bool { return c.Name == "java/lang/SecurityManager" || inRarePackage(c) }
