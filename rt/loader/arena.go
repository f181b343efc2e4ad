package loader

// This file hands out the rows of rt.Arena, and takes back those of unloaded classes.

import (
	"math/bits"
	"sync"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
)

const (
	rowHeaderSize = unsafe.Offsetof(rt.Row{}.Virtual)
	slotSize      = unsafe.Sizeof(rt.Slot{})

	// blockUnit keeps a row's class pointer and display within one cache line.
	blockUnit = 64
)

// A block is a piece of the arena. Its start is a class word.
type block struct{ start, size uint32 }

var arena struct {
	sync.Mutex
	used uint32              // beyond abi.FirstFreeByte
	free map[uint32][]uint32 // starts of zeroed blocks, by size
}

// allocateRow reserves a zeroed row. It reports false if the arena is full.
func allocateRow(slots int) (block, bool) {
	// Four sizes for each doubling let a freed block serve a class that is only alike.
	size := uint32(rowHeaderSize + uintptr(slots)*slotSize)
	step := max(uint32(1)<<bits.Len32(size)>>3, blockUnit)
	size = (size + step - 1) &^ (step - 1)

	arena.Lock()
	defer arena.Unlock()
	start := abi.FirstFreeByte + arena.used
	if free := arena.free[size]; len(free) > 0 {
		start, arena.free[size] = free[len(free)-1], free[:len(free)-1]
	} else if uintptr(start)+uintptr(size)+unsafe.Sizeof(rt.Row{}) > unsafe.Sizeof(rt.Arena) {
		return block{}, false
	} else {
		arena.used += size
	}
	return block{start, size}, true
}

// release returns the block of a class that nothing refers to any more.
func (b block) release() {
	forgetSelections(b.start)
	clear(rt.Arena[b.start/8 : (b.start+b.size)/8])
	arena.Lock()
	defer arena.Unlock()
	if arena.free == nil {
		arena.free = map[uint32][]uint32{}
	}
	arena.free[b.size] = append(arena.free[b.size], b.start)
}
