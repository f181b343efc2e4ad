// Package unsafe implements jdk.internal.misc.Unsafe.
//
// A location is a base and an offset: a field or element of an object, a static field under
// its class's rt.Statics, or an address outside Go's heap under a null base.
package unsafe

import (
	"math"
	"unsafe"

	"j2go/rt"
)

//j2go:empty jdk/internal/misc/Unsafe.registerNatives()V
//j2go:unsupported jdk/internal/misc/Unsafe.getUncompressedObject(J)Ljava/lang/Object; references are never stored outside Go's heap

// at returns a location as a pointer to T.
func at[T any](base *rt.Object, offset int64) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(base), uintptr(offset)))
}

//j2go:native jdk/internal/misc/Unsafe.getBoolean(Ljava/lang/Object;J)Z
func getBoolean(_ *rt.Thread, _, base *rt.Object, offset int64) bool {
	return *at[int8](base, offset) != 0
}

//j2go:native jdk/internal/misc/Unsafe.putBoolean(Ljava/lang/Object;JZ)V
func putBoolean(_ *rt.Thread, _, base *rt.Object, offset int64, x bool) {
	*at[bool](base, offset) = x
}

//j2go:native jdk/internal/misc/Unsafe.getByte(Ljava/lang/Object;J)B
func getByte(_ *rt.Thread, _, base *rt.Object, offset int64) int8 {
	return *at[int8](base, offset)
}

//j2go:native jdk/internal/misc/Unsafe.putByte(Ljava/lang/Object;JB)V
func putByte(_ *rt.Thread, _, base *rt.Object, offset int64, x int8) {
	*at[int8](base, offset) = x
}

//j2go:native jdk/internal/misc/Unsafe.getChar(Ljava/lang/Object;J)C
func getChar(_ *rt.Thread, _, base *rt.Object, offset int64) uint16 {
	return *at[uint16](base, offset)
}

//j2go:native jdk/internal/misc/Unsafe.putChar(Ljava/lang/Object;JC)V
func putChar(_ *rt.Thread, _, base *rt.Object, offset int64, x uint16) {
	*at[uint16](base, offset) = x
}

//j2go:native jdk/internal/misc/Unsafe.getShort(Ljava/lang/Object;J)S
func getShort(_ *rt.Thread, _, base *rt.Object, offset int64) int16 {
	return *at[int16](base, offset)
}

//j2go:native jdk/internal/misc/Unsafe.putShort(Ljava/lang/Object;JS)V
func putShort(_ *rt.Thread, _, base *rt.Object, offset int64, x int16) {
	*at[int16](base, offset) = x
}

//j2go:native jdk/internal/misc/Unsafe.getInt(Ljava/lang/Object;J)I
func getInt(_ *rt.Thread, _, base *rt.Object, offset int64) int32 {
	return *at[int32](base, offset)
}

//j2go:native jdk/internal/misc/Unsafe.putInt(Ljava/lang/Object;JI)V
func putInt(_ *rt.Thread, _, base *rt.Object, offset int64, x int32) {
	*at[int32](base, offset) = x
}

//j2go:native jdk/internal/misc/Unsafe.getLong(Ljava/lang/Object;J)J
func getLong(_ *rt.Thread, _, base *rt.Object, offset int64) int64 {
	return *at[int64](base, offset)
}

//j2go:native jdk/internal/misc/Unsafe.putLong(Ljava/lang/Object;JJ)V
func putLong(_ *rt.Thread, _, base *rt.Object, offset int64, x int64) {
	*at[int64](base, offset) = x
}

// Floating-point values move as integers, which 32-bit ARM can load from any address.

//j2go:native jdk/internal/misc/Unsafe.getFloat(Ljava/lang/Object;J)F
func getFloat(_ *rt.Thread, _, base *rt.Object, offset int64) float32 {
	return math.Float32frombits(*at[uint32](base, offset))
}

//j2go:native jdk/internal/misc/Unsafe.putFloat(Ljava/lang/Object;JF)V
func putFloat(_ *rt.Thread, _, base *rt.Object, offset int64, x float32) {
	*at[uint32](base, offset) = math.Float32bits(x)
}

//j2go:native jdk/internal/misc/Unsafe.getDouble(Ljava/lang/Object;J)D
func getDouble(_ *rt.Thread, _, base *rt.Object, offset int64) float64 {
	return math.Float64frombits(*at[uint64](base, offset))
}

//j2go:native jdk/internal/misc/Unsafe.putDouble(Ljava/lang/Object;JD)V
func putDouble(_ *rt.Thread, _, base *rt.Object, offset int64, x float64) {
	*at[uint64](base, offset) = math.Float64bits(x)
}

//j2go:native jdk/internal/misc/Unsafe.getReference(Ljava/lang/Object;J)Ljava/lang/Object;
func getReference(_ *rt.Thread, _, base *rt.Object, offset int64) *rt.Object {
	return *at[*rt.Object](base, offset)
}

//j2go:native jdk/internal/misc/Unsafe.putReference(Ljava/lang/Object;JLjava/lang/Object;)V
func putReference(_ *rt.Thread, _, base *rt.Object, offset int64, x *rt.Object) {
	*at[*rt.Object](base, offset) = x
}
