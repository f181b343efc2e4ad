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

// scratch is what the package keeps for each thread, in rt.Thread.Trace.
type scratch struct {
	Stack
	faulting bool // a Go runtime panic is being converted
}

func scratchOf(t *rt.Thread) *scratch {
	if t.Trace == nil {
		t.Trace = unsafe.Pointer(&scratch{Stack: Stack{pcs: make([]uintptr, 32)}})
	}
	return (*scratch)(t.Trace)
}

// Capture returns the calling thread's stack, as far as limit Go frames and limit interpreted frames.
func Capture(t *rt.Thread, limit int) Stack {
	s := scratchOf(t)
	stack := Stack{pcs: slices.Clone(s.callers(limit))}
	s.interpreted = interpreted(t, s.interpreted[:0], limit)
	if len(s.interpreted) > 0 {
		stack.interpreted = slices.Clone(s.interpreted)
		clear(s.interpreted) // they would keep classes from unloading
	}
	return stack
}

// callers returns up to limit program counters, in a buffer that the next call reuses.
func (s *scratch) callers(limit int) []uintptr {
	if compiled == nil {
		return nil
	}
	for {
		buffer := s.pcs[:min(len(s.pcs), limit)]
		var n int
		if s.faulting {
			// The faulting function may have no frame yet, and then the chain skips its caller.
			n = runtime.Callers(1, buffer)
		} else {
			n = returnAddresses(buffer)
		}
		if n < len(buffer) || n == limit {
			return buffer[:n]
		}
		s.pcs = make([]uintptr, 2*len(s.pcs))
	}
}
