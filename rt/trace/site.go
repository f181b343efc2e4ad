package trace

// This file decodes program counters, and remembers the answers.

import (
	"runtime"
	"strings"
	"sync/atomic"

	"j2go/rt/program"
)

// The Go functions that matter to a Java stack, besides generated code.
const (
	interpreterFunction = "j2go/rt/interp.(*stack).activate"
	nativesPrefix       = "j2go/rt/natives/"
)

// A siteKind says what sort of code a program counter is in.
type siteKind uint8

const (
	otherCode siteKind = iota
	generatedCode
	interpreterCode
	nativeCode
	panicCode  // Go's own panic function
	helperCode // what generated code uses in place of an instruction
)

// A site is a decoded program counter.
type site struct {
	pc     uintptr
	parent uintptr // where Go inlined the function, or zero
	frames []program.Frame
	kind   siteKind
}

// sites is a direct-mapped cache.
var sites [1 << siteBits]atomic.Pointer[site]

const siteBits = 12

func siteOf(pc uintptr) *site {
	const goldenRatio = 0x9e3779b9
	slot := &sites[uint32(pc)*goldenRatio>>(32-siteBits)]
	s := slot.Load()
	if s == nil || s.pc != pc {
		s = decodeSite(pc)
		slot.Store(s)
	}
	return s
}

func decodeSite(pc uintptr) *site {
	s := &site{pc: pc}
	// CallersFrames expands inlining for all but the last address, so it is given a spare one.
	frames := runtime.CallersFrames([]uintptr{pc, 0})
	frame, _ := frames.Next()
	if parent, _ := frames.Next(); frame.Func == nil && parent.PC != 0 {
		s.parent = parent.PC + 1
	}
	switch {
	case program.IsGenerated(frame.Function):
		s.kind, s.frames = generatedCode, compiled.Frames(pc, nil)
	case frame.Function == interpreterFunction:
		s.kind = interpreterCode
	case strings.HasPrefix(frame.Function, nativesPrefix):
		s.kind = nativeCode
	case frame.Function == "runtime.gopanic" || frame.Function == "panic":
		s.kind = panicCode
	case isHelper(frame.Function):
		s.kind = helperCode
	}
	return s
}

func isHelper(function string) bool {
	for _, prefix := range [...]string{"j2go/rt.", "runtime.", "hash/", "internal/bytealg.", "sync/atomic.", "internal/runtime/atomic."} {
		if strings.HasPrefix(function, prefix) {
			return true
		}
	}
	return false
}
