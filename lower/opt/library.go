// This file folds calls of JDK methods whose results follow from their arguments.

package opt

import (
	"strings"

	"j2go/jvm/abi"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

func isBox(c *link.Class) bool {
	switch strings.TrimPrefix(c.Name, "java/lang/") {
	case "Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double":
		return c.Package() == "java/lang"
	}
	return false
}

// isBoxing reports whether v calls a method such as Integer.valueOf(int), which has no effect but its result.
func isBoxing(v *ir.Value) bool {
	return v.Op == ir.Call && len(v.Args) == 1 && v.Args[0].Type != ir.Ref && v.Method().Name == "valueOf" && isBox(v.Method().Class)
}

func (s *simplifier) foldLibraryCall(call *ir.Value) *ir.Value {
	m, args := call.Method(), call.Args
	switch m.Class.Name {
	case "jdk/internal/misc/Unsafe":
		if m.Name == "allocateUninitializedArray" {
			s.foldUninitializedArray(call)
		} else if len(args) > 1 && args[1].Op == ir.ConstClass {
			return s.foldLayoutQuery(call, args[1].Class())
		}
	case "jdk/internal/reflect/Reflection":
		// The frames of reflection and method handles, which the walk passes over, are all in the JDK.
		if caller := call.Site.Caller; m.Name == "getCallerClass" && caller != nil && !isPlumbing(caller.Method) {
			return s.make(ir.ConstClass, ir.Ref, caller.Method.Class)
		}
	case "java/lang/Class":
		if len(args) > 0 && args[0].Op == ir.ConstClass {
			return s.foldClassQuery(call, args[0].Class())
		}
	}
	return nil
}

// isPlumbing reports whether a search for the calling class may pass over the frames of m.
func isPlumbing(m *link.Method) bool {
	switch m.Class.Package() {
	case "java/lang/reflect", "java/lang/invoke", "jdk/internal/reflect":
		return m.Name != "<clinit>"
	}
	return m.Class.Host != nil
}

// foldLayoutQuery answers a question to Unsafe, which at run time would have to parse the class file.
func (s *simplifier) foldLayoutQuery(call *ir.Value, class *link.Class) *ir.Value {
	switch name := call.Method().Name; {
	case name == "objectFieldOffset" && len(call.Args) == 3 && call.Args[2].Op == ir.ConstString:
		if field := class.Field(call.Args[2].Text(), ""); field != nil && !field.IsStatic() {
			return s.f.Const(call.Type, int64(field.Offset))
		}
	case name == "arrayBaseOffset" && class.IsArray():
		return s.f.Const(call.Type, abi.ArrayBase)
	case name == "arrayIndexScale" && class.IsArray():
		return s.f.Const(call.Type, int64(class.ElementKind.Size(s.program.PointerSize())))
	}
	return nil
}

func (s *simplifier) foldClassQuery(call *ir.Value, class *link.Class) *ir.Value {
	var answer *ir.Value
	switch name := call.Method().Name; {
	case name == "isInstance":
		answer = s.make(ir.InstanceOf, ir.Bool, class, call.Args[1])
	case name == "isAssignableFrom" && call.Args[1].Op == ir.ConstClass:
		answer = s.f.ConstBool(call.Args[1].Class().IsSubtypeOf(class))
	case name == "isArray":
		answer = s.f.ConstBool(class.IsArray())
	case name == "isPrimitive", name == "desiredAssertionStatus" && call.Site.Method.Name == "<clinit>" && s.program.InJDK(class):
		answer = s.f.ConstBool(false)
	default:
		return nil
	}
	return s.make(ir.FromBool, ir.Int32, nil, answer)
}

// returnsBuilder reports whether v is a call of StringBuilder.append, which never returns null.
func returnsBuilder(v *ir.Value) bool {
	return v.Op == ir.Call && v.Method().Name == "append" && v.Method().Class.Name == "java/lang/StringBuilder"
}

// foldUninitializedArray allocates the bytes of a concatenation, for which the JDK names the element type by its mirror.
// Its callers have checked the length.
func (s *simplifier) foldUninitializedArray(call *ir.Value) {
	mirror, length := call.Args[1], call.Args[2]
	if mirror.Op == ir.GetStatic && mirror.Field().Name == "TYPE" && mirror.Field().Class.Name == "java/lang/Byte" {
		class := s.program.FindClass(call.Method().Class, "[B")
		call.Reset(ir.NewArray, length)
		call.Aux = class
	}
}
