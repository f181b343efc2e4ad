package thread

// This file reads the stacks of threads, and writes the dump that SIGQUIT asks for.

import (
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/trace"
)

// Stacks returns the stacks of threads, in order. That of a nil thread is empty.
//
// Reading the stack of a running thread from outside can miss frames, so such a thread is also asked
// for its own. Compiled code that has not answered by the end has made no call, and what was read holds.
func Stacks(t *rt.Thread, threads []*Thread) []trace.Stack {
	tags, samples := make([]*trace.Tag, len(threads)), make([]*sample, len(threads))
	for i, th := range threads {
		if th == nil {
			continue
		}
		tags[i] = &th.Tag
		if th != Of(t) && th.Status() == Runnable {
			samples[i] = th.requestSample()
		}
	}
	stacks := trace.CaptureThreads(t, tags)
	until := deadlineAfter(interpreterPatience)
	for i, s := range samples {
		if s == nil {
			continue
		}
		for s.Load() == nil && stacks[i].IsInterpreting(t) && nanotime() < int64(until) {
			time.Sleep(time.Millisecond)
			stacks[i] = trace.CaptureThreads(t, tags[i:i+1])[0]
		}
		if answer := s.Load(); answer != nil {
			stacks[i] = *answer
		}
	}
	return stacks
}

// interpreterPatience bounds the wait for an interpreting thread, which may be waiting for a class.
const interpreterPatience = time.Second

// A sample is where a thread puts its own stack.
type sample = atomic.Pointer[trace.Stack]

// requestSample asks th for its stack. Callers share a request that is still
// open, so that none pile up on a thread that waits for input.
func (th *Thread) requestSample() *sample {
	s := new(sample)
	for !th.sample.CompareAndSwap(nil, s) {
		if open := th.sample.Load(); open != nil {
			return open
		}
	}
	th.Request(func(t *rt.Thread) {
		th.sample.Store(nil)
		stack := trace.Capture(t, trace.MaxGoFrames)
		s.Store(&stack)
	})
	return s
}

// String returns the state as a thread dump spells it.
func (s Status) String() string {
	switch s {
	case Sleeping:
		return "TIMED_WAITING (sleeping)"
	case Waiting:
		return "WAITING (on object monitor)"
	case TimedWaiting:
		return "TIMED_WAITING (on object monitor)"
	case Parked:
		return "WAITING (parking)"
	case TimedParked:
		return "TIMED_WAITING (parking)"
	case Blocked:
		return "BLOCKED (on object monitor)"
	case Terminated:
		return "TERMINATED"
	}
	return "RUNNABLE"
}

// Dump describes every platform thread, in the layout of HotSpot's thread dumps.
func Dump(t *rt.Thread) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\nFull thread dump j2go:\n\n", time.Now().Format(time.DateTime))
	threads := All()
	for i, stack := range Stacks(t, threads) {
		th := threads[i]
		attributes, daemon := AttributesOf(t, th.Java), ""
		if th.daemon {
			daemon = " daemon"
		}
		fmt.Fprintf(&out, "\"%s\" #%d%s prio=%d\n   java.lang.Thread.State: %s\n",
			Name(t, th.Java), attributes.ID, daemon, attributes.Priority, th.Status())
		for depth, frame := range stack.Visible(t, trace.MaxDepth) {
			fmt.Fprintf(&out, "\tat %s\n", frame.Describe(t))
			if depth == 0 {
				out.WriteString(th.describeMonitor(t))
			}
		}
		out.WriteString("\n")
	}
	return out.String()
}

// describeMonitor returns the line about the monitor that th is waiting for, or "".
func (th *Thread) describeMonitor(t *rt.Thread) string {
	o := th.Monitor()
	if o == nil {
		return ""
	}
	object := fmt.Sprintf("<%p> (a %s)", o, loader.ClassOf(o).JavaName())
	if owner := Owner(o); th.Status() == Blocked && owner != nil && owner.bound.Load() {
		return "\t- waiting to lock " + object + " owned by \"" + Name(t, owner.Java) + "\"\n"
	}
	return "\t- waiting on " + object + "\n"
}
