package loader

// This file lets Go code name the fields of the JDK, as ref.go does for classes and methods.

import (
	"sync/atomic"

	"j2go/jvm/classfile"
	"j2go/rt"
)

// A FieldRef names a field that a class of the JDK declares or inherits from a superclass.
// Its accessors take nil as the object of a static field, and initialise that field's class.
// They are plain reads and writes; Get(t).Get and Get(t).Set honour volatile.
type FieldRef struct {
	Class, Name string
	field       atomic.Pointer[Field]
	absent      atomic.Bool
}

// Get returns the field, or throws NoSuchFieldError.
func (r *FieldRef) Get(t *rt.Thread) *Field {
	if f := r.field.Load(); f != nil {
		return f
	}
	return r.resolve(t)
}

func (r *FieldRef) resolve(t *rt.Thread) *Field {
	f := findJDKField(t, r.Class, r.Name)
	if f == nil {
		panic(NewError(t, classfile.NoSuchFieldError, r.Class+"."+r.Name))
	}
	r.field.Store(f)
	return f
}

// Exists reports whether this release has the field, which must not be a compile-time constant.
func (r *FieldRef) Exists(t *rt.Thread) bool {
	if r.field.Load() == nil && !r.absent.Load() {
		if hasJDKField(t, r.Class, r.Name) {
			r.resolve(t)
		} else {
			r.absent.Store(true)
		}
	}
	return !r.absent.Load()
}

// Offset returns the field's offset in an instance, or in its class's StaticBase.
func (r *FieldRef) Offset(t *rt.Thread) uintptr { return r.Get(t).Offset }

// Address returns the address of a field, for use with sync/atomic.
func Address[T any](t *rt.Thread, r *FieldRef, o *rt.Object) *T {
	f := r.Get(t)
	if f.IsStatic() {
		f.Class.Initialize(t)
		o = f.Class.StaticBase()
	}
	return rt.At[T](t.NonNull(o), f.Offset)
}

// Bool reads a boolean field.
func (r *FieldRef) Bool(t *rt.Thread, o *rt.Object) bool { return *Address[bool](t, r, o) }

// SetBool writes a boolean field.
func (r *FieldRef) SetBool(t *rt.Thread, o *rt.Object, x bool) { *Address[bool](t, r, o) = x }

// Byte reads a byte field.
func (r *FieldRef) Byte(t *rt.Thread, o *rt.Object) int8 { return *Address[int8](t, r, o) }

// SetByte writes a byte field.
func (r *FieldRef) SetByte(t *rt.Thread, o *rt.Object, x int8) { *Address[int8](t, r, o) = x }

// Char reads a char field.
func (r *FieldRef) Char(t *rt.Thread, o *rt.Object) uint16 { return *Address[uint16](t, r, o) }

// SetChar writes a char field.
func (r *FieldRef) SetChar(t *rt.Thread, o *rt.Object, x uint16) { *Address[uint16](t, r, o) = x }

// Short reads a short field.
func (r *FieldRef) Short(t *rt.Thread, o *rt.Object) int16 { return *Address[int16](t, r, o) }

// SetShort writes a short field.
func (r *FieldRef) SetShort(t *rt.Thread, o *rt.Object, x int16) { *Address[int16](t, r, o) = x }

// Int reads an int field.
func (r *FieldRef) Int(t *rt.Thread, o *rt.Object) int32 { return *Address[int32](t, r, o) }

// SetInt writes an int field.
func (r *FieldRef) SetInt(t *rt.Thread, o *rt.Object, x int32) { *Address[int32](t, r, o) = x }

// Long reads a long field.
func (r *FieldRef) Long(t *rt.Thread, o *rt.Object) int64 { return *Address[int64](t, r, o) }

// SetLong writes a long field.
func (r *FieldRef) SetLong(t *rt.Thread, o *rt.Object, x int64) { *Address[int64](t, r, o) = x }

// Float reads a float field.
func (r *FieldRef) Float(t *rt.Thread, o *rt.Object) float32 { return *Address[float32](t, r, o) }

// SetFloat writes a float field.
func (r *FieldRef) SetFloat(t *rt.Thread, o *rt.Object, x float32) { *Address[float32](t, r, o) = x }

// Double reads a double field.
func (r *FieldRef) Double(t *rt.Thread, o *rt.Object) float64 { return *Address[float64](t, r, o) }

// SetDouble writes a double field.
func (r *FieldRef) SetDouble(t *rt.Thread, o *rt.Object, x float64) { *Address[float64](t, r, o) = x }

// Ref reads a reference field.
func (r *FieldRef) Ref(t *rt.Thread, o *rt.Object) *rt.Object { return *Address[*rt.Object](t, r, o) }

// SetRef writes a reference field.
func (r *FieldRef) SetRef(t *rt.Thread, o *rt.Object, x *rt.Object) {
	*Address[*rt.Object](t, r, o) = x
}
