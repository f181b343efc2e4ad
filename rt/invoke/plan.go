package invoke

// This file runs plans, the flattened form of method handles.

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
)

// A plan is a list of calls. Its values are its arguments, followed by the result of each call.
type plan struct {
	steps  []step
	result operand
	size   int // of the values, with room after them for the arguments of any step
}

type step struct {
	call callable
	args []operand
	// compiled and its adapter, if set, stand for call unless the first argument is a null receiver.
	compiled    rt.Func
	adapter     func(t *rt.Thread, f rt.Func, args []rt.Value) rt.Value
	hasReceiver bool
	// A guard is a step that runs only if its condition is false. It then stands for the next skipped steps.
	condition operand
	skipped   int
	// first is the index of the first argument, if the arguments are consecutive values; else -1.
	first int
	class *loader.Class // of which the result is known to be, or nil
	room  int           // the length of the array, if the step collects its arguments
}

func (s *step) setArguments(args []operand) {
	s.args, s.first = args, 0
	for i, arg := range args {
		if s.first = args[0].index; arg.index != s.first+i || s.first == isConstant {
			s.first = -1
			return
		}
	}
}

// An operand is one of a plan's values, or a constant.
type operand struct {
	index    int // or isConstant
	constant rt.Value
}

const isConstant = -1

func constantOperand(v rt.Value) operand { return operand{index: isConstant, constant: v} }

// object returns the operand's value if that is a constant reference, or else nil.
func (o operand) object() *rt.Object { return o.constant.Ref }

func (o *operand) in(values []rt.Value) rt.Value {
	if o.index == isConstant {
		return o.constant
	}
	return values[o.index]
}

// invokeHandle calls a method handle with arguments of its basic type.
func invokeHandle(t *rt.Thread, handle *rt.Object, args []rt.Value) rt.Value {
	planned := (*callable)(atomic.LoadPointer(rt.At[unsafe.Pointer](handle, abi.PeerOffset)))
	if planned == nil {
		planned = new(planHandle(t, handle, len(args)))
		atomic.StorePointer(rt.At[unsafe.Pointer](handle, abi.PeerOffset), unsafe.Pointer(planned))
	}
	if t.OutsideStackWindow() { // a call site may lead back to itself through no Java method
		thread.CheckStack(t)
	}
	return (*planned)(t, rt.Borrow(args))
}

// callable returns the plan as a function that keeps the values on Go's stack, unless there are very many.
func (p *plan) callable() callable {
	switch {
	case p.size <= 12:
		return func(t *rt.Thread, args []rt.Value) rt.Value {
			var values [12]rt.Value
			return p.run(t, args, values[:])
		}
	case p.size <= 32:
		return func(t *rt.Thread, args []rt.Value) rt.Value {
			var values [32]rt.Value
			return p.run(t, args, values[:])
		}
	case p.size <= 96:
		return func(t *rt.Thread, args []rt.Value) rt.Value {
			var values [96]rt.Value
			return p.run(t, args, values[:])
		}
	}
	return func(t *rt.Thread, args []rt.Value) rt.Value { return p.run(t, args, make([]rt.Value, p.size)) }
}

func (p *plan) run(t *rt.Thread, args, values []rt.Value) rt.Value {
	copy(values, args)
	results, gathered := values[len(args):], values[len(args)+len(p.steps):]
	for i := 0; i < len(p.steps); i++ {
		s := &p.steps[i]
		if s.skipped > 0 && s.condition.in(values).Bool() {
			continue
		}
		out := gathered[:len(s.args)]
		if s.first >= 0 {
			out = values[s.first:][:len(s.args)]
		} else {
			for j := range out {
				out[j] = s.args[j].in(values)
			}
		}
		if i += s.skipped; s.compiled != nil && (!s.hasReceiver || out[0].Ref != nil) {
			results[i] = s.adapter(t, s.compiled, rt.Borrow(out))
		} else {
			results[i] = s.call(t, rt.Borrow(out))
		}
	}
	return p.result.in(values)
}
