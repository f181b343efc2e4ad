package thread

// This file reads the stacks of threads, and writes the dump that SIGQUIT asks for.

import (
	"fmt"
	"strings"
	"time"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/trace"
)

// Stacks returns the stacks of threads, in order. That of a nil thread is empty.
func Stacks(t *rt.Thread, threads []*Thread) []trace.Stack {
	tags := make([]*trace.Tag, len(threads))
	for i, th := range threads {
		if th != nil {
			tags[i] = &th.Tag
		}
	}
	return trace.CaptureThreads(t, tags)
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
