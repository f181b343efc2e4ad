package link

// Linkage errors, worded as HotSpot words them.

import (
	"fmt"
	"strings"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
)

func newError(class, format string, args ...any) error {
	return &classfile.Error{Class: class, Message: fmt.Sprintf(format, args...)}
}

func incompatible(format string, args ...any) error {
	return newError("java/lang/IncompatibleClassChangeError", format, args...)
}

func illegalAccess(format string, args ...any) error {
	return newError("java/lang/IllegalAccessError", format, args...)
}

func (c *Class) abstractMethod(resolved *Method) error {
	modifier := ""
	if resolved.IsAbstract() {
		modifier = "abstract "
	}
	return newError("java/lang/AbstractMethodError",
		"Receiver class %s does not define or inherit an implementation of the resolved method '%s%s' of %s %s.",
		JavaName(c.Name), modifier, javaMethod("", resolved.Name, resolved.Desc), resolved.Class.kindName(), JavaName(resolved.Class.Name))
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

// JavaName returns a class name as Class.getName does: java.lang.String, [Ljava.lang.String;.
func JavaName(className string) string { return strings.ReplaceAll(className, "/", ".") }

// JavaType returns a descriptor as source code writes it: int, java.lang.String[].
func JavaType(desc string) string {
	switch desc[0] {
	case '[':
		return JavaType(desc[1:]) + "[]"
	case 'L':
		return JavaName(ClassName(desc))
	}
	return abi.Kind(desc[0]).String()
}

// javaMethod returns the form int java.lang.String.indexOf(int, int). The class may be empty.
func javaMethod(class, name, desc string) string {
	params, result := classfile.SplitMethodDesc(desc)
	for i, param := range params {
		params[i] = JavaType(param)
	}
	if class != "" {
		name = JavaName(class) + "." + name
	}
	return JavaType(result) + " " + name + "(" + strings.Join(params, ", ") + ")"
}
