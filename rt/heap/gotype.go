// Package heap allocates Java objects on Go's heap, with pointer maps that keep Go's collector precise.
package heap

import (
	"unsafe"

	"j2go/rt"
)

const (
	pointerSize = uintptr(rt.PointerSize)
	wordBits    = 8 * pointerSize
)

// A goType is the Go runtime's description of a type (internal/abi.Type), of which the
// allocator and the collector read the sizes and the mask. Filling one in takes nanoseconds,
// where reflect.StructOf takes microseconds and start-up needs hundreds of them.
// The collector does not keep a type alive for its objects, so none is ever dropped.
type goType struct {
	size         uintptr
	pointerBytes uintptr // the length of the prefix that holds every pointer
	_            uint32  // hash
	_            uint8   // flags
	align        uint8
	_            [2]uint8 // field alignment and kind
	_            uintptr  // equality function
	mask         *uintptr // one bit for each word, set if it is a pointer
	_            [2]int32 // name and pointer type
}

func newGoType(size, pointerBytes uintptr, mask pointerMask) *goType {
	return &goType{size: size, pointerBytes: pointerBytes, align: 8, mask: &mask[0]}
}

// A pointerMask has one bit for each word of an object. Every target is little-endian,
// so the runtime may read it by bytes or by words.
type pointerMask []uintptr

func newPointerMask(size uintptr) pointerMask {
	return make(pointerMask, size/pointerSize/wordBits+1)
}

func (m pointerMask) set(offset uintptr) {
	word := offset / pointerSize
	m[word/wordBits] |= 1 << (word % wordBits)
}

// mallocgc allocates size bytes of a type, or of no pointers if that is nil.
//
//go:linkname mallocgc runtime.mallocgc
func mallocgc(size uintptr, typ *goType, zero bool) unsafe.Pointer

// typedmemmove copies a value with the collector's write barriers.
//
//go:linkname typedmemmove runtime.typedmemmove
func typedmemmove(typ *goType, to, from unsafe.Pointer)

func roundUp(n, multiple uintptr) uintptr { return (n + multiple - 1) &^ (multiple - 1) }
