package interp

// This file links call instructions, and selects their targets (JVMS 5.4.6).

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
	"j2go/rt/loader"
)

// inlineCacheSize is how many classes of receiver a virtual call remembers.
const inlineCacheSize = 4

// A callSite is a linked virtual or interface call.
type callSite struct {
	// The inline cache. Each entry is written once: its target, then its word.
	words   [inlineCacheSize]atomic.Uint32
	targets [inlineCacheSize]unsafe.Pointer

	caller   *loader.Class
	resolved *loader.Method
	required *loader.Class // the interface that the receiver must implement, or nil
}

// cached returns the target for a class of receiver, or nil.
func (c *callSite) cached(word abi.Word) *routine {
	for i := range c.words {
		if c.words[i].Load() == word {
			return (*routine)(c.targets[i])
		}
	}
	return nil
}

func (c *callSite) selectFor(t *rt.Thread, receiver *rt.Object) *routine {
	if target := c.cached(receiver.Class); target != nil {
		return target
	}
	class := loader.ClassOf(receiver)
	if c.required != nil && !class.IsSubtypeOf(c.required) {
		panic(loader.NewError(t, classfile.IncompatibleClassChangeError,
			"Class "+class.JavaName()+" does not implement the requested interface "+c.required.JavaName()))
	}
	target := routineOf(t, class.Select(t, c.resolved))
	if c.words[inlineCacheSize-1].Load() == 0 && outlives(class, c.caller) {
		for i := range c.targets {
			if atomic.CompareAndSwapPointer(&c.targets[i], nil, unsafe.Pointer(target)) {
				c.words[i].Store(receiver.Class)
				break
			}
		}
	}
	return target
}

// outlives reports whether class stays loaded for as long as other does. Caching any
// other class would keep it from unloading, or mistake the next owner of its word for it.
func outlives(class, other *loader.Class) bool {
	return !class.IsUnloadable() || class == other || class.Loader == other.Loader && !class.IsHidden() && !class.IsArray()
}

// resolveCall quickens a call. While this thread is still initialising the
// class of a static method it makes the call instead, as other threads must wait.
func (s *stack) resolveCall(f *frame, pc *instruction) {
	t, caller := s.thread, f.routine.method
	bytecode := f.routine.bytecodeAt(pc)
	var m *loader.Method
	var named *loader.Class
	if bytecode == classfile.OpInvokedynamic {
		m = caller.Desugared(t, int(pc.bci))
	} else {
		m, named = caller.Class.ResolveMethod(t, f.routine.pool.Member(pc.index), link.InvokeOf(bytecode))
	}

	switch {
	case m == nil || m.Flags.Has(classfile.Native) && m.Link(t).IsPolymorphic():
		pc.publish(opCallDynamic, unsafe.Pointer(new(LinkDynamic(t, caller, int(pc.bci)))))
	case m.IsStatic():
		if m.Class.Initialize(t); !m.Class.IsInitialized() {
			s.call(f, pc, routineOf(t, m))
			return
		}
		pc.publish(opCallStatic, unsafe.Pointer(routineOf(t, m)))
	case bytecode == classfile.OpInvokeinterface:
		pc.publish(opCallVirtual, unsafe.Pointer(&callSite{caller: caller.Class, resolved: m, required: named}))
	case bytecode == classfile.OpInvokevirtual && (m.Flags|m.Class.Flags)&(classfile.Final|classfile.Private) == 0:
		pc.publish(opCallVirtual, unsafe.Pointer(&callSite{caller: caller.Class, resolved: m}))
	default:
		pc.publish(opCallExact, unsafe.Pointer(routineOf(t, m)))
	}
}
