package link

// Linkage errors, worded as HotSpot words them.

import (
	"strings"

	"j2go/jvm/classfile"
)

func incompatible(format string, args ...any) error {
	return classfile.Errorf(classfile.IncompatibleClassChangeError, format, args...)
}

func illegalAccess(format string, args ...any) error {
	return classfile.Errorf(classfile.IllegalAccessError, format, args...)
}

func (c *Class) abstractMethod(resolved *Method) error {
	modifier := ""
	if resolved.IsAbstract() {
		modifier = "abstract "
	}
	return classfile.Errorf(classfile.AbstractMethodError,
		"Receiver class %s does not define or inherit an implementation of the resolved method '%s%s' of %s %s.",
		classfile.BinaryName(c.Name), modifier, strings.Replace(classfile.SourceMethod("", resolved.Name, resolved.Desc), " .", " ", 1), KindName(resolved.Class.Flags), classfile.BinaryName(resolved.Class.Name))
}

// KindName returns what an error calls a class with these flags.
func KindName(flags classfile.Flags) string {
	switch {
	case flags.Has(classfile.Interface):
		return "interface"
	case flags.Has(classfile.Abstract):
		return "abstract class"
	}
	return "class"
}
