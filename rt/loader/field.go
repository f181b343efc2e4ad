package loader

// This file defines Field, and reads and writes values of any kind.

import (
	"sync/atomic"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
)

// A Field is a field of a loaded class.
type Field struct {
	Class  *Class
	Name   string
	Desc   string // may be empty if the field came from a FieldRef
	Flags  classfile.Flags
	Kind   abi.Kind
	Index  int     // in the class file
	Offset uintptr // in an instance, or from Class.StaticBase
}

// IsStatic reports whether f is static.
func (f *Field) IsStatic() bool { return f.Flags.Has(classfile.Static) }

// Link returns the jvm/link form of f.
func (f *Field) Link(t *rt.Thread) *link.Field { return f.Class.Link(t).Fields[f.Index] }

// IsTrustedFinal reports whether not even reflection may write f.
func (f *Field) IsTrustedFinal(t *rt.Thread) bool {
	return f.Flags.Has(classfile.Final) && (f.IsStatic() || f.Class.hidden || f.Class.IsRecord(t))
}

// Get reads f in o, which is ignored if f is static. It does not initialise the class.
func (f *Field) Get(t *rt.Thread, o *rt.Object) rt.Value {
	if f.IsStatic() {
		o = f.Class.StaticBase()
	}
	if !f.Flags.Has(classfile.Volatile) {
		return Load(o, f.Offset, f.Kind)
	}
	if f.Kind.Wide() {
		return rt.Value{Bits: atomic.LoadUint64(rt.At[uint64](o, f.Offset))}
	}
	v := Load(o, f.Offset, f.Kind)
	t.LoadFence()
	return v
}

// Set writes f in o, which is ignored if f is static. It does not initialise the class.
func (f *Field) Set(t *rt.Thread, o *rt.Object, v rt.Value) {
	if f.IsStatic() {
		o = f.Class.StaticBase()
	}
	switch {
	case !f.Flags.Has(classfile.Volatile):
		Store(o, f.Offset, f.Kind, v)
	case f.Kind.Wide():
		atomic.StoreUint64(rt.At[uint64](o, f.Offset), v.Bits)
	default:
		t.StoreFence()
		Store(o, f.Offset, f.Kind, v)
		t.FullFence()
	}
}

// Load reads a field or array element of any kind.
func Load(o *rt.Object, offset uintptr, kind abi.Kind) rt.Value {
	switch kind {
	case abi.Ref:
		return rt.Ref(*rt.At[*rt.Object](o, offset))
	case abi.Int:
		return rt.Int(*rt.At[int32](o, offset))
	case abi.Long, abi.Double:
		return rt.Value{Bits: *rt.At[uint64](o, offset)}
	case abi.Float:
		return rt.Value{Bits: uint64(*rt.At[uint32](o, offset))}
	case abi.Char:
		return rt.Int(int32(*rt.At[uint16](o, offset)))
	case abi.Short:
		return rt.Int(int32(*rt.At[int16](o, offset)))
	}
	return rt.Int(int32(*rt.At[int8](o, offset)))
}

// Store writes a field or array element of any kind, narrowing an int to fit.
func Store(o *rt.Object, offset uintptr, kind abi.Kind, v rt.Value) {
	switch kind {
	case abi.Ref:
		*rt.At[*rt.Object](o, offset) = v.Ref
	case abi.Int, abi.Float:
		*rt.At[uint32](o, offset) = uint32(v.Bits)
	case abi.Long, abi.Double:
		*rt.At[uint64](o, offset) = v.Bits
	case abi.Char, abi.Short:
		*rt.At[uint16](o, offset) = uint16(v.Bits)
	case abi.Byte:
		*rt.At[uint8](o, offset) = uint8(v.Bits)
	default:
		*rt.At[uint8](o, offset) = uint8(v.Bits & 1)
	}
}
