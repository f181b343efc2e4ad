package heap

// This file allocates an object and the short byte[] that it holds as one block, at little more than
// the cost of one. Either then keeps the other's memory in use, which suits a String and its contents.

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
)

// maxHolderSize is the largest block whose pointers Go records in its span, with no header.
const maxHolderSize = wordBits * pointerSize

// A Holder describes a class whose only reference is to a byte[] that no program sees.
type Holder struct {
	Class       abi.Word
	Size, Field uintptr // of an instance, and the offset of its reference

	types [maxHolderSize/8 + 1]atomic.Pointer[goType]
}

// New returns an instance that holds a copy of data. The caller fences before publishing it.
func (h *Holder) New(t *rt.Thread, data []byte) *rt.Object {
	var o, array *rt.Object
	if size := h.Size + max(roundUp(abi.ArrayBase+uintptr(len(data)), 8), abi.MinArraySize); size <= maxHolderSize {
		o = (*rt.Object)(mallocgc(size, h.typeOf(size), true))
		array = rt.At[rt.Object](o, h.Size)
		*rt.At[rt.Array](array, 0) = rt.Array{Object: rt.Object{Class: abi.ByteArrayWord}, Length: int32(len(data))}
		copy(unsafe.Slice(rt.At[byte](array, abi.ArrayBase), len(data)), data)
	} else {
		array = NewBytes(t, data)
		o = (*rt.Object)(mallocgc(h.Size, h.typeOf(h.Size), true))
	}
	o.Class, *rt.At[*rt.Object](o, h.Field) = h.Class, array
	return o
}

func (h *Holder) typeOf(size uintptr) *goType {
	if typ := h.types[size/8].Load(); typ != nil {
		return typ
	}
	return h.makeType(size)
}

func (h *Holder) makeType(size uintptr) *goType {
	typ := ShapeOf(size, []uintptr{h.Field}).typ
	h.types[size/8].Store(typ)
	return typ
}
