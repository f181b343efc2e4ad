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
	"sync/atomic"
	"time"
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

// prepared is the part of the heap that has been advised. It belongs to the goroutine of keepAhead.
var prepared struct {
	regions []uintptr // where each starts
	touched uint64    // how many of their bytes have been faulted in
}

var (
	preparing sync.Once
	heapGoal  atomic.Uint64
	goalMoved = make(chan struct{}, 1)
)

// prepareHeap starts to advise enough memory for a heap of goal bytes.
func prepareHeap(goal uint64) {
	heapGoal.Store(goal)
	preparing.Do(func() { go keepAhead() })
	select {
	case goalMoved <- struct{}{}:
	default:
	}
}

// keepAhead faults in the pages that a growing heap is about to use, so that another processor,
// not the allocating thread, waits for the kernel to clear them. It rests once the heap stops growing.
func keepAhead() {
	const interval, patience, briskGrowth, lead = 2 * time.Millisecond, 25, 256 << 10, 5 << 20
	for range goalMoved {
		previous := heapInUse()
		for idle := 0; idle < patience; idle++ {
			goal := heapGoal.Load()
			addRegions(int((goal+regionSize-1)/regionSize) - len(prepared.regions))
			if prepared.touched+hugePageSize > goal {
				break
			}
			time.Sleep(interval)
			used := heapInUse()
			if used >= previous+briskGrowth {
				idle = 0
				touch(min(used+lead, goal))
			}
			previous = used
		}
	}
}

func heapInUse() uint64 {
	samples := read("/memory/classes/heap/objects:bytes", "/memory/classes/heap/unused:bytes")
	return samples[0].Value.Uint64() + samples[1].Value.Uint64()
}

// touch faults in the start of the regions.
func touch(bytes uint64) {
	for ; prepared.touched+hugePageSize <= bytes; prepared.touched += hugePageSize {
		page := prepared.regions[prepared.touched/regionSize] + uintptr(prepared.touched%regionSize)
		advise(page, hugePageSize, unix.MADV_POPULATE_WRITE)
	}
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
