// This file defines access flags (JVMS 4.1, 4.5, 4.6).

package classfile

// Flags is the set of access flags of a class, field or method.
type Flags uint16

// The access flags. Some bits mean different things on a class, a field and a method.
const (
	Public       Flags = 0x0001
	Private      Flags = 0x0002
	Protected    Flags = 0x0004
	Static       Flags = 0x0008
	Final        Flags = 0x0010
	Super        Flags = 0x0020 // class
	Synchronized Flags = 0x0020 // method
	Volatile     Flags = 0x0040 // field
	Bridge       Flags = 0x0040 // method
	Transient    Flags = 0x0080 // field
	Varargs      Flags = 0x0080 // method
	Native       Flags = 0x0100
	Interface    Flags = 0x0200
	Abstract     Flags = 0x0400
	Strict       Flags = 0x0800
	Synthetic    Flags = 0x1000
	Annotation   Flags = 0x2000
	Enum         Flags = 0x4000
	ModuleInfo   Flags = 0x8000 // class
	Mandated     Flags = 0x8000 // parameter, module directive
)

// Has reports whether f holds at least one of the flags in mask.
func (f Flags) Has(mask Flags) bool { return f&mask != 0 }
