package thread

// This file implements monitors (JLS 17.1, 17.2).
//
// An object's lock word holds its owner and two flags, so an uncontended monitor costs one
// compare-and-swap each way, or less (solo.go). Threads that block or wait are queued in a side table, keyed by the
// object, only for as long as they do. The count of re-entries is the owner's Held stack.

import (
	"slices"
	"sync/atomic"
	"time"
	"unsafe"

	"j2go/rt"
)

// The parts of a lock word. The rest of it is the owner's LockID, or zero.
const (
	contendedBit = 1 << iota // the owner must wake an entering thread when it leaves
	waitersBit               // the wait set is not empty
	ownerShift   = iota
	ownerMask    = ^uint32(1<<ownerShift - 1)
)

// spins is how often an entering thread looks at the lock word before it blocks.
const spins = 200

// reentry returns the entry of Held for a monitor that was already owned: a pointer
// one byte into the object, which keeps it alive and tells Exit not to unlock it.
func reentry(o *rt.Object) *rt.Object { return (*rt.Object)(unsafe.Add(unsafe.Pointer(o), 1)) }

func isReentry(entry *rt.Object) bool { return uintptr(unsafe.Pointer(entry))&1 != 0 }

// Enter is monitorenter, of an object that is not null.
func Enter(t *rt.Thread, o *rt.Object) {
	switch {
	case Holds(t, o):
		o = reentry(o)
	case !Of(t).swapLock(o, 0, t.LockID):
		Of(t).acquire(o, 0)
	}
	t.Held = append(t.Held, o)
}

// Exit is monitorexit, of an object that is not null.
func Exit(t *rt.Thread, o *rt.Object) {
	if top := len(t.Held) - 1; top >= 0 {
		if entry := t.Held[top]; entry == o || entry == reentry(o) {
			t.Held[top] = nil
			t.Held = t.Held[:top]
			if entry == o && !Of(t).swapLock(o, t.LockID, 0) {
				Of(t).release(o)
			}
			return
		}
	}
	exitOutOfOrder(t, o)
}

// exitOutOfOrder leaves a monitor that is not the innermost, which javac never asks for.
func exitOutOfOrder(t *rt.Thread, o *rt.Object) {
	for i, entry := range slices.Backward(t.Held) {
		if entry == o || entry == reentry(o) {
			t.Held = slices.Delete(t.Held, i, i+1)
			if entry == o {
				Of(t).release(o)
			}
			return
		}
	}
	panic(notOwner(t))
}

// ReleaseMonitors leaves the innermost monitors until only depth of them are held.
func ReleaseMonitors(t *rt.Thread, depth int) {
	for top := len(t.Held) - 1; top >= depth; top-- {
		entry := t.Held[top]
		t.Held[top] = nil
		t.Held = t.Held[:top]
		if !isReentry(entry) {
			Of(t).release(entry)
		}
	}
}

// Holds reports whether t owns the monitor of o.
func Holds(t *rt.Thread, o *rt.Object) bool {
	return atomic.LoadUint32(&o.Lock)&ownerMask == t.LockID
}

// Owner returns the thread that owns the monitor of o, or nil.
func Owner(o *rt.Object) *Thread {
	id := atomic.LoadUint32(&o.Lock) >> ownerShift
	if id == 0 {
		return nil
	}
	registry.Lock()
	defer registry.Unlock()
	return registry.threads[id-1]
}

func notOwner(t *rt.Thread) *rt.Object {
	return t.Error("java/lang/IllegalMonitorStateException", "current thread is not owner")
}

// tryAcquire takes the monitor of o if it is free, and adds flags to its lock word.
func (th *Thread) tryAcquire(o *rt.Object, flags uint32) bool {
	word := atomic.LoadUint32(&o.Lock)
	return word&ownerMask == 0 && th.swapLock(o, word, word|th.LockID|flags)
}

// acquire takes the monitor of o, blocking if need be.
//
// An owner that leaves wakes one thread and clears contendedBit, so that later owners do not
// wake more. The woken thread takes over the duty to set the bit again, through flags.
func (th *Thread) acquire(o *rt.Object, flags uint32) {
	for {
		for range spins {
			if th.tryAcquire(o, flags) {
				return
			}
		}
		if shardOf(o).joinEntering(th, o) {
			th.monitor.Store(o)
			th.setStatus(Blocked)
			for th.queued.Load() {
				th.block(forever)
			}
			th.setStatus(Runnable)
			th.monitor.Store(nil)
			flags = contendedBit
		}
	}
}

// release unlocks the monitor of o, whatever its flags.
func (th *Thread) release(o *rt.Object) {
	if th.updateLock(o, ^uint32(waitersBit), 0)&contendedBit != 0 {
		shardOf(o).wakeEntering(o)
	}
}

// Wait is Object.wait. A timeout of zero waits until notified.
func Wait(t *rt.Thread, o *rt.Object, timeout time.Duration) {
	th := Of(t)
	if !Holds(t, o) {
		panic(notOwner(t))
	}
	th.throwIfInterrupted("")
	status, until := Waiting, forever
	if timeout > 0 {
		status, until = TimedWaiting, deadlineAfter(timeout)
	}

	shard := shardOf(o)
	th.monitor.Store(o)
	th.setStatus(status)
	shard.joinWaiting(th, o)
	th.release(o)
	for th.queued.Load() && !th.shouldWake() && th.block(until) {
	}
	// A notified thread has moved to the entering queue, where it stays until an owner wakes it.
	notified := !shard.leaveWaiting(th, o)
	for th.queued.Load() {
		th.block(forever)
	}
	th.acquire(o, contendedBit)
	th.setStatus(Runnable)
	th.monitor.Store(nil)

	th.throwPending()
	if !notified { // otherwise the notification would be lost (JLS 17.2.4)
		th.throwIfInterrupted("")
	}
}

// Notify is Object.notify.
func Notify(t *rt.Thread, o *rt.Object) { notify(t, o, false) }

// NotifyAll is Object.notifyAll.
func NotifyAll(t *rt.Thread, o *rt.Object) { notify(t, o, true) }

func notify(t *rt.Thread, o *rt.Object, all bool) {
	if !Holds(t, o) {
		panic(notOwner(t))
	}
	if atomic.LoadUint32(&o.Lock)&waitersBit != 0 {
		shardOf(o).notify(Of(t), o, all)
	}
}
