// This file defines verification types (JVMS 4.10.1.2).

package verify

import (
	"strconv"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// vtype is the type of one slot: a kind in the low byte, and above it a name's number or a code offset.
type vtype uint32

// The kinds. Those before reference are whole types. A long or double fills two slots.
const (
	top vtype = iota
	integer
	float
	long
	longHigh
	double
	doubleHigh
	null
	uninitializedThis
	reference     // of a class or array type, by name
	uninitialized // by the offset of its new instruction
	returnAddress // by the offset of its subroutine

	kindBits = 8
)

// The classes that every name table starts with.
const (
	object vtype = reference | iota<<kindBits
	throwable
	cloneable
	serializable
)

func (t vtype) kind() vtype          { return t & (1<<kindBits - 1) }
func (t vtype) payload() int         { return int(t >> kindBits) }
func (t vtype) with(value int) vtype { return t | vtype(value)<<kindBits }

// isWide reports whether t is the first slot of a long or double. The second has type t+1.
func (t vtype) isWide() bool { return t == long || t == double }

func (t vtype) isHigh() bool { return t == longHigh || t == doubleHigh }

// isSingle reports whether t is a value of one slot.
func (t vtype) isSingle() bool { return t != top && !t.isWide() && !t.isHigh() }

func (t vtype) isInitialized() bool { return t == null || t.kind() == reference }

func (t vtype) isUninitialized() bool { return t == uninitializedThis || t.kind() == uninitialized }

// nameTable numbers the class names that one class mentions, so that types compare as integers.
type nameTable struct {
	types   map[string]vtype
	entries []nameEntry
}

type nameEntry struct {
	name  string
	class *link.Class // once it has been loaded
}

func newNameTable() nameTable {
	n := nameTable{types: make(map[string]vtype)}
	for _, name := range [...]string{"java/lang/Object", "java/lang/Throwable", "java/lang/Cloneable", "java/io/Serializable"} {
		n.reference(name)
	}
	return n
}

// reference returns the type of a class, or of an array given by its descriptor.
func (n *nameTable) reference(name string) vtype {
	t, ok := n.types[name]
	if !ok {
		t = reference.with(len(n.entries))
		n.types[name] = t
		n.entries = append(n.entries, nameEntry{name: name})
	}
	return t
}

func (n *nameTable) entry(t vtype) *nameEntry { return &n.entries[t.payload()] }

// ofDesc returns the type of a value with a field descriptor.
func (n *nameTable) ofDesc(desc string) vtype {
	if classfile.IsReference(desc) {
		return n.reference(classfile.ClassOfDesc(desc))
	}
	return primitive(desc[0])
}

func primitive(letter byte) vtype {
	switch letter {
	case 'F':
		return float
	case 'J':
		return long
	case 'D':
		return double
	}
	return integer
}

// element returns the descriptor of the elements of t, or "" if t is not an array type.
func (n *nameTable) element(t vtype) string {
	if t.kind() != reference || n.entry(t).name[0] != '[' {
		return ""
	}
	return n.entry(t).name[1:]
}

func (n *nameTable) arrayOf(t vtype) vtype {
	return n.reference("[" + classfile.DescOfClass(n.entry(t).name))
}

// describe spells t as HotSpot's messages do.
func (n *nameTable) describe(t vtype) string {
	switch t.kind() {
	case reference:
		return "'" + n.entry(t).name + "'"
	case uninitialized:
		return "uninitialized " + strconv.Itoa(t.payload())
	case returnAddress:
		return "returnAddress"
	}
	return [...]string{"top", "integer", "float", "long", "long_2nd", "double", "double_2nd", "null", "uninitializedThis"}[t]
}
