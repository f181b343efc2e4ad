// Package thread runs Java threads as goroutines. It holds their life cycle, monitors,
// parking, interrupts and the check that turns deep recursion into StackOverflowError.
package thread

import (
	"sync/atomic"
	"time"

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

	swapping    uint32 // 1 while in swapLock; others read it after fenceAll
	atomicSwaps uint32 // since it last asked for a solo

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
	sample    atomic.Pointer[sample] // an open request for the stack
	io        ioWait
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

// Monitor returns the object that the thread is blocked on or waits on, or nil.
func (th *Thread) Monitor() *rt.Object { return th.monitor.Load() }

func (th *Thread) setStatus(status Status) { atomic.StoreInt32(th.status, int32(status)) }
