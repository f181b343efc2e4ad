// This file checks names and descriptors (JVMS 4.2, 4.3).

package classfile

import (
	"strings"
	"unicode"
)

// MaxDimensions is the most dimensions that an array type may have.
const MaxDimensions = 255

func (k *checker) checkField(name, desc string) {
	k.checkFieldName(name)
	if !k.legalFieldDesc(desc) {
		k.failf("Field %q has illegal signature %q", name, desc)
	}
}

func (k *checker) checkFieldName(name string) {
	if !k.legalName(name) {
		k.failf("Illegal field name %q", name)
	}
}

func (k *checker) checkMethod(name, desc string) {
	if name != "<init>" && name != "<clinit>" && (!k.legalName(name) || strings.ContainsAny(name, "<>")) {
		k.failf("Illegal method name %q", name)
	}
	if !k.legalMethodDesc(desc) {
		k.failf("Method %q has illegal signature %q", name, desc)
	}
}

// checkInitializerDesc follows JVMS 2.9.
func (k *checker) checkInitializerDesc(name, desc string) {
	if strings.HasPrefix(name, "<") && Result(desc) != "V" || name == "<clinit>" && k.Major >= Java7 && desc != "()V" {
		k.failf("Method %q has illegal signature %q", name, desc)
	}
}

// legalName reports whether name is an unqualified name. Before Java 5 it had to be a Java identifier.
func (k *checker) legalName(name string) bool {
	if k.Major < Java5 {
		return isIdentifier(name, false)
	}
	for i := range len(name) {
		if b := name[i]; b == '.' || b == ';' || b == '[' || b == '/' {
			return false
		}
	}
	return name != ""
}

func (k *checker) legalClassName(name string) bool {
	last := byte('/')
	for i := range len(name) {
		b := name[i]
		if b == '.' || b == ';' || b == '[' || b == '/' && last == '/' {
			return false
		}
		last = b
	}
	return last != '/' && (k.Major >= Java5 || isIdentifier(name, true))
}

// isIdentifier reports whether name is a Java identifier, in which slashes may count as letters.
func isIdentifier(name string, slashes bool) bool {
	for i, r := range ToUTF8(name) {
		var ok bool
		if r > 0 && r <= unicode.MaxASCII {
			ok = unicode.IsLetter(r) || r == '_' || r == '$' || r == '/' && slashes || i > 0 && unicode.IsDigit(r)
		} else {
			ok = unicode.In(r, unicode.L, unicode.Nl, unicode.Sc, unicode.Pc) ||
				i > 0 && unicode.In(r, unicode.Nd, unicode.Mc, unicode.Mn, unicode.Cf, unicode.Cc)
		}
		if !ok {
			return false
		}
	}
	return name != ""
}

func (k *checker) legalFieldDesc(desc string) bool {
	element := strings.TrimLeft(desc, "[")
	switch {
	case element == "" || len(desc)-len(element) > MaxDimensions:
		return false
	case len(element) == 1:
		return strings.Contains("ZBCSIJFD", element)
	}
	return element[0] == 'L' && element[len(element)-1] == ';' && k.legalClassName(ClassOfDesc(element))
}

func (k *checker) legalMethodDesc(desc string) bool {
	if !strings.HasPrefix(desc, "(") {
		return false
	}
	for param := range Params(desc) {
		if !k.legalFieldDesc(param) {
			return false
		}
	}
	result := Result(desc)
	return result == "V" || k.legalFieldDesc(result)
}

// legalUtf8 reports whether s is modified UTF-8. Until Java 1.3, an encoding could be longer than necessary.
func (k *checker) legalUtf8(s string) bool {
	const lastLenientMajor = 47
	if IsASCII(s) {
		return true
	}
	for s != "" {
		unit, size := decodeUnit(s)
		if size != encodedSize(unit) && (size == 1 || k.Major > lastLenientMajor) {
			return false
		}
		s = s[size:]
	}
	return true
}
