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
	steps    []step
	result   operand
	size     int  // of the values, with room after them for the arguments of any step
	forwards bool // its one step takes its arguments and gives its result
}

// An action is how a step is done. Any but the first is a short cut, which spares
// indirect calls in the usual case and leaves the others to the step's call.
type action uint8

const (
	callAnything  action = iota
	callStatic           // of compiled, through its adapter
	callInstance         // the same, unless the receiver is null
	castObject           // to target
	loadReference        // at offset
	passOn               // the argument is the result
)

type step struct {
	action   action
	call     callable
	args     []operand
	compiled rt.Func
	adapter  func(t *rt.Thread, f rt.Func, args []rt.Value) rt.Value
	target   *loader.Class
	offset   uintptr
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
	p := (*plan)(atomic.LoadPointer(rt.At[unsafe.Pointer](handle, abi.PeerOffset)))
	if p == nil {
		p = planHandle(t, handle, len(args))
		atomic.StorePointer(rt.At[unsafe.Pointer](handle, abi.PeerOffset), unsafe.Pointer(p))
	}
	return p.call(t, rt.Borrow(args))
}

// call runs the plan with its values on Go's stack, unless there are very many.
func (p *plan) call(t *rt.Thread, args []rt.Value) rt.Value {
	if t.OutsideStackWindow() { // a call site may lead back to itself through no Java method
		thread.CheckStack(t)
	}
	switch {
	case p.forwards:
		return p.steps[0].do(t, args)
	case p.size <= 12:
		var values [12]rt.Value
		return p.run(t, args, rt.Borrow(values[:]))
	case p.size <= 32:
		return p.callLarge(t, args)
	}
	return p.callHuge(t, args)
}

// callLarge and callHuge keep their arrays out of the usual frame.
//
//go:noinline
func (p *plan) callLarge(t *rt.Thread, args []rt.Value) rt.Value {
	var values [32]rt.Value
	return p.run(t, args, rt.Borrow(values[:]))
}

//go:noinline
func (p *plan) callHuge(t *rt.Thread, args []rt.Value) rt.Value {
	var values [96]rt.Value
	if p.size > len(values) {
		return p.run(t, args, make([]rt.Value, p.size))
	}
	return p.run(t, args, rt.Borrow(values[:]))
}

func (p *plan) run(t *rt.Thread, args, values []rt.Value) rt.Value {
	for i, arg := range args { //nolint:staticcheck // copy would call the runtime, for a few words
		values[i] = arg
	}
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
		i += s.skipped
		results[i] = s.do(t, out)
	}
	return p.result.in(values)
}

func (s *step) do(t *rt.Thread, args []rt.Value) rt.Value {
	switch s.action {
	case callStatic:
		return s.adapter(t, s.compiled, args)
	case callInstance:
		if args[0].Ref != nil {
			return s.adapter(t, s.compiled, args)
		}
	case castObject:
		if o := args[0].Ref; o == nil || s.target.IsInstance(o) {
			return rt.Ref(o)
		}
	case loadReference:
		if o := args[0].Ref; o != nil {
			return rt.Ref(*rt.At[*rt.Object](o, s.offset))
		}
	case passOn:
		return args[0]
	}
	return s.call(t, args)
}
