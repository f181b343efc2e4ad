// Package rt is what generated code imports: the shape of objects, classes and threads.
// Everything with logic in it lives in the packages below rt and is reached through the
// entry points of entry.go, because a change here recompiles every shard.
package rt

import (
	"unsafe"

	"j2go/jvm/abi"
)

// PointerSize is the size of a reference on this target.
const PointerSize = int(unsafe.Sizeof(uintptr(0)))

// An Object is the header of a Java object; a Java reference is a *Object.
// Neither word is a Go pointer, so boxes and primitive arrays are never scanned.
type Object struct {
	Class abi.Word
	Lock  uint32 // belongs to rt/thread; zero when unlocked
}

// At returns the address of the field at a byte offset in o.
// A reference must be read and written as *Object, never as an integer.
func At[T any](o *Object, offset uintptr) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(o), offset))
}

// Peer returns the hidden Go pointer of an instance of a class that jvm/link gives one.
func Peer[T any](o *Object) *T { return *At[*T](o, abi.PeerOffset) }

// SetPeer sets the pointer that Peer returns.
func SetPeer[T any](o *Object, peer *T) { *At[*T](o, abi.PeerOffset) = peer }

// Length returns the length of an array, which must not be null.
func Length(array *Object) int32 { return (*Array)(unsafe.Pointer(array)).Length }

// Elements returns the elements of an array, which must not be null, without copying them.
func Elements[T any](array *Object) []T {
	return unsafe.Slice(At[T](array, abi.ArrayBase), uint32(Length(array)))
}

// An Array is the header of a Java array. The elements follow it.
type Array struct {
	Object
	Length int32
	_      int32
}

// wide is 1 on 64-bit targets. There the array types below are so long that Go can
// prove any uint32 index in range, and adds no check to the one that Java asks for.
const wide = PointerSize / 8

const (
	max1 = wide<<32 + (1-wide)*(1<<31-64)
	max2 = wide<<32 + (1-wide)*(1<<30-64)
	max4 = wide<<32 + (1-wide)*(1<<29-64)
	max8 = wide<<32 + (1-wide)*(1<<28-64)
)

// The types through which generated code reaches array elements. None is ever allocated.
type (
	// ByteArray is byte[] or boolean[].
	ByteArray = struct {
		Array
		At [max1]int8
	}
	// CharArray is char[].
	CharArray = struct {
		Array
		At [max2]uint16
	}
	// ShortArray is short[].
	ShortArray = struct {
		Array
		At [max2]int16
	}
	// IntArray is int[].
	IntArray = struct {
		Array
		At [max4]int32
	}
	// LongArray is long[].
	LongArray = struct {
		Array
		At [max8]int64
	}
	// FloatArray is float[].
	FloatArray = struct {
		Array
		At [max4]float32
	}
	// DoubleArray is double[].
	DoubleArray = struct {
		Array
		At [max8]float64
	}
	// RefArray is any array of references.
	RefArray = struct {
		Array
		At [max4]*Object
	}
)

// Bounds makes a Java bounds check out of Go's, which is one compare and one call:
//
//	_ = rt.Bounds[:uint32(length)][uint32(index)]
var Bounds [wide<<32 + (1-wide)*(1<<31-1)]struct{}
