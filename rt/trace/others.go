package trace

// This file captures the stacks of other threads, through Go's goroutine profile.

import (
	"runtime"
	"unsafe"

	"j2go/rt"
)

// A Tag marks a goroutine as a Java thread's. To Go it is an empty set of profiler labels.
type Tag struct {
	_      []struct{ key, value string }
	thread *rt.Thread
}

// Adopt marks the calling goroutine as t's.
func (tag *Tag) Adopt(t *rt.Thread) {
	tag.thread = t
	setProfileLabels(unsafe.Pointer(tag))
}

//go:linkname setProfileLabels runtime/pprof.runtime_setProfLabel
func setProfileLabels(labels unsafe.Pointer)

type goroutineRecord struct{ pcs []uintptr }

//go:linkname goroutineProfile runtime.pprof_goroutineProfileWithLabels
func goroutineProfile(records []goroutineRecord, labels []unsafe.Pointer) (n int, ok bool)

// CaptureThreads returns the stacks of threads that may be running, in the order of their tags.
// A nil tag gives an empty stack. Go's profile holds the innermost 128 frames of each.
func CaptureThreads(t *rt.Thread, tags []*Tag) []Stack {
	pcs := goroutineStacks()
	stacks := make([]Stack, len(tags))
	for i, tag := range tags {
		switch {
		case tag == nil || tag.thread == nil:
		case tag.thread == t:
			stacks[i] = Capture(t, MaxGoFrames)
		default:
			stacks[i] = Stack{pcs[tag], interpreted(tag.thread, nil, MaxDepth)}
		}
	}
	return stacks
}

func goroutineStacks() map[*Tag][]uintptr {
	if compiled == nil {
		return nil
	}
	for {
		room := runtime.NumGoroutine()*9/8 + 16
		records, labels := make([]goroutineRecord, room), make([]unsafe.Pointer, room)
		n, ok := goroutineProfile(records, labels)
		if !ok {
			continue
		}
		stacks := make(map[*Tag][]uintptr, n)
		for i, record := range records[:n] {
			if runsJava(record.pcs) { // a goroutine that a native started inherits the label
				stacks[(*Tag)(labels[i])] = record.pcs
			}
		}
		return stacks
	}
}

func runsJava(pcs []uintptr) bool {
	for _, pc := range pcs {
		if kind := siteOf(pc).kind; kind == generatedCode || kind == interpreterCode {
			return true
		}
	}
	return false
}
