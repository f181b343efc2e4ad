package thread

// This file finds the monitors that other threads hold.

import (
	"slices"
	"sync"
	"time"

	"j2go/rt"
)

// An ioWait lets others read a thread's Held while it waits for a descriptor, where it serves no requests.
type ioWait struct {
	sync.Mutex
	active bool
}

func (w *ioWait) set(active bool) {
	w.Lock()
	w.active = active
	w.Unlock()
}

// BeginIO tells the runtime that t is about to wait for a descriptor. It may run no Java code until [EndIO].
func BeginIO(t *rt.Thread) {
	if th := Of(t); th != nil {
		BeforeBlocking(t)
		th.io.set(true)
	}
}

// EndIO ends what [BeginIO] began.
func EndIO(t *rt.Thread) {
	if th := Of(t); th != nil {
		th.io.set(false)
	}
}

// Monitors returns, for each of threads, the objects whose monitors it owns, outermost first.
// The answer is out of date for a thread that is running, and empty for a nil one or one that stays in a system call.
func Monitors(t *rt.Thread, threads []*Thread) [][]*rt.Object {
	answers := make([]chan []*rt.Object, len(threads))
	for i, th := range threads {
		if th != nil {
			answers[i] = th.askForMonitors(t)
		}
	}
	held, until := make([][]*rt.Object, len(threads)), time.Now().Add(requestPatience)
	for i, answer := range answers {
		for answer != nil && len(answer) == 0 && time.Now().Before(until) {
			time.Sleep(time.Millisecond)
		}
		if len(answer) > 0 {
			held[i] = slices.DeleteFunc(<-answer, func(o *rt.Object) bool { return isReentry(o) || Owner(o) != threads[i] })
		}
	}
	return held
}

func (th *Thread) askForMonitors(asker *rt.Thread) chan []*rt.Object {
	answer := make(chan []*rt.Object, 1)
	serve := func(t *rt.Thread) { answer <- slices.Clone(t.Held) }
	th.io.Lock()
	defer th.io.Unlock()
	if th.io.active || th == Of(asker) {
		serve(&th.Thread)
	} else {
		th.Request(serve)
	}
	return answer
}
