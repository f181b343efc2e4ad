package rt

import (
	"math"
	"unsafe"
)

// A Value is one Java argument or result of any kind. A primitive leaves Ref nil.
type Value struct {
	Bits uint64 // an int is sign-extended; a float takes the low half
	Ref  *Object
}

// Int returns the Value of an int, short, char or byte.
func Int(x int32) Value { return Value{Bits: uint64(x)} }

// Long returns the Value of a long.
func Long(x int64) Value { return Value{Bits: uint64(x)} }

// Float returns the Value of a float.
func Float(x float32) Value { return Value{Bits: uint64(math.Float32bits(x))} }

// Double returns the Value of a double.
func Double(x float64) Value { return Value{Bits: math.Float64bits(x)} }

// Bool returns the Value of a boolean.
func Bool(x bool) Value { return Int(BoolToInt(x)) }

// Ref returns the Value of a reference.
func Ref(o *Object) Value { return Value{Ref: o} }

// Int returns v as an int.
func (v Value) Int() int32 { return int32(v.Bits) }

// Long returns v as a long.
func (v Value) Long() int64 { return int64(v.Bits) }

// Float returns v as a float.
func (v Value) Float() float32 { return math.Float32frombits(uint32(v.Bits)) }

// Double returns v as a double.
func (v Value) Double() float64 { return math.Float64frombits(v.Bits) }

// Bool returns v as a boolean.
func (v Value) Bool() bool { return int32(v.Bits) != 0 }

// Borrow hides args from escape analysis, so that a caller's argument array stays on its
// stack across an indirect call. The callee must not keep the slice, but may keep the objects.
func Borrow(args []Value) []Value {
	if len(args) < 0 { // the compiler sees that this is false only after escape analysis
		escaped = args[0].Ref
	}
	header := struct {
		data     uintptr
		len, cap int
	}{uintptr(unsafe.Pointer(unsafe.SliceData(args))), len(args), len(args)}
	return *(*[]Value)(unsafe.Pointer(&header))
}

// escaped convinces the compiler that an object outlives its creator's stack frame.
var escaped *Object

// A Binding is the Go implementation of a Java method, in the form that the interpreter calls.
type Binding struct {
	Name string // as in java/io/FileInputStream.available0()I
	// Replaces is set if the binding also applies to a method that has bytecode.
	Replaces bool
	Call     func(t *Thread, args []Value) Value
}
