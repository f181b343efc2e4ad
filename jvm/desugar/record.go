// This file replaces the call sites of java.lang.runtime.ObjectMethods: toString, hashCode and equals of a record.

package desugar

import (
	"slices"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

const (
	objectMethods     = "java/lang/runtime/ObjectMethods"
	objectMethodsRest = "Ljava/lang/invoke/TypeDescriptor;Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/invoke/MethodHandle;)" + objectDesc

	objectsClass = "java/util/Objects"

	// maxComponents is the most that the canonical constructor of a record can take.
	maxComponents = 254
)

// record holds the fields of the host that the three methods read. The record is their first argument.
type record struct {
	class  string
	fields []classfile.MemberRef
}

func (s *site) recordMethod() body {
	const fixedArgs = 2 // the class and the names of its components
	if !s.bootstrappedBy(objectMethods, "bootstrap", objectMethodsRest) || len(s.args) < fixedArgs || len(s.args) > fixedArgs+maxComponents ||
		s.pool.Class(s.args[0]) != s.host.Name || s.pool.Tag(s.args[1]) != classfile.TagString {
		return nil
	}
	r := record{class: s.host.Name}
	for _, arg := range s.args[fixedArgs:] {
		getter := s.pool.MethodHandle(arg)
		if getter.Kind != classfile.RefGetField || getter.Class != r.class {
			return nil
		}
		r.fields = append(r.fields, getter.MemberRef)
	}
	self := "(" + classfile.DescOfClass(r.class)
	switch {
	case s.Name == "equals" && s.Desc == self+objectDesc+")Z":
		return r.equals
	case s.Name == "hashCode" && s.Desc == self+")I":
		return r.hashCode
	case s.Name == "toString" && s.Desc == self+")"+stringDesc:
		return r.toString(simpleName(s.host), s.pool.String(s.args[1]))
	}
	return nil
}

// simpleName returns what Class.getSimpleName does.
func simpleName(c *classfile.Class) string {
	for _, inner := range c.InnerClasses() {
		if inner.Inner == c.Name {
			return inner.Name
		}
	}
	return c.Name[strings.LastIndexByte(c.Name, '/')+1:]
}

// loadField pushes a field of the record in a slot.
func loadField(m *asm.Method, slot int, field classfile.MemberRef) {
	m.Load(objectDesc, slot)
	m.Field(classfile.OpGetfield, field.Class, field.Name, field.Desc)
}

func (r record) equals(m *asm.Method) {
	var equal, unequal asm.Label
	m.Load(objectDesc, 0)
	m.Load(objectDesc, 1)
	m.Jump(classfile.OpIfAcmpeq, &equal)
	m.Load(objectDesc, 1)
	m.Type(classfile.OpInstanceof, r.class)
	m.Jump(classfile.OpIfeq, &unequal)
	m.Load(objectDesc, 1)
	m.Type(classfile.OpCheckcast, r.class)
	other := storeNew(m, objectDesc)
	// The JDK compares the last component first, which a component's equals method can observe.
	for _, field := range slices.Backward(r.fields) {
		loadField(m, 0, field)
		loadField(m, other.slot, field)
		jumpIfUnequal(m, field.Desc, &unequal)
	}
	m.Bind(&equal)
	m.Int(1)
	m.Return()
	m.Bind(&unequal)
	m.Int(0)
	m.Return()
}

func jumpIfUnequal(m *asm.Method, desc string, to *asm.Label) {
	switch p := primitiveOf(desc); {
	case p == nil:
		m.Invoke(classfile.OpInvokestatic, objectsClass, "equals", "("+objectDesc+objectDesc+")Z")
		m.Jump(classfile.OpIfeq, to)
	case desc == "F" || desc == "D":
		m.Invoke(classfile.OpInvokestatic, p.box, "compare", "("+desc+desc+")I")
		m.Jump(classfile.OpIfne, to)
	case desc == "J":
		m.Op(classfile.OpLcmp)
		m.Jump(classfile.OpIfne, to)
	default:
		m.Jump(classfile.OpIfIcmpne, to)
	}
}

func (r record) hashCode(m *asm.Method) {
	const multiplier = 31
	m.Int(0)
	for _, field := range r.fields {
		m.Int(multiplier)
		m.Op(classfile.OpImul)
		loadField(m, 0, field)
		if p := primitiveOf(field.Desc); p != nil {
			m.Invoke(classfile.OpInvokestatic, p.box, "hashCode", "("+p.desc+")I")
		} else {
			m.Invoke(classfile.OpInvokestatic, objectsClass, "hashCode", "("+objectDesc+")I")
		}
		m.Op(classfile.OpIadd)
	}
	m.Return()
}

// toString returns the code that prints Point[x=1, y=2], given "Point" and "x;y".
func (r record) toString(title, joinedNames string) body {
	var names []string
	if joinedNames != "" {
		names = strings.Split(joinedNames, ";")
	}
	t := template{texts: make([]string, len(names)+1)}
	for i, name := range names {
		t.texts[i] = ", " + name + "="
	}
	t.texts[0] = title + "[" + strings.TrimPrefix(t.texts[0], ", ")
	t.texts[len(names)] += "]"
	if len(names) != len(r.fields) || !t.fits() {
		return nil
	}
	return func(m *asm.Method) {
		values := make([]variable, len(r.fields))
		for i, field := range r.fields {
			loadField(m, 0, field)
			values[i] = storeNew(m, field.Desc)
		}
		t.emit(m, values)
		m.Return()
	}
}
