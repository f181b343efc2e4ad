// Package interp runs the methods that have no compiled code, on the same objects as compiled code.
//
// A method is translated on its first call from stack bytecode to register code (instruction.go).
// Calls between interpreted methods stay in one loop (advance.go), on a stack of their own (stack.go).
// It shares no code with the compiler's lowering, so that each can check the other.
package interp

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
)

// A Callable is code that the interpreter calls but does not run itself. It must not keep args.
type Callable = func(t *rt.Thread, args []rt.Value) rt.Value

// LinkDynamic links the instruction at bci in m through java.lang.invoke: an invokedynamic,
// a signature-polymorphic call, or the ldc of a method type, method handle or dynamic constant.
// rt/invoke sets it.
var LinkDynamic func(t *rt.Thread, m *loader.Method, bci int) Callable

// A routine is a method made ready to be called. It does not change, but for quickening and caches.
type routine struct {
	start     *instruction // nil if the method is not interpreted
	frameSize uintptr
	method    *loader.Method
	// compiled and its adapter are set for a compiled method that is not native.
	compiled rt.Func
	adapter  func(t *rt.Thread, f rt.Func, args []rt.Value) rt.Value

	pool      *classfile.Pool
	body      *classfile.Code
	code      []instruction
	handlers  []handler
	firstTemp register // the locals lie below it, and the operand stack from it on
	// locks is set if the method uses monitors. Its last local register then
	// holds how many monitors the thread held on entry.
	locks bool

	localRefs atomic.Pointer[[]localSet] // by bci; made by Scrub
	counts    *counts                    // nil unless statistics are on
}

func routineOf(t *rt.Thread, m *loader.Method) *routine {
	if r := atomic.LoadPointer(&m.Interp); r != nil {
		return (*routine)(r)
	}
	return prepare(t, m)
}

func prepare(t *rt.Thread, m *loader.Method) *routine {
	r := &routine{method: m}
	if m.IsInterpreted(t) {
		m.Class.Verify(t)
		translate(r, m.Link(t))
	} else if f, adapter := m.Compiled(); f != nil && !m.Flags.Has(classfile.Native) {
		r.compiled, r.adapter = f, adapter.Call
	}
	atomic.CompareAndSwapPointer(&m.Interp, nil, unsafe.Pointer(r))
	return (*routine)(atomic.LoadPointer(&m.Interp))
}

// Execute interprets m, whose class must be initialised or being initialised by t.
func Execute(t *rt.Thread, m *loader.Method, args []rt.Value) rt.Value {
	if t.OutsideStackWindow() {
		thread.CheckStack(t)
	}
	s := stackOf(t)
	return s.activate(s.enter(routineOf(t, m), args))
}

// activate runs the top frame to its end. rt/trace knows this function by name:
// it is on the Go stack once for each entry frame.
//
//go:noinline
func (s *stack) activate(first *frame) rt.Value {
	for {
		result, thrown := s.run()
		if thrown != nil {
			if thrown = s.unwind(thrown); thrown == nil {
				continue
			}
		}
		first.entry, s.top = false, first.caller
		if thrown != nil {
			panic(thrown)
		}
		return result
	}
}
