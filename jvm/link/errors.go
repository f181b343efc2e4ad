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
		classfile.BinaryName(c.Name), modifier, strings.Replace(classfile.SourceMethod("", resolved.Name, resolved.Desc), " .", " ", 1), resolved.Class.kindName(), classfile.BinaryName(resolved.Class.Name))
}

func (c *Class) kindName() string {
	switch {
	case c.IsInterface():
		return "interface"
	case c.Flags.Has(classfile.Abstract):
		return "abstract class"
	}
	return "class"
}
