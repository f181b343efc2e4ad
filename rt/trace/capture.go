// Package trace reads Java stacks. Capturing one only copies return addresses and interpreter
// positions; they are merged and decoded when somebody looks. The package also turns Go's own
// panics in generated code into Java exceptions.
package trace

import (
	"runtime"
	"slices"
	"unsafe"

	"j2go/rt"
	"j2go/rt/program"
)

var (
	// compiled is the program's tables, or nil if everything is interpreted.
	compiled *program.Program
	// interpreted appends a thread's interpreted frames, innermost first, up to a limit.
	interpreted func(t *rt.Thread, frames []Frame, limit int) []Frame
)

// Start tells the package where frames come from. p is nil if nothing is compiled.
func Start(p *program.Program, interpretedFrames func(t *rt.Thread, frames []Frame, limit int) []Frame) {
	compiled, interpreted = p, interpretedFrames
	rt.Hooks.Fault = fault
}

// A Stack is a captured stack, or the inner part of one.
type Stack struct {
	pcs         []uintptr
	interpreted []Frame
}

// scratchOf returns the thread's buffers, which each capture reuses.
func scratchOf(t *rt.Thread) *Stack {
	if t.Trace == nil {
		t.Trace = unsafe.Pointer(&Stack{pcs: make([]uintptr, 32)})
	}
	return (*Stack)(t.Trace)
}

// Capture returns the calling thread's stack, as far as limit Go frames and limit interpreted frames.
func Capture(t *rt.Thread, limit int) Stack {
	if compiled == nil {
		return capture(t, limit, func([]uintptr) int { return 0 })
	}
	return capture(t, limit, returnAddresses)
}

// An unwinder fills a buffer with the program counters of the calling goroutine, and returns their number.
type unwinder func(pcs []uintptr) int

func tableAddresses(pcs []uintptr) int { return runtime.Callers(1, pcs) }

func capture(t *rt.Thread, limit int, unwind unwinder) Stack {
	s := scratchOf(t)
	n := unwind(s.pcs[:min(len(s.pcs), limit)])
	for n == len(s.pcs) && n < limit {
		s.pcs = make([]uintptr, min(4*n, limit))
		n = unwind(s.pcs)
	}
	stack := Stack{pcs: append([]uintptr(nil), s.pcs[:n]...)}
	s.interpreted = interpreted(t, s.interpreted[:0], limit)
	if len(s.interpreted) > 0 {
		stack.interpreted = slices.Clone(s.interpreted)
		clear(s.interpreted) // they would keep classes from unloading
	}
	return stack
}
