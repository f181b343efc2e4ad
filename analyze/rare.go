package analyze

// The parts of the JDK that programs often mention and seldom run. They are left to the
// interpreter, which keeps them, and all that they would reach, out of builds.

import (
	"slices"
	"strings"

	"j2go/jvm/classfile"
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

// cryptoPrefixes start the names of the packages for ciphers, certificates and TLS. Permissions and signed jars
// lead any program to them, and they are a fifth of all that start-up can reach.
var cryptoPrefixes = []string{
	"com/sun/crypto/", "java/security/cert/", "java/security/spec/", "javax/crypto/", "javax/net/", "javax/security/", "sun/security/ec/",
	"sun/security/pkcs", "sun/security/provider/certpath/", "sun/security/rsa/", "sun/security/ssl/", "sun/security/timestamp/",
	"sun/security/util/math/", "sun/security/validator/", "sun/security/x509/",
}

// cryptoSigns start the names of the other classes through which an application may use those packages.
var cryptoSigns = []string{
	"com/sun/net/", "java/net/Http", "java/net/Jar", "java/net/URL", "java/net/http/", "java/security/Algorithm", "java/security/Key",
	"java/security/Provider", "java/security/Security", "java/security/Sign", "java/util/jar/Jar", "javax/management/", "javax/naming/",
	"javax/rmi/", "javax/xml/crypto/", "sun/security/",
}

func startsWithAny(name string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// applicationNames reports whether the application names a class that starts with one of the prefixes.
func (w *World) applicationNames(prefixes []string) bool {
	for _, shard := range w.Shards("") {
		for _, name := range w.Members(shard) {
			if c, err := w.Class(name); err == nil && namesAny(&c.File.Pool, prefixes) {
				return true
			}
		}
	}
	return false
}

func namesAny(pool *classfile.Pool, prefixes []string) bool {
	for i := range uint16(pool.Len()) {
		if pool.Tag(i) == classfile.TagClass && startsWithAny(pool.Class(i), prefixes) {
			return true
		}
	}
	return false
}

func (s *search) inRarePackage(c *link.Class) bool {
	return c.Loader == nil && (startsWithAny(c.Name, rarePrefixes) && !startsWithAny(c.Name, computingPrefixes) ||
		!s.usesCrypto && startsWithAny(c.Name, cryptoPrefixes))
}

// isRare reports whether to assume that c has no instances. Start-up can create
// a security manager, but only under an option that few programs set.
func (s *search) isRare(c *link.Class) bool {
	return c.Name == "java/lang/SecurityManager" || s.inRarePackage(c)
}
