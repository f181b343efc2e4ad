package heap

// This file makes the Go types of reference arrays. The header holds no pointers and the
// elements are inline, so each size needs a type of its own; sizes are rounded to keep those few.

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"j2go/jvm/abi"
)

const (
	// stepBits gives 32 sizes for each doubling, so that rounding wastes at most 3%.
	stepBits = 5

	// sharedMaskSize is the size from which rounded sizes fill whole words of a mask,
	// so that types can share one that is longer than they need.
	sharedMaskSize = wordBits * pointerSize << stepBits
)

var refArrays struct {
	types [32 << stepBits]atomic.Pointer[goType]

	sync.Mutex
	longestMask pointerMask
}

// refArrayType returns the type of a reference array of at least size bytes.
func refArrayType(size uintptr) *goType {
	last := (size - 1) / 8
	shift := max(bits.Len(uint(last))-stepBits-1, 0)
	slot := &refArrays.types[uintptr(shift)<<stepBits+last>>shift]
	if typ := slot.Load(); typ != nil {
		return typ
	}
	return makeRefArrayType(slot, (last>>shift+1)<<shift*8)
}

func makeRefArrayType(slot *atomic.Pointer[goType], size uintptr) *goType {
	refArrays.Lock()
	defer refArrays.Unlock()
	if slot.Load() == nil {
		slot.Store(newGoType(size, size, refArrayMask(size)))
	}
	return slot.Load()
}

func refArrayMask(size uintptr) pointerMask {
	if size < sharedMaskSize {
		mask := newPointerMask(size)
		for offset := uintptr(abi.ArrayBase); offset < size; offset += pointerSize {
			mask.set(offset)
		}
		return mask
	}
	if uintptr(len(refArrays.longestMask))*wordBits*pointerSize < size {
		// Doubling bounds all the masks together by twice the last.
		mask := newPointerMask(1 << bits.Len(uint(size-1)))
		for i := range mask {
			mask[i] = ^uintptr(0)
		}
		mask[0] <<= abi.ArrayBase / pointerSize
		refArrays.longestMask = mask
	}
	return refArrays.longestMask
}
