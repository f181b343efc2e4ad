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

// preparedBytes is how much of the heap has been advised. The pacer's lock guards it.
var preparedBytes uint64

// prepareHeap starts to advise enough memory for a heap of goal bytes.
func prepareHeap(goal uint64) {
	if goal <= preparedBytes {
		return
	}
	regions := (goal - preparedBytes + regionSize - 1) / regionSize
	preparedBytes += regions * regionSize
	// Each goroutine keeps its stack until all have one, or they would take the same region in turn.
	var advised sync.WaitGroup
	advised.Add(int(regions))
	for range regions {
		go func() {
			adviseOwnStack()
			advised.Done()
			advised.Wait()
		}()
	}
}

func adviseOwnStack() {
	enterHugeFrame()
	var top byte
	start := (uintptr(unsafe.Pointer(&top)) - regionSize) &^ (hugePageSize - 1)
	// This is only advice: a kernel without huge pages refuses it, and nothing is lost.
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, regionSize+hugePageSize, unix.MADV_HUGEPAGE)
}
