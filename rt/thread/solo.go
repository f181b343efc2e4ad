package thread

// This file spares a program that locks from one thread the atomic instructions, which are most of a monitor's cost.
//
// A thread that has changed many lock words becomes the soloist, and changes them with plain stores, until another
// thread needs to change one. Each side of the handover would need a fence; the rare side pays for both, by having
// the kernel run one on every processor.

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"j2go/rt"
)

const (
	// A thread asks for a solo after so many atomic changes. Each solo that ends
	// sooner than worthwhileSolo doubles the number, and a longer one resets it.
	swapsBeforeSolo = 1 << 11
	maxFailures     = 16
	worthwhileSolo  = time.Millisecond

	// maxAudience is the most threads among which one may start a solo, since it must look at each.
	maxAudience = 64
)

var (
	// soloist is nil while all threads share, and handover while that changes.
	soloist  atomic.Pointer[Thread]
	handover Thread

	solo struct {
		sync.Mutex // held during a handover
		started    time.Time
		failures   atomic.Uint32 // in a row
	}
)

// swapLock is a compare-and-swap of the lock word of o. Nothing else may change one.
func (th *Thread) swapLock(o *rt.Object, old, word uint32) (swapped bool) {
	th.swapping = 1
	switch soloist.Load() {
	case th:
		if swapped = o.Lock == old; swapped {
			o.Lock = word
		}
		th.swapping = 0
		return swapped
	case nil:
		swapped = atomic.CompareAndSwapUint32(&o.Lock, old, word)
		th.swapping = 0
		if th.atomicSwaps++; th.atomicSwaps > swapsBeforeSolo<<solo.failures.Load() {
			th.startSolo()
		}
		return swapped
	}
	th.swapping = 0
	endSolo()
	return th.swapLock(o, old, word)
}

// updateLock clears and sets bits in the lock word of o, and returns the word as it was.
func (th *Thread) updateLock(o *rt.Object, cleared, set uint32) uint32 {
	for {
		if word := atomic.LoadUint32(&o.Lock); th.swapLock(o, word, word&^cleared|set) {
			return word
		}
	}
}

func (th *Thread) startSolo() {
	solo.Lock()
	defer solo.Unlock()
	th.atomicSwaps = 0
	if soloist.Load() != nil || !canFenceAll() {
		return
	}
	soloist.Store(&handover)
	audience, ok := fewThreads(maxAudience)
	if !ok {
		soloist.Store(nil)
		countFailure()
		return
	}
	awaitSwaps(audience...)
	solo.started = time.Now()
	soloist.Store(th)
}

func endSolo() {
	solo.Lock()
	defer solo.Unlock()
	former := soloist.Load()
	if former == nil {
		return
	}
	soloist.Store(&handover)
	awaitSwaps(former)
	soloist.Store(nil)
	if time.Since(solo.started) < worthwhileSolo {
		countFailure()
	} else {
		solo.failures.Store(0)
	}
}

func countFailure() { solo.failures.Store(min(solo.failures.Load()+1, maxFailures)) }

// awaitSwaps returns once no thread of some is in a swap that began before soloist last changed,
// and all that they stored is visible.
func awaitSwaps(threads ...*Thread) {
	fenceAll()
	for _, th := range threads {
		for th != nil && atomic.LoadUint32(&th.swapping) != 0 {
			runtime.Gosched()
		}
	}
	if rt.WeaklyOrdered {
		fenceAll()
	}
}
