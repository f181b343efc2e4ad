//go:build amd64 || arm64

package gc

// This file asks Linux to back the heap with huge pages. They save a page fault for every 4 KB
// that a program allocates, and most misses of the TLB.
//
// Go maps its heap 4 MB at a time, just before use, and gives no advice of its own. The only way
// to make it map more in advance, with no object for the collector to count, is a goroutine's
// stack: that comes from the heap and returns to it, untouched, when the goroutine ends.

import (
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	hugePageSize = 2 << 20
	// regionSize is the size of the stack that enterHugeFrame needs.
	regionSize = 32 << 20
)

// enterHugeFrame does nothing, in a frame of half of regionSize.
func enterHugeFrame()

// prepared is the part of the heap that has been advised.
var prepared struct {
	sync.Mutex
	regions []uintptr // where each starts
	touched uint64    // how many of their bytes have been faulted in
}

// prepareHeap starts to advise enough memory for a heap of goal bytes. It also faults in the part that
// the program is likely to use, so that another processor, not the allocating thread, waits for the kernel to clear it.
func prepareHeap(goal, likely uint64) {
	go func() {
		prepared.Lock()
		defer prepared.Unlock()
		addRegions(int((goal+regionSize-1)/regionSize) - len(prepared.regions))
		for ; prepared.touched+hugePageSize <= min(goal, likely); prepared.touched += hugePageSize {
			page := prepared.regions[prepared.touched/regionSize] + uintptr(prepared.touched%regionSize)
			advise(page, hugePageSize, unix.MADV_POPULATE_WRITE)
		}
	}()
}

func addRegions(count int) {
	// Each goroutine keeps its stack until all have one, or they would take the same region in turn.
	starts, release := make(chan uintptr), make(chan struct{})
	for range count {
		go func() {
			starts <- adviseOwnStack()
			<-release
		}()
	}
	for range count {
		prepared.regions = append(prepared.regions, <-starts)
	}
	close(release)
}

func adviseOwnStack() (start uintptr) {
	enterHugeFrame()
	var top byte
	start = (uintptr(unsafe.Pointer(&top)) - regionSize) &^ (hugePageSize - 1)
	advise(start, regionSize+hugePageSize, unix.MADV_HUGEPAGE)
	return start
}
