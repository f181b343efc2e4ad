// This file defines values and their types.

package ir

import (
	"math"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// A Type is the type of a value. Booleans, bytes, chars and shorts of Java are Int32;
// Bool is the type of conditions alone.
type Type uint8

// The types.
const (
	Void Type = iota
	Bool
	Int32
	Int64
	Float32
	Float64
	Ref
)

var typeNames = [...]string{"void", "bool", "int32", "int64", "float32", "float64", "ref"}

func (t Type) String() string { return typeNames[t] }

// IsInteger reports whether t is Int32 or Int64.
func (t Type) IsInteger() bool { return t == Int32 || t == Int64 }

// IsFloat reports whether t is Float32 or Float64.
func (t Type) IsFloat() bool { return t == Float32 || t == Float64 }

// Wide reports whether t has 64 bits, and so takes two slots of a JVM frame.
func (t Type) Wide() bool { return t == Int64 || t == Float64 }

// TypeOf returns the type of values of a JVM kind.
func TypeOf(kind abi.Kind) Type {
	switch kind {
	case abi.Void:
		return Void
	case abi.Long:
		return Int64
	case abi.Float:
		return Float32
	case abi.Double:
		return Float64
	case abi.Ref:
		return Ref
	}
	return Int32
}

// TypesOf returns the types of a signature's parameters and result.
func TypesOf(signature abi.Signature) (params []Type, result Type) {
	params = make([]Type, signature.NumParams())
	for i := range params {
		params[i] = TypeOf(signature.Param(i))
	}
	return params, TypeOf(signature.Result())
}

// Kind returns the erased JVM kind of t.
func (t Type) Kind() abi.Kind {
	return [...]abi.Kind{abi.Void, abi.Boolean, abi.Int, abi.Long, abi.Float, abi.Double, abi.Ref}[t]
}

// A Value is an instruction, and its result if it has one.
// Constants and parameters belong to the entry block but are not listed in it.
type Value struct {
	ID    int32
	Op    Op
	Type  Type
	Args  []*Value
	Int   int64  // a constant's bits, or a parameter's index
	Aux   any    // see the Op; read through the methods below
	Site  *Site  // set if Op.Throws()
	Name  string // of the Java local that first held the value, if known
	Block *Block

	fewArgs [2]*Value
}

// Class returns the class that v names.
func (v *Value) Class() *link.Class { return v.Aux.(*link.Class) }

// Field returns the field that v reads or writes.
func (v *Value) Field() *link.Field { return v.Aux.(*link.Field) }

// Method returns the method that v calls or tests for.
func (v *Value) Method() *link.Method { return v.Aux.(*link.Method) }

// Text returns the string of a ConstString, the symbol of a CallGo or the bytes of a FillArray.
func (v *Value) Text() string { return v.Aux.(string) }

// Kind returns the element kind of an array access, or the target of a Narrow.
func (v *Value) Kind() abi.Kind { return v.Aux.(abi.Kind) }

// Cell returns the cell that v reads or writes.
func (v *Value) Cell() *Cell { return v.Aux.(*Cell) }

// Access returns the width and ordering of a raw memory access.
func (v *Value) Access() Access { return v.Aux.(Access) }

// Failure returns what a Fail throws.
func (v *Value) Failure() *classfile.Error { return v.Aux.(*classfile.Error) }

// An Access describes a raw memory operation.
type Access struct {
	Kind  abi.Kind
	Order Order
}

// An Order is the memory ordering of an access.
type Order uint8

// The orderings. Opaque and acquiring loads are Volatile, and opaque stores are Release.
const (
	Plain     Order = iota
	Unaligned       // plain, at any address
	Release         // for stores only
	Volatile
)

func (o Order) String() string { return [...]string{"plain", "unaligned", "release", "volatile"}[o] }

// Reset turns v into another instruction of the same type.
func (v *Value) Reset(op Op, args ...*Value) {
	v.Op, v.Aux = op, nil
	v.Args = append(v.Args[:0], args...)
	if !op.Throws() {
		v.Site = nil
	}
}

// ReplaceWith makes v an alias of w. Users of v see w once they are resolved.
func (v *Value) ReplaceWith(w *Value) {
	if w.Name == "" && w.Op != Const {
		w.Name = v.Name
	}
	v.Reset(Copy, w)
}

// Remove turns an instruction without users into one that does nothing.
func (v *Value) Remove() { v.Reset(Nop) }

// Resolve returns the value that v is an alias of, or v.
func (v *Value) Resolve() *Value {
	w := v
	for w.Op == Copy {
		w = w.Args[0]
	}
	for v != w {
		v, v.Args[0] = v.Args[0], w
	}
	return w
}

// ResolveArgs replaces the aliases among the arguments of v.
func (v *Value) ResolveArgs() {
	for i, arg := range v.Args {
		if arg.Op == Copy {
			v.Args[i] = arg.Resolve()
		}
	}
}

type constKey struct {
	typ  Type
	bits int64
}

// Const returns the constant with the given bits: an integer, 0 or 1 for a Bool, the IEEE 754
// encoding of a float, or 0 for null. 32-bit constants are kept sign-extended.
func (f *Func) Const(typ Type, bits int64) *Value {
	if typ == Int32 || typ == Float32 {
		bits = int64(int32(bits))
	}
	key := constKey{typ, bits}
	v := f.consts[key]
	if v == nil {
		v = f.NewValue(f.Entry(), Const, typ)
		v.Int = bits
		f.consts[key] = v
	}
	return v
}

// ConstBool returns a constant condition.
func (f *Func) ConstBool(truth bool) *Value {
	if truth {
		return f.Const(Bool, 1)
	}
	return f.Const(Bool, 0)
}

// ConstFloat returns the constant of a float type that is nearest to x.
func (f *Func) ConstFloat(typ Type, x float64) *Value {
	if typ == Float32 {
		return f.Const(typ, int64(math.Float32bits(float32(x))))
	}
	return f.Const(typ, int64(math.Float64bits(x)))
}

// Null returns the null reference.
func (f *Func) Null() *Value { return f.Const(Ref, 0) }

// IsConst reports whether v is the constant with the given bits.
func (v *Value) IsConst(bits int64) bool { return v.Op == Const && v.Int == bits }

// Float returns the value of a floating-point constant.
func (v *Value) Float() float64 {
	if v.Type == Float32 {
		return float64(math.Float32frombits(uint32(v.Int)))
	}
	return math.Float64frombits(uint64(v.Int))
}
