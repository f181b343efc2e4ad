package interp

// This file finds exception handlers (JVMS 2.10), and holds methods to structured locking (JVMS 2.11.10).

import (
	"sync/atomic"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
)

const illegalMonitorState = "java/lang/IllegalMonitorStateException"

// A handler is an entry of a method's exception table.
type handler struct {
	classfile.Handler
	code  *instruction
	class atomic.Pointer[loader.Class]
}

// unwind pops frames until one catches thrown, and returns nil. If none of the activation does,
// it leaves the first frame on top and returns what to throw, which may have changed on the way.
func (s *stack) unwind(thrown *rt.Object) *rt.Object {
	t := s.thread
	s.top.native = nil
	for f := s.top; ; f = s.top {
		bci := int(f.instruction().bci)
		for i := range f.routine.handlers {
			h := &f.routine.handlers[i]
			if bci >= h.Start && bci < h.End && f.catches(t, h, &thrown) {
				f.registers().setRef(f.routine.firstTemp, thrown)
				f.setInstruction(h.code)
				return nil
			}
		}
		if f.routine.locks && f.instruction() != f.routine.start && f.instruction().op != opLeaveLocking {
			if failure := f.leaveLocking(t); failure != nil {
				thrown = failure
			}
		}
		if f.entry {
			return thrown
		}
		s.top = f.caller
	}
}

// catches reports whether h catches *thrown. A failure to resolve its class replaces that.
func (f *frame) catches(t *rt.Thread, h *handler, thrown **rt.Object) bool {
	if h.CatchType == 0 {
		return true
	}
	if h.class.Load() == nil {
		name := f.routine.pool.Class(h.CatchType)
		if failure := rt.Try(t, func() { h.class.Store(f.routine.method.Class.ResolveClass(t, name)) }); failure != nil {
			*thrown = failure
			return false
		}
	}
	return h.class.Load().IsInstance(*thrown)
}

// heldOnEntry is where a method that uses monitors keeps how many its callers hold.
func (f *frame) heldOnEntry() *int64 { return f.registers().long(f.routine.firstTemp - registerSize) }

func (f *frame) synchronized() bool { return f.routine.method.Flags.Has(classfile.Synchronized) }

func (f *frame) enterLocking(t *rt.Thread) {
	*f.heldOnEntry() = int64(len(t.Held))
	switch m := f.routine.method; {
	case !f.synchronized():
	case m.IsStatic():
		thread.Enter(t, m.Class.Mirror(t))
	default:
		thread.Enter(t, f.registers().ref(0))
	}
}

func (f *frame) exitMonitor(t *rt.Thread, o *rt.Object) {
	if int64(len(t.Held)) <= *f.heldOnEntry() { // the monitor is a caller's, if it is held at all
		panic(t.Error(illegalMonitorState, ""))
	}
	thread.Exit(t, o)
}

// leaveLocking leaves the frame's monitors. It returns the exception to throw if they were unbalanced.
func (f *frame) leaveLocking(t *rt.Thread) (failure *rt.Object) {
	before := int(*f.heldOnEntry())
	balanced := len(t.Held) == before+int(rt.BoolToInt(f.synchronized()))
	if len(t.Held) > before {
		thread.ReleaseMonitors(t, before)
	}
	if balanced {
		return nil
	}
	return rt.Try(t, func() { panic(t.Error(illegalMonitorState, "")) })
}
