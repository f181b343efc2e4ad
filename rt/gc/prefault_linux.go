package gc

// This file faults in, with a few system calls, the memory that start-up would otherwise touch page by page.

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
)

// About what the JDK uses before main. More would cost a short program the clearing of idle pages.
const (
	startUpHeap       = 512 << 10
	startUpRows       = 96 << 10
	startUpSelections = 52 << 10
)

// heapTop is an object too large for a size class, which Go therefore puts above all else.
var heapTop *[32<<10 + 1]byte

func prefaultStartUp() {
	heapTop = new([32<<10 + 1]byte)
	prefault(unsafe.Pointer(&heapTop[len(heapTop)-1]), startUpHeap)
	heapTop = nil
	prefault(unsafe.Pointer(&rt.Arena), startUpRows)
	prefault(unsafe.Pointer(&rt.Selections), startUpSelections)
}

func prefault(start unsafe.Pointer, length uintptr) {
	advise(uintptr(start)&^uintptr(os.Getpagesize()-1), length, unix.MADV_POPULATE_WRITE)
}
