package thread

// This file blocks and wakes threads: parking, sleeping and interrupts.

import (
	"math"
	"runtime"
	"time"
	_ "unsafe" // for go:linkname

	"j2go/rt"
)

// Nanotime returns the monotonic clock, without the wall clock that time.Now also reads.
func Nanotime() int64 { return nanotime() }

//go:linkname nanotime runtime.nanotime
func nanotime() int64

// A deadline is a reading of Nanotime.
type deadline int64

const forever deadline = math.MaxInt64

func deadlineAfter(timeout time.Duration) deadline {
	now := nanotime()
	return deadline(now + min(int64(timeout), int64(forever)-now))
}

// Milliseconds converts a Java timeout, saturating at about 292 years.
func Milliseconds(count int64) time.Duration {
	return time.Duration(min(count, math.MaxInt64/int64(time.Millisecond))) * time.Millisecond
}

// BeforeBlocking is called by a thread that is about to block. rt/boot sets it.
var BeforeBlocking func(*rt.Thread)

// block returns when the thread is woken, which may be for no reason that concerns the caller.
// It reports false once the deadline has passed.
func (th *Thread) block(until deadline) bool {
	BeforeBlocking(&th.Thread)
	defer th.serveRequests()
	if until == forever {
		<-th.wakeUp
		return true
	}
	left := time.Duration(int64(until) - nanotime())
	switch {
	case left <= 0:
		runtime.Gosched() // a loop of tiny timeouts must not starve the thread that it waits for
		return false
	case th.timer == nil:
		th.timer = time.NewTimer(left)
	default:
		th.timer.Reset(left)
	}
	if left < pollerResolution {
		wakeSchedulerAfter(left)
	}
	select {
	case <-th.wakeUp:
		th.timer.Stop()
		return true
	case <-th.timer.C:
		return false
	}
}

func (th *Thread) wake() {
	select {
	case th.wakeUp <- struct{}{}:
	default:
	}
}

// shouldWake reports whether an interruptible wait must end.
func (th *Thread) shouldWake() bool { return *th.interrupted || th.pending != nil }

func (th *Thread) throwIfInterrupted(message string) {
	if *th.interrupted {
		*th.interrupted = false
		panic(th.Error("java/lang/InterruptedException", message))
	}
}

// Interrupted reports whether t's interrupt flag is set, and leaves it so.
func Interrupted(t *rt.Thread) bool {
	t.LoadFence()
	return *Of(t).interrupted
}

// Park is Unsafe.park. An absolute time is in milliseconds since the epoch, and a relative one
// in nanoseconds, with zero for no limit.
func Park(t *rt.Thread, absolute bool, when int64) {
	th := Of(t)
	if th.permit.Swap(false) || th.shouldWake() || when < 0 {
		return
	}
	status, until := TimedParked, forever
	switch {
	case absolute:
		until = deadlineAfter(Milliseconds(max(when-time.Now().UnixMilli(), 0)))
	case when > 0:
		until = deadlineAfter(time.Duration(when))
	default:
		status = Parked
	}
	th.setStatus(status)
	for !th.permit.Swap(false) && !th.shouldWake() && th.block(until) {
	}
	th.setStatus(Runnable)
	th.throwPending()
}

// Unpark is Unsafe.unpark. It also tells a thread that its interrupt flag has been set.
func Unpark(java *rt.Object) {
	if java == nil {
		return
	}
	if th := FromJava(java); th != nil {
		th.permit.Store(true)
		th.wake()
	}
}

// Sleep is Thread.sleep, for a time that is not negative.
func Sleep(t *rt.Thread, duration time.Duration) {
	th := Of(t)
	until := deadlineAfter(duration)
	th.setStatus(Sleeping)
	for !th.shouldWake() && th.block(until) {
	}
	th.setStatus(Runnable)
	th.throwPending()
	th.throwIfInterrupted("sleep interrupted")
}
