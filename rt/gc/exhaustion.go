package gc

// This file turns a full heap into OutOfMemoryError.
//
// Go's allocator cannot fail, so the limit is enforced around it. A large array is checked before
// it is allocated. Small objects are not: when a cycle finds more of them than the limit allows,
// the first running thread to poll takes the error, as the one most likely to be allocating.

import (
	"sync/atomic"

	"j2go/rt"
)

var (
	// reserved counts the bytes of the large arrays allocated since the latest cycle.
	reserved atomic.Uint64
	// exhausted is set when a cycle ends with the heap over its limit.
	exhausted atomic.Bool
)

// reserve makes room for a large array, or throws.
func reserve(t *rt.Thread, bytes uint64) {
	if lastLive.Load()+reserved.Add(bytes) > config.MaxHeap {
		makeRoom(t, bytes)
		reserved.Add(bytes)
	}
}

func reportExhaustion() {
	exhausted.Store(true)
	if config.RequestPoll != nil {
		config.RequestPoll()
	}
}

// Poll throws OutOfMemoryError if the heap is over its limit and no other thread has been told.
func Poll(t *rt.Thread) {
	if exhausted.Load() && t != handlerThread.Load() && exhausted.CompareAndSwap(true, false) {
		makeRoom(t, 0)
	}
}

// makeRoom collects until bytes more fit in the heap, giving up soft references if it must.
func makeRoom(t *rt.Thread, bytes uint64) {
	fits := func(clearSoft bool) bool { return collect(t, clearSoft)+bytes <= config.MaxHeap }
	ok := fits(false) || fits(true)
	exhausted.Store(false)
	if !ok {
		panic(t.Error("java/lang/OutOfMemoryError", "Java heap space"))
	}
}
