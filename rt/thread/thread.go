// Package thread runs Java threads as goroutines. It holds their life cycle, monitors,
// parking, interrupts and the check that turns deep recursion into StackOverflowError.
package thread

import (
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"j2go/rt"
	"j2go/rt/trace"
)

// A Status is a value of java.lang.Thread's threadStatus field: a set of JVMTI state bits.
type Status int32

// The states that a started thread passes through.
const (
	Runnable     Status = 0x005
	Sleeping     Status = 0x0e1
	Waiting      Status = 0x191
	TimedWaiting Status = 0x1a1
	Parked       Status = 0x291
	TimedParked  Status = 0x2a1
	Blocked      Status = 0x401
	Terminated   Status = 0x002
)

// A Thread is a running Java thread. Only its own goroutine may use the embedded rt.Thread.
type Thread struct {
	rt.Thread
	Tag trace.Tag // lets other threads find this one's stack

	// ScopedValueCache is the JDK's per-thread cache of scoped values.
	ScopedValueCache *rt.Object
	// Privilege is the innermost doPrivileged call in progress.
	Privilege Privilege
	// Walks are the StackWalker traversals in progress, innermost last.
	Walks []*trace.Cursor

	daemon, virtual bool
	bound           atomic.Bool // set once Java is fully constructed
	status          *int32      // threadStatus, in the Java object
	interrupted     *bool       // the interrupt flag, in the Java object
	stackLimit      uintptr

	// Every way of blocking is a loop around block, so one channel serves them all
	// and a needless wake-up does no harm.
	wakeUp chan struct{}
	timer  *time.Timer
	permit atomic.Bool // of LockSupport.park

	requests  atomic.Pointer[request]
	suspended atomic.Bool
	pending   *rt.Object // an exception to throw at the next safe point

	// The thread's place in a monitor's queue, guarded by that monitor's shard.
	previous, next *Thread
	inWaitSet      bool
	queued         atomic.Bool
	monitor        atomic.Pointer[rt.Object] // being entered or waited on
}

// A Privilege is a call of AccessController.doPrivileged.
type Privilege struct {
	Context *rt.Object // the AccessControlContext given, or nil
	Active  bool
}

// Of returns the Thread that embeds t.
func Of(t *rt.Thread) *Thread { return (*Thread)(t.Peer) }

// FromJava returns the Thread of a java.lang.Thread, or nil if it is not alive.
func FromJava(java *rt.Object) *Thread { return (*Thread)(atomic.LoadPointer(peerSlot(java))) }

// Status returns what the thread is doing.
func (th *Thread) Status() Status { return Status(atomic.LoadInt32(th.status)) }

// IsDaemon reports whether the process may exit while the thread runs.
func (th *Thread) IsDaemon() bool { return th.daemon }

// Monitor returns the object that the thread is blocked on or waits on, or nil.
func (th *Thread) Monitor() *rt.Object { return th.monitor.Load() }

func (th *Thread) setStatus(status Status) { atomic.StoreInt32(th.status, int32(status)) }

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
