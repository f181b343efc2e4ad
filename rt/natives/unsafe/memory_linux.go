package unsafe

// This file allocates, fills and copies raw memory. Java has checked the sizes,
// and that each base is null or an array of primitives.

import (
	"slices"
	"unsafe"

	"j2go/rt"
	"j2go/rt/offheap"
)

//j2go:unreachable jdk/internal/misc/Unsafe.writeback0(J)V the runtime reports no cache line flush size
//j2go:unreachable jdk/internal/misc/Unsafe.writebackPreSync0()V the runtime reports no cache line flush size
//j2go:unreachable jdk/internal/misc/Unsafe.writebackPostSync0()V the runtime reports no cache line flush size

func bytesAt(base *rt.Object, offset, n int64) []byte { return unsafe.Slice(at[byte](base, offset), n) }

//j2go:native jdk/internal/misc/Unsafe.allocateMemory0(J)J
func allocateMemory(_ *rt.Thread, _ *rt.Object, size int64) int64 {
	return int64(offheap.Alloc(uintptr(size)))
}

//j2go:native jdk/internal/misc/Unsafe.reallocateMemory0(JJ)J
func reallocateMemory(_ *rt.Thread, _ *rt.Object, address, size int64) int64 {
	return int64(offheap.Realloc(uintptr(address), uintptr(size)))
}

//j2go:native jdk/internal/misc/Unsafe.freeMemory0(J)V
func freeMemory(_ *rt.Thread, _ *rt.Object, address int64) { offheap.Free(uintptr(address)) }

//j2go:native jdk/internal/misc/Unsafe.setMemory0(Ljava/lang/Object;JJB)V
func setMemory(_ *rt.Thread, _, base *rt.Object, offset, size int64, value int8) {
	memory := bytesAt(base, offset, size)
	if value == 0 || size == 0 {
		clear(memory)
		return
	}
	memory[0] = byte(value)
	for filled := 1; filled < len(memory); {
		filled += copy(memory[filled:], memory[:filled])
	}
}

//j2go:native jdk/internal/misc/Unsafe.copyMemory0(Ljava/lang/Object;JLjava/lang/Object;JJ)V
func copyMemory(_ *rt.Thread, _, from *rt.Object, fromOffset int64, to *rt.Object, toOffset, size int64) {
	copy(bytesAt(to, toOffset, size), bytesAt(from, fromOffset, size))
}

//j2go:native jdk/internal/misc/Unsafe.copySwapMemory0(Ljava/lang/Object;JLjava/lang/Object;JJJ)V
func copySwapMemory(_ *rt.Thread, _, from *rt.Object, fromOffset int64, to *rt.Object, toOffset, size, elementSize int64) {
	memory := bytesAt(to, toOffset, size)
	copy(memory, bytesAt(from, fromOffset, size)) // first, because the two may overlap
	for element := range slices.Chunk(memory, int(elementSize)) {
		slices.Reverse(element)
	}
}
