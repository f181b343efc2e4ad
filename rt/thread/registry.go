package thread

// This file keeps the list of live threads, which gives each its identity in lock words.

import (
	"slices"
	"sync"
	"unsafe"
)

// registry holds the live threads. A thread's index is its identity in lock words.
var registry struct {
	sync.Mutex
	threads    []*Thread // nil where free
	free       []uint32
	nonDaemons int
	idle       chan struct{} // if not nil, closed when nonDaemons reaches zero
	counts     Counts
}

// Counts describes the platform threads of the process.
type Counts struct {
	Live, Daemons, Peak int32
	Started             int64
}

// Count returns the current thread counts.
func Count() Counts {
	registry.Lock()
	defer registry.Unlock()
	return registry.counts
}

// ResetPeak sets the peak thread count to the live count.
func ResetPeak() {
	registry.Lock()
	defer registry.Unlock()
	registry.counts.Peak = registry.counts.Live
}

// All returns the live platform threads, as Thread.getAllStackTraces lists them.
func All() []*Thread {
	return matching(func(th *Thread) bool { return !th.virtual && th.bound.Load() })
}

// AllWithVirtual returns every live thread.
func AllWithVirtual() []*Thread {
	return matching(func(th *Thread) bool { return th.bound.Load() })
}

// fewThreads returns every registered thread, among nils, unless there have ever been more than limit at once.
func fewThreads(limit int) ([]*Thread, bool) {
	registry.Lock()
	defer registry.Unlock()
	if len(registry.threads) > limit {
		return nil, false
	}
	return slices.Clone(registry.threads), true
}

func matching(wanted func(*Thread) bool) []*Thread {
	registry.Lock()
	defer registry.Unlock()
	var found []*Thread
	for _, th := range registry.threads {
		if th != nil && wanted(th) {
			found = append(found, th)
		}
	}
	return found
}

// newThread returns a registered thread that has no Java object yet.
func newThread(daemon, virtual bool, stackSize int64) *Thread {
	th := &Thread{
		daemon:     daemon,
		virtual:    virtual,
		stackLimit: stackLimitFor(stackSize),
		wakeUp:     make(chan struct{}, 1),
	}
	th.Peer = unsafe.Pointer(th)

	registry.Lock()
	defer registry.Unlock()
	index := uint32(len(registry.threads))
	if last := len(registry.free) - 1; last >= 0 {
		index, registry.free = registry.free[last], registry.free[:last]
		registry.threads[index] = th
	} else {
		registry.threads = append(registry.threads, th)
	}
	th.LockID = (index + 1) << ownerShift
	th.count(1)
	return th
}

func (th *Thread) unregister() {
	registry.Lock()
	defer registry.Unlock()
	index := th.LockID>>ownerShift - 1
	registry.threads[index] = nil
	registry.free = append(registry.free, index)
	th.count(-1)
	if registry.nonDaemons == 0 && registry.idle != nil {
		close(registry.idle)
		registry.idle = nil
	}
}

// count adds th to the registry's counts, or takes it out.
func (th *Thread) count(change int32) {
	if th.virtual {
		return
	}
	counts := &registry.counts
	counts.Live += change
	counts.Peak = max(counts.Peak, counts.Live)
	counts.Started += int64(max(change, 0))
	if th.daemon {
		counts.Daemons += change
	} else {
		registry.nonDaemons += int(change)
	}
}

// AwaitNonDaemons returns once only daemon threads are left.
func AwaitNonDaemons() {
	registry.Lock()
	if registry.nonDaemons == 0 {
		registry.Unlock()
		return
	}
	idle := make(chan struct{})
	registry.idle = idle
	registry.Unlock()
	<-idle
}
