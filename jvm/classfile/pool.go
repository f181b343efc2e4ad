// This file gives access to the constant pool (JVMS 4.4).

package classfile

import "math"

// Tag is the kind of a constant pool entry.
type Tag uint8

// The tags. TagNone stands for index 0, an index out of range, and the slot after a long or double.
const (
	TagNone               Tag = 0
	TagUtf8               Tag = 1
	TagInteger            Tag = 3
	TagFloat              Tag = 4
	TagLong               Tag = 5
	TagDouble             Tag = 6
	TagClass              Tag = 7
	TagString             Tag = 8
	TagFieldref           Tag = 9
	TagMethodref          Tag = 10
	TagInterfaceMethodref Tag = 11
	TagNameAndType        Tag = 12
	TagMethodHandle       Tag = 15
	TagMethodType         Tag = 16
	TagDynamic            Tag = 17
	TagInvokeDynamic      Tag = 18
	TagModule             Tag = 19
	TagPackage            Tag = 20
)

// isWide reports whether an entry with this tag takes two slots.
func (t Tag) isWide() bool { return t == TagLong || t == TagDouble }

// RefKind is the behaviour of a method handle (JVMS 5.4.3.5).
type RefKind uint8

// The kinds of method handle.
const (
	RefGetField RefKind = iota + 1
	RefGetStatic
	RefPutField
	RefPutStatic
	RefInvokeVirtual
	RefInvokeStatic
	RefInvokeSpecial
	RefNewInvokeSpecial
	RefInvokeInterface
)

// MemberRef is a symbolic reference to a field or method.
type MemberRef struct {
	Tag               Tag    // TagFieldref, TagMethodref or TagInterfaceMethodref
	Class, Name, Desc string // Class may be an array descriptor
}

// HandleRef is a symbolic reference to a method handle.
type HandleRef struct {
	Kind  RefKind
	Index uint16 // pool index of the member
	MemberRef
}

// DynamicRef is a dynamically computed constant or call site.
type DynamicRef struct {
	Bootstrap  uint16 // index into [Class.BootstrapMethods]
	Name, Desc string
}

// Pool is a constant pool. An accessor returns the zero value if the entry has another tag.
type Pool struct {
	data    string   // the whole class file
	offsets []uint32 // of each entry's tag in data; 0 for an unusable slot
}

// Len returns constant_pool_count: valid indexes are 1 to Len()-1.
func (p *Pool) Len() int { return len(p.offsets) }

// Tag returns the tag of entry i.
func (p *Pool) Tag(i uint16) Tag {
	if int(i) >= len(p.offsets) || p.offsets[i] == 0 {
		return TagNone
	}
	return Tag(p.data[p.offsets[i]])
}

// body returns the offset of the bytes after the tag of entry i, which must exist.
func (p *Pool) body(i uint16) int { return int(p.offsets[i]) + 1 }

// first and second return the pool indexes that entry i holds.
func (p *Pool) first(i uint16) uint16  { return u2(p.data, p.body(i)) }
func (p *Pool) second(i uint16) uint16 { return u2(p.data, p.body(i)+2) }

// Utf8 returns the text of a CONSTANT_Utf8, in modified UTF-8.
func (p *Pool) Utf8(i uint16) string {
	if p.Tag(i) != TagUtf8 {
		return ""
	}
	start := p.body(i) + 2
	return p.data[start : start+int(p.first(i))]
}

func (p *Pool) text(i uint16, tag Tag) string {
	if p.Tag(i) != tag {
		return ""
	}
	return p.Utf8(p.first(i))
}

// Class returns the name in a CONSTANT_Class. An array class is named by its descriptor.
func (p *Pool) Class(i uint16) string { return p.text(i, TagClass) }

// String returns the text of a CONSTANT_String, in modified UTF-8.
func (p *Pool) String(i uint16) string { return p.text(i, TagString) }

// MethodType returns the descriptor in a CONSTANT_MethodType.
func (p *Pool) MethodType(i uint16) string { return p.text(i, TagMethodType) }

// Module returns the name in a CONSTANT_Module.
func (p *Pool) Module(i uint16) string { return p.text(i, TagModule) }

// Package returns the name in a CONSTANT_Package.
func (p *Pool) Package(i uint16) string { return p.text(i, TagPackage) }

// Bits returns the raw bits of a numeric constant, zero-extended. It preserves the payload of a NaN.
func (p *Pool) Bits(i uint16) uint64 {
	switch p.Tag(i) {
	case TagInteger, TagFloat:
		return uint64(u4(p.data, p.body(i)))
	case TagLong, TagDouble:
		return uint64(u4(p.data, p.body(i)))<<32 | uint64(u4(p.data, p.body(i)+4))
	}
	return 0
}

func (p *Pool) number(i uint16, tag Tag) uint64 {
	if p.Tag(i) != tag {
		return 0
	}
	return p.Bits(i)
}

// Int returns the value of a CONSTANT_Integer.
func (p *Pool) Int(i uint16) int32 { return int32(p.number(i, TagInteger)) }

// Long returns the value of a CONSTANT_Long.
func (p *Pool) Long(i uint16) int64 { return int64(p.number(i, TagLong)) }

// Float returns the value of a CONSTANT_Float.
func (p *Pool) Float(i uint16) float32 { return math.Float32frombits(uint32(p.number(i, TagFloat))) }

// Double returns the value of a CONSTANT_Double.
func (p *Pool) Double(i uint16) float64 { return math.Float64frombits(p.number(i, TagDouble)) }

// NameAndType returns the parts of a CONSTANT_NameAndType.
func (p *Pool) NameAndType(i uint16) (name, desc string) {
	if p.Tag(i) != TagNameAndType {
		return "", ""
	}
	return p.Utf8(p.first(i)), p.Utf8(p.second(i))
}

// Member returns a CONSTANT_Fieldref, CONSTANT_Methodref or CONSTANT_InterfaceMethodref.
func (p *Pool) Member(i uint16) MemberRef {
	tag := p.Tag(i)
	if tag != TagFieldref && tag != TagMethodref && tag != TagInterfaceMethodref {
		return MemberRef{}
	}
	name, desc := p.NameAndType(p.second(i))
	return MemberRef{Tag: tag, Class: p.Class(p.first(i)), Name: name, Desc: desc}
}

// MethodHandle returns a CONSTANT_MethodHandle.
func (p *Pool) MethodHandle(i uint16) HandleRef {
	if p.Tag(i) != TagMethodHandle {
		return HandleRef{}
	}
	member := u2(p.data, p.body(i)+1)
	return HandleRef{Kind: RefKind(p.data[p.body(i)]), Index: member, MemberRef: p.Member(member)}
}

// Dynamic returns a CONSTANT_Dynamic or a CONSTANT_InvokeDynamic.
func (p *Pool) Dynamic(i uint16) DynamicRef {
	if tag := p.Tag(i); tag != TagDynamic && tag != TagInvokeDynamic {
		return DynamicRef{}
	}
	name, desc := p.NameAndType(p.second(i))
	return DynamicRef{Bootstrap: p.first(i), Name: name, Desc: desc}
}

// ConstantDesc returns the descriptor of the value that ldc pushes for entry i, or "" if it is not loadable.
func (p *Pool) ConstantDesc(i uint16) string {
	switch p.Tag(i) {
	case TagInteger:
		return "I"
	case TagFloat:
		return "F"
	case TagLong:
		return "J"
	case TagDouble:
		return "D"
	case TagString:
		return "Ljava/lang/String;"
	case TagClass:
		return "Ljava/lang/Class;"
	case TagMethodType:
		return "Ljava/lang/invoke/MethodType;"
	case TagMethodHandle:
		return "Ljava/lang/invoke/MethodHandle;"
	case TagDynamic:
		return p.Dynamic(i).Desc
	}
	return ""
}
