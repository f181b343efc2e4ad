package invoke

// This file plans the idioms by which a form, which has no control flow, branches and catches exceptions.

import (
	"j2go/rt"
	"j2go/rt/loader"
)

// controlIdiom plans the idiom that names starts with, and returns how many names it has, or zero.
func (p *planner) controlIdiom(names []*rt.Object, values []operand) (result operand, length int) {
	// A branch selects a handle, and then invokes it.
	if len(names) >= 2 && p.calls(names[0], "selectAlternative") {
		return p.branch(p.arguments(names[0], values), p.arguments(names[1], values)[1:]), 2
	}
	// The others box the arguments, call a helper with some handles and the box, and unbox its result.
	var call callable
	switch {
	case len(names) < 3:
		return operand{}, 0
	case p.calls(names[1], "guardWithCatch"):
		call = guardWithCatch
	case p.calls(names[1], "tryFinally"):
		call = tryFinally
	default:
		return operand{}, 0
	}
	handles := p.arguments(names[1], values)
	return p.emit(call, append(handles[:len(handles)-1], p.arguments(names[0], values)[1:]...)...), 3
}

// branch plans a choice, by a condition, between two handles. The first is a guard's target, and is
// expanded in place. The second is its fallback, which seldom runs and which many guards share.
func (p *planner) branch(choice, args []operand) operand {
	condition, target, fallback := choice[0], choice[1], choice[2]
	if target.object() == nil {
		return p.emit(invokeSelected, append(choice, args...)...)
	}
	guard := p.emit(invokeBasic, append([]operand{fallback}, args...)...)
	result := p.handle(target.object(), args)
	if p.source(result) != &p.steps[len(p.steps)-1] {
		result = p.emit(nil, result)
		p.source(result).action = passOn
	}
	p.source(guard).condition, p.source(guard).skipped = condition, result.index-guard.index
	p.source(result).class, p.source(result).room = nil, 0 // the fallback's result may take its place
	return result
}

// calls reports whether a LambdaForm.Name calls a helper in MethodHandleImpl.
func (p *planner) calls(name *rt.Object, helper string) bool {
	member := helperOf(p.t, nameFunction.Ref(p.t, name))
	if member == nil {
		return false
	}
	m := memberOf(member).method
	return m != nil && m.Name == helper && m.Class.Name == "java/lang/invoke/MethodHandleImpl"
}

// invokeSelected takes a condition, two handles, and the arguments of the one that it selects.
func invokeSelected(t *rt.Thread, args []rt.Value) rt.Value {
	if args[0].Bool() {
		return invokeHandle(t, args[1].Ref, args[3:])
	}
	return invokeHandle(t, args[2].Ref, args[3:])
}

// guardWithCatch takes a target, a class of exception, a handler, and the target's arguments.
func guardWithCatch(t *rt.Thread, args []rt.Value) (result rt.Value) {
	thrown := rt.Try(t, func() { result = invokeHandle(t, args[0].Ref, args[3:]) })
	switch {
	case thrown == nil:
		return result
	case !loader.FromMirror(args[1].Ref).IsInstance(thrown):
		panic(thrown)
	}
	return invokeHandle(t, args[2].Ref, append([]rt.Value{rt.Ref(thrown)}, args[3:]...))
}

// tryFinally takes a target, a cleanup, and the target's arguments.
func tryFinally(t *rt.Thread, args []rt.Value) (result rt.Value) {
	target, cleanup, rest := args[0].Ref, args[1].Ref, args[2:]
	thrown := rt.Try(t, func() { result = invokeHandle(t, target, rest) })
	outcome := append(make([]rt.Value, 0, 8), rt.Ref(thrown))
	if int(rt.Length(parameterTypes.Ref(t, handleType.Ref(t, cleanup)))) > 1+len(rest) { // the target is not void
		outcome = append(outcome, result)
	}
	result = invokeHandle(t, cleanup, append(outcome, rest...))
	if thrown != nil {
		panic(thrown)
	}
	return result
}
