package gc

// This file turns a full heap into OutOfMemoryError.
//
// Go's allocator cannot fail, so the limit is enforced around it. A large array is checked before
// it is allocated. Small objects are not: when a cycle finds more of them than the limit allows,
// the first running thread to poll takes the error, as the one most likely to be allocating.

import (
	"sync/atomic"

	"j2go/rt"
	"j2go/rt/loader"
)

var (
	// reserved counts the bytes of the large arrays allocated since the latest cycle.
	reserved atomic.Uint64
	// exhausted is set when a cycle ends with the heap over its limit.
	exhausted atomic.Bool
	// exempt counts the bytes of Go's heap that HotSpot would take from malloc.
	exempt atomic.Int64
)

// Exempt leaves a native's own state out of the heap's limit, or with a negative size counts it again.
// Such state is freed only after a cycle and then a Cleaner, so a program cannot be blamed for it.
func Exempt(bytes int64) { exempt.Add(bytes) }

// limit returns the most that may be live in Go's heap.
func limit() uint64 { return maxHeap() + uint64(exempt.Load()) }

// reserve makes room for a large array, or throws.
func reserve(t *rt.Thread, bytes uint64) {
	if lastLive.Load()+reserved.Add(bytes) > limit() {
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
	if exhausted.Load() && !isSpared(t) && exhausted.CompareAndSwap(true, false) {
		makeRoom(t, 0)
	}
}

// isSpared reports whether t is one of the JDK's threads that free things. Nothing would be freed again after
// an error had ended it, so it gets one only if the heap goes on growing, as when it is the one that allocates.
func isSpared(t *rt.Thread) bool {
	if t == handlerThread.Load() {
		return true
	}
	switch loader.ClassOf(t.Java).Name {
	case "jdk/internal/misc/InnocuousThread", "java/lang/ref/Finalizer$FinalizerThread":
		return lastLive.Load() < limit()+maxHeap()/2
	}
	return false
}

// makeRoom collects until bytes more fit in the heap, giving up soft references if it must.
func makeRoom(t *rt.Thread, bytes uint64) {
	fits := func(clearSoft bool) bool {
		before := limit() // exempt state that is freed during a cycle still counts as live in it
		return collect(t, clearSoft)+bytes <= max(before, limit())
	}
	ok := fits(false) || fits(true)
	exhausted.Store(false)
	if !ok {
		panic(t.Error("java/lang/OutOfMemoryError", "Java heap space"))
	}
}
