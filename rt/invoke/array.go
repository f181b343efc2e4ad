package invoke

// This file plans the helpers with which forms collect arguments into arrays, and spread them again.

import (
	"slices"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/loader"
)

// collect plans a new array whose first elements are the step's arguments. It starts with none.
func (p *planner) collect(element *loader.Class, length int32) operand {
	array := p.emit(func(t *rt.Thread, args []rt.Value) rt.Value {
		array := element.NewArray(t, length)
		elements := rt.Elements[*rt.Object](array)
		for i, arg := range args {
			loader.CheckStore(t, array, arg.Ref)
			elements[i] = arg.Ref
		}
		return rt.Ref(array)
	})
	s := p.source(array)
	s.class, s.room = element.ArrayClass(p.t), int(length)
	return array
}

// accessElement plans a call of one of ArrayAccessor's getters or setters.
// A store of the next element of an array that the last step collects joins that step.
func (p *planner) accessElement(m *member, kind abi.Kind, args []operand) operand {
	if s := p.source(args[0]); len(args) == 3 && s != nil && s == &p.steps[len(p.steps)-1] {
		if next := len(s.args); next < s.room && args[1] == constantOperand(rt.Int(int32(next))) && args[2] != args[0] {
			s.setArguments(append(slices.Clip(s.args), args[2]))
			return constantOperand(rt.Value{})
		}
	}
	size := uintptr(kind.Size(rt.PointerSize))
	return p.emit(func(t *rt.Thread, args []rt.Value) rt.Value {
		array, i := args[0].Ref, uint32(args[1].Int())
		if array == nil || i >= uint32(rt.Length(array)) {
			return m.call(t, args) // to throw
		}
		offset := abi.ArrayBase + uintptr(i)*size
		if len(args) == 2 {
			return loader.Load(array, offset, kind)
		}
		if kind == abi.Ref {
			loader.CheckStore(t, array, args[2].Ref)
		}
		loader.Store(array, offset, kind, args[2])
		return rt.Value{}
	}, args...)
}
