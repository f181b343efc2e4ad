// Package offheap allocates the raw memory behind Unsafe and direct buffers, as C's malloc would.
//
// The memory comes from mmap, so Go's collector neither moves nor scans it. A large block is
// a mapping of its own and goes back to the system when freed. Small blocks are cut from shared
// mappings and reused within their size class.
package offheap

import (
	"math"
	"math/bits"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	// headerSize holds a block's size, and keeps malloc's alignment for what follows.
	headerSize = 16

	minBlock  = 64
	maxSmall  = 256 << 10
	chunkSize = 4 << 20

	// stepBits gives four size classes for each doubling, so at most a fifth of a block is wasted.
	stepBits = 2
)

// header starts every block.
type header struct {
	size uintptr // of the whole block
	next uintptr // the next free block of this size
}

var small struct {
	sync.Mutex
	free        [20 << stepBits]uintptr
	unused, end uintptr // what is left of the newest chunk
}

// Pointer converts an address outside Go's heap.
func Pointer(address int64) unsafe.Pointer { return unsafe.Add(nil, uintptr(address)) }

// Bytes returns the n bytes at an address outside Go's heap.
func Bytes(address int64, n int) []byte { return unsafe.Slice((*byte)(Pointer(address)), n) }

func headerAt(block uintptr) *header { return (*header)(unsafe.Add(nil, block)) }

// Alloc returns the address of size bytes with arbitrary contents, or 0 if there is no memory.
func Alloc(size uintptr) uintptr {
	if size > math.MaxInt-headerSize {
		return 0
	}
	size = max(size+headerSize, minBlock)
	var block uintptr
	if size > maxSmall {
		block = mapMemory(size)
	} else {
		var class int
		class, size = sizeClass(size)
		block = allocSmall(class, size)
	}
	if block == 0 {
		return 0
	}
	headerAt(block).size = size
	return block + headerSize
}

// Realloc resizes the block at address, which may be 0, and returns its new address.
// If there is no memory it returns 0 and leaves the block as it was.
func Realloc(address, size uintptr) uintptr {
	if address == 0 {
		return Alloc(size)
	}
	capacity := headerAt(address-headerSize).size - headerSize
	if size <= capacity && size >= capacity/2 {
		return address
	}
	moved := Alloc(size)
	if moved != 0 {
		kept := int(min(size, capacity))
		copy(Bytes(int64(moved), kept), Bytes(int64(address), kept))
		Free(address)
	}
	return moved
}

// Free releases the block at address, unless that is 0.
func Free(address uintptr) {
	if address == 0 {
		return
	}
	block := address - headerSize
	h := headerAt(block)
	if h.size > maxSmall {
		_ = unix.MunmapPtr(unsafe.Pointer(h), h.size) // cannot fail for a whole mapping of ours
		return
	}
	class, _ := sizeClass(h.size)
	small.Lock()
	h.next, small.free[class] = small.free[class], block
	small.Unlock()
}

// sizeClass returns the least class that holds size bytes, and the size of its blocks.
func sizeClass(size uintptr) (class int, rounded uintptr) {
	last := size - 1
	shift := max(bits.Len(uint(last))-stepBits-1, 4)
	return shift<<stepBits + int(last>>shift), (last>>shift + 1) << shift
}

func allocSmall(class int, size uintptr) uintptr {
	small.Lock()
	defer small.Unlock()
	if block := small.free[class]; block != 0 {
		small.free[class] = headerAt(block).next
		return block
	}
	if small.end-small.unused < size {
		chunk := mapMemory(chunkSize)
		if chunk == 0 {
			return 0
		}
		small.unused, small.end = chunk, chunk+chunkSize
	}
	small.unused += size
	return small.unused - size
}

func mapMemory(size uintptr) uintptr {
	p, err := unix.MmapPtr(-1, 0, nil, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return 0
	}
	return uintptr(p)
}
