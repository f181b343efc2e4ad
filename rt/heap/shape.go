package heap

// This file allocates the instances of classes that have no Go struct at hand.

import (
	"sync"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
)

// A Shape is the size of an object and the places of its pointers.
type Shape struct {
	size uintptr
	typ  *goType // nil if there are no pointers
}

type shapeKey struct {
	size uintptr
	mask string
}

// shapeTypes shares types between classes, so that loading and unloading classes adds none.
var shapeTypes struct {
	sync.Mutex
	byKey map[shapeKey]*goType
}

// ShapeOf returns the shape of objects of at least size bytes, with pointers at the given offsets.
func ShapeOf(size uintptr, pointers []uintptr) Shape {
	size = max(roundUp(size, 8), abi.MinObjectSize)
	if len(pointers) == 0 {
		return Shape{size: size}
	}
	mask := newPointerMask(size)
	var pointerBytes uintptr
	for _, offset := range pointers {
		mask.set(offset)
		pointerBytes = max(pointerBytes, offset+pointerSize)
	}
	key := shapeKey{size, unsafe.String((*byte)(unsafe.Pointer(&mask[0])), len(mask)*rt.PointerSize)}

	shapeTypes.Lock()
	defer shapeTypes.Unlock()
	typ := shapeTypes.byKey[key]
	if typ == nil {
		if shapeTypes.byKey == nil {
			shapeTypes.byKey = map[shapeKey]*goType{}
		}
		typ = newGoType(size, pointerBytes, mask)
		shapeTypes.byKey[key] = typ
	}
	return Shape{size, typ}
}

// Size returns the bytes that an object of this shape takes.
func (s Shape) Size() uintptr { return s.size }

// HasPointerAt reports whether objects of this shape have a pointer at an offset.
func (s Shape) HasPointerAt(offset uintptr) bool {
	if s.typ == nil || offset >= s.typ.pointerBytes {
		return false
	}
	word := offset / pointerSize
	return unsafe.Slice(s.typ.mask, word/wordBits+1)[word/wordBits]>>(word%wordBits)&1 != 0
}

// New returns a zeroed object with the given class word. The caller fences before publishing it.
func (s Shape) New(class abi.Word) *rt.Object {
	o := (*rt.Object)(mallocgc(s.size, s.typ, true))
	o.Class = class
	return o
}

// Clone returns an unlocked copy of o, which has this shape. The caller fences before publishing it.
func (s Shape) Clone(o *rt.Object) *rt.Object {
	clone := s.New(o.Class)
	if s.typ == nil {
		copy(unsafe.Slice(rt.At[byte](clone, 0), s.size), unsafe.Slice(rt.At[byte](o, 0), s.size))
	} else {
		typedmemmove(s.typ, unsafe.Pointer(clone), unsafe.Pointer(o))
	}
	clone.Lock = 0
	return clone
}
