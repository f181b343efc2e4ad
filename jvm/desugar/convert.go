// This file adapts values between types as LambdaMetafactory specifies: by casting, boxing, unboxing and widening.

package desugar

import (
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

const numberClass = "java/lang/Number"

// primitive describes a primitive type.
type primitive struct {
	desc     string
	box      string // the wrapper class
	widensTo string // descriptors of the wider types (JLS 5.1.2)
	isNumber bool   // whether box extends Number
}

var primitives = [...]primitive{
	{"Z", "java/lang/Boolean", "", false},
	{"C", "java/lang/Character", "IJFD", false},
	{"B", "java/lang/Byte", "SIJFD", true},
	{"S", "java/lang/Short", "IJFD", true},
	{"I", "java/lang/Integer", "JFD", true},
	{"J", "java/lang/Long", "FD", true},
	{"F", "java/lang/Float", "D", true},
	{"D", "java/lang/Double", "", true},
}

// primitiveOf returns the primitive type with descriptor desc, or nil.
func primitiveOf(desc string) *primitive {
	for i := range primitives {
		if primitives[i].desc == desc {
			return &primitives[i]
		}
	}
	return nil
}

// unboxed returns the primitive type whose wrapper has descriptor desc, or nil.
func unboxed(desc string) *primitive {
	for i := range primitives {
		if primitives[i].box == classfile.ClassOfDesc(desc) {
			return &primitives[i]
		}
	}
	return nil
}

func (p *primitive) fits(to *primitive) bool { return p == to || strings.Contains(p.widensTo, to.desc) }

// convertible reports whether [convert] applies. If strict, only a wrapper type may be unboxed.
func convertible(from, to string, strict bool) bool {
	source, target := primitiveOf(from), primitiveOf(to)
	switch {
	case source != nil && target != nil:
		return source.fits(target)
	case source != nil:
		return classfile.IsReference(to) && (unboxed(to) == nil || unboxed(to) == source)
	case !classfile.IsReference(from):
		return false
	case target == nil:
		return classfile.IsReference(to)
	case unboxed(from) != nil:
		return unboxed(from).fits(target)
	}
	return !strict
}

// convert turns the value on the stack from one type into another.
func convert(m *asm.Method, from, to string) {
	source, target := primitiveOf(from), primitiveOf(to)
	switch {
	case source != nil && target != nil:
		widen(m, from, to)
	case source != nil:
		box := classfile.DescOfClass(source.box)
		m.Invoke(classfile.OpInvokestatic, source.box, "valueOf", "("+from+")"+box)
		cast(m, box, to)
	case target != nil:
		unbox(m, from, target)
	default:
		cast(m, from, to)
	}
}

func cast(m *asm.Method, from, to string) {
	if from != to && to != objectDesc {
		m.Type(classfile.OpCheckcast, classfile.ClassOfDesc(to))
	}
}

func unbox(m *asm.Method, from string, target *primitive) {
	class, result := target.box, target
	if source := unboxed(from); source != nil {
		class = source.box
		if !source.isNumber {
			result = source
		}
	} else if target.isNumber {
		class = numberClass
	}
	cast(m, from, classfile.DescOfClass(class))
	m.Invoke(classfile.OpInvokevirtual, class, classfile.SourceType(result.desc)+"Value", "()"+result.desc)
	widen(m, result.desc, target.desc)
}

func widen(m *asm.Method, from, to string) {
	if strings.Contains("BSC", from) {
		from = "I"
	}
	switch from + to {
	case "IJ":
		m.Op(classfile.OpI2l)
	case "IF":
		m.Op(classfile.OpI2f)
	case "ID":
		m.Op(classfile.OpI2d)
	case "JF":
		m.Op(classfile.OpL2f)
	case "JD":
		m.Op(classfile.OpL2d)
	case "FD":
		m.Op(classfile.OpF2d)
	}
}
