package thread

// This file lets one thread make another run a function, at its next call or while it is blocked.

import (
	"sync/atomic"
	"time"

	"j2go/rt"
)

// requestPatience is how long to wait for a thread that may be in a system call.
const requestPatience = 50 * time.Millisecond

type request struct {
	serve func(*rt.Thread)
	next  *request
}

// Request makes th call serve soon, unless it is in a system call or a loop with no calls.
// serve must not run Java code or throw.
func (th *Thread) Request(serve func(*rt.Thread)) {
	r := &request{serve: serve, next: th.requests.Load()}
	for !th.requests.CompareAndSwap(r.next, r) {
		r.next = th.requests.Load()
	}
	atomic.StoreUintptr(&th.StackSpan, 0)
	th.wake()
}

// Throw makes th throw an exception at its next call, or from the wait, sleep or park that it is in.
func (th *Thread) Throw(throwable *rt.Object) {
	th.Request(func(*rt.Thread) { th.pending = throwable })
}

func (th *Thread) serveRequests() {
	if th.requests.Load() == nil {
		return
	}
	for r := th.requests.Swap(nil); r != nil; r = r.next {
		r.serve(&th.Thread)
	}
}

func (th *Thread) throwPending() {
	if throwable := th.pending; throwable != nil {
		th.pending = nil
		panic(throwable)
	}
}

// Suspend stops th at its next call, until Resume. t is the calling thread.
func (th *Thread) Suspend(t *rt.Thread) {
	th.suspended.Store(true)
	th.Request(func(*rt.Thread) {
		for th.suspended.Load() {
			<-th.wakeUp
		}
	})
	if th == Of(t) {
		th.serveRequests()
	}
}

// Resume undoes Suspend.
func (th *Thread) Resume() {
	th.suspended.Store(false)
	th.wake()
}

// Poll is called by a thread that has left its stack window, and may throw. rt/boot sets it.
var Poll func(*rt.Thread)

// RequestPoll makes every running thread call Poll at its next call.
func RequestPoll() {
	for _, th := range AllWithVirtual() {
		atomic.StoreUintptr(&th.StackSpan, 0)
	}
}
