package heap

// This file allocates arrays: one block each, with the elements inline.

import (
	"math"
	"strconv"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
)

// Reserve, if set, is called before each allocation of LargeSize bytes or more.
// It throws OutOfMemoryError if the heap's limit leaves no room.
var Reserve func(t *rt.Thread, bytes uint64)

const (
	// LargeSize is the least allocation that Reserve is told of.
	LargeSize = 32 << 10

	// maxLength is HotSpot's limit on the length of an array.
	maxLength = math.MaxInt32 - 2

	// smallLength is a length up to which no array is large.
	smallLength = LargeSize/8 - 4
)

// NewArray returns a zeroed array of a primitive kind, or an Object[] for abi.Ref.
func NewArray(t *rt.Thread, element abi.Kind, length int32) *rt.Object {
	if element == abi.Ref {
		return NewRefArray(t, abi.ObjectArrayWord, length, nil)
	}
	size := primitiveArraySize(t, uintptr(element.Size(0)), length)
	return finishArray(t, mallocgc(size, nil, true), abi.ArrayWord(element), length)
}

// NewBytes returns a byte[] that holds a copy of data.
func NewBytes(t *rt.Thread, data []byte) *rt.Object {
	length := int32(min(len(data), math.MaxInt32))
	block := mallocgc(primitiveArraySize(t, 1, length), nil, false)
	*(*rt.Array)(block) = rt.Array{}
	copy(unsafe.Slice((*byte)(unsafe.Add(block, abi.ArrayBase)), length), data)
	return finishArray(t, block, abi.ByteArrayWord, length)
}

// NewRefArray returns an array of nulls with the given class word.
// An owner that is not nil is kept alive by the array, through a slot after the last element.
func NewRefArray(t *rt.Thread, class abi.Word, length int32, owner unsafe.Pointer) *rt.Object {
	if uint32(length) > smallLength {
		checkLength(t, pointerSize, length)
	}
	slots := uintptr(length)
	if owner != nil {
		slots++
	}
	typ := refArrayType(max(abi.ArrayBase+slots*pointerSize, abi.MinArraySize))
	block := mallocgc(typ.size, typ, true)
	if owner != nil {
		*(*unsafe.Pointer)(unsafe.Add(block, abi.ArrayBase+uintptr(length)*pointerSize)) = owner
	}
	return finishArray(t, block, class, length)
}

func primitiveArraySize(t *rt.Thread, elementSize uintptr, length int32) uintptr {
	if uint32(length) > smallLength {
		checkLength(t, elementSize, length)
	}
	return max(roundUp(abi.ArrayBase+uintptr(length)*elementSize, 8), abi.MinArraySize)
}

// checkLength throws unless an array of that length may be allocated.
func checkLength(t *rt.Thread, elementSize uintptr, length int32) {
	bytes := abi.ArrayBase + uint64(length)*uint64(elementSize)
	switch {
	case length < 0:
		panic(t.Error("java/lang/NegativeArraySizeException", strconv.Itoa(int(length))))
	case length > maxLength:
		panic(t.Error("java/lang/OutOfMemoryError", "Requested array size exceeds VM limit"))
	case bytes > math.MaxInt-64:
		panic(t.Error("java/lang/OutOfMemoryError", "Java heap space"))
	case bytes >= LargeSize && Reserve != nil:
		Reserve(t, bytes)
	}
}

func finishArray(t *rt.Thread, block unsafe.Pointer, class abi.Word, length int32) *rt.Object {
	array := (*rt.Array)(block)
	array.Class, array.Length = class, length
	t.StoreFence()
	return &array.Object
}
