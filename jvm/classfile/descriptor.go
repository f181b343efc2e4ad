// This file takes field and method descriptors apart (JVMS 4.3).

package classfile

import (
	"iter"
	"strings"
)

// cutType splits the first field descriptor off s.
func cutType(s string) (desc, rest string) {
	end := 0
	for end < len(s) && s[end] == '[' {
		end++
	}
	if end < len(s) && s[end] == 'L' {
		end += max(strings.IndexByte(s[end:], ';'), 0)
	}
	end = min(end+1, len(s))
	return s[:end], s[end:]
}

// Params yields the descriptor of each parameter of a method descriptor, without allocating.
func Params(desc string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := strings.TrimPrefix(desc, "("); rest != "" && rest[0] != ')'; {
			var param string
			if param, rest = cutType(rest); !yield(param) {
				return
			}
		}
	}
}

// Result returns the return descriptor of a method descriptor.
func Result(desc string) string {
	// A class name may hold a parenthesis, so searching for one would not do.
	rest := strings.TrimPrefix(desc, "(")
	for rest != "" && rest[0] != ')' {
		_, rest = cutType(rest)
	}
	return strings.TrimPrefix(rest, ")")
}

// SplitMethodDesc returns the descriptors of a method's parameters and of its result.
func SplitMethodDesc(desc string) (params []string, result string) {
	for param := range Params(desc) {
		params = append(params, param)
	}
	return params, Result(desc)
}

// MethodDesc is the inverse of [SplitMethodDesc].
func MethodDesc(params []string, result string) string {
	return "(" + strings.Join(params, "") + ")" + result
}

// Slots returns how many local variable or operand stack slots a value of this type takes.
func Slots(desc string) int {
	switch desc {
	case "V":
		return 0
	case "J", "D":
		return 2
	}
	return 1
}

// ParamSlots returns how many slots the parameters of a method take, without any receiver.
func ParamSlots(desc string) int {
	slots := 0
	for param := range Params(desc) {
		slots += Slots(param)
	}
	return slots
}

// IsReference reports whether desc is the descriptor of a class or array type.
func IsReference(desc string) bool { return desc != "" && (desc[0] == 'L' || desc[0] == '[') }

// ClassOfDesc returns the class name, as a CONSTANT_Class spells it, of a reference descriptor.
// It returns any other descriptor unchanged.
func ClassOfDesc(desc string) string {
	if len(desc) >= 2 && desc[0] == 'L' {
		return desc[1 : len(desc)-1]
	}
	return desc
}

// DescOfClass is the inverse of [ClassOfDesc].
func DescOfClass(class string) string {
	if strings.HasPrefix(class, "[") {
		return class
	}
	return "L" + class + ";"
}

// SourceType returns a field or return descriptor as Java source spells it: int[], java.util.Map$Entry.
func SourceType(desc string) string {
	element := strings.TrimLeft(desc, "[")
	return sourceElement(element) + strings.Repeat("[]", len(desc)-len(element))
}

func sourceElement(desc string) string {
	switch desc {
	case "Z":
		return "boolean"
	case "B":
		return "byte"
	case "C":
		return "char"
	case "S":
		return "short"
	case "I":
		return "int"
	case "J":
		return "long"
	case "F":
		return "float"
	case "D":
		return "double"
	case "V":
		return "void"
	}
	return BinaryName(ClassOfDesc(desc))
}

// SourceMethod returns a method as HotSpot's linkage errors spell it: void java.util.List.add(int, java.lang.Object).
func SourceMethod(class, name, desc string) string {
	params, result := SplitMethodDesc(desc)
	for i, param := range params {
		params[i] = SourceType(param)
	}
	return SourceType(result) + " " + BinaryName(class) + "." + name + "(" + strings.Join(params, ", ") + ")"
}
