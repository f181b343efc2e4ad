// This file reasons about the classes of references: it folds type tests and finds the targets of calls.

package opt

import (
	"slices"

	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

// typeOf returns the best bound on the class of a reference.
func (s *simplifier) typeOf(v *ir.Value) typeBound {
	if known := s.at(v); known.class != nil {
		return known.typeBound
	}
	if v.Op == ir.ArrayLoad {
		if array := s.typeOf(v.Args[0]).class; array != nil && array.Element != nil {
			return boundOf(array.Element)
		}
	}
	return s.declaredType(v)
}

// declaredType returns the bound that follows from the definition of v alone.
func (o *optimizer) declaredType(v *ir.Value) typeBound {
	own := o.f.Method.Class
	switch v.Op {
	case ir.New, ir.NewArray, ir.NewMultiArray:
		return typeBound{v.Class(), true}
	case ir.ConstString:
		return o.boundOfDesc(own, "Ljava/lang/String;")
	case ir.ConstClass, ir.GetClass:
		return o.boundOfDesc(own, "Ljava/lang/Class;")
	case ir.Param:
		if v.Int == 0 && !o.f.Method.IsStatic() {
			return boundOf(own)
		}
		return o.boundOfDesc(own, paramDesc(o.f.Method, int(v.Int)))
	case ir.GetStatic:
		if made := o.program.InitialValue(v.Field()); made != nil && isAllocation(made) {
			return typeBound{made.Class(), true}
		}
		fallthrough
	case ir.GetField:
		return o.boundOfDesc(v.Field().Class, v.Field().Desc)
	case ir.Call, ir.CallVirtual, ir.CallInterface:
		return o.boundOfDesc(v.Method().Class, cf.Result(v.Method().Desc))
	case ir.CallGo:
		return o.boundOfDesc(v.Site.Method.Class, cf.Result(v.Site.Method.Desc))
	}
	return typeBound{}
}

// paramDesc returns the descriptor of a parameter, counting the receiver.
func paramDesc(m *link.Method, index int) string {
	if !m.IsStatic() {
		index--
	}
	for desc := range cf.Params(m.Desc) {
		if index--; index == -1 {
			return desc
		}
	}
	return objectDesc
}

const objectDesc = "Ljava/lang/Object;"

func (o *optimizer) boundOfDesc(from *link.Class, desc string) typeBound {
	if desc == objectDesc {
		return typeBound{}
	}
	return boundOf(o.program.FindClass(from, cf.ClassOfDesc(desc)))
}

// boundOf returns the bound for a declared class, which may be nil. The verifier lets any
// object pass for an interface, so an interface, or an array of one, says nothing.
func boundOf(class *link.Class) typeBound {
	if class == nil {
		return typeBound{}
	}
	innermost := class
	for innermost.Element != nil {
		innermost = innermost.Element
	}
	if innermost.IsInterface() {
		return typeBound{}
	}
	return typeBound{class, innermost.IsArray() || innermost.Flags.Has(cf.Final)}
}

// commonBound returns a bound that holds if either of two does.
func commonBound(a, b typeBound) typeBound {
	if a == b {
		return a
	}
	for class := a.class; b.class != nil && class != nil && class.Super != nil; class = class.Super {
		if b.class.IsSubtypeOf(class) {
			return typeBound{class: class}
		}
	}
	return typeBound{}
}

func (s *simplifier) assumeType(v *ir.Value, bound typeBound) {
	if v.Op == ir.Const {
		return
	}
	if !bound.exact {
		class := bound.class
		if bound = boundOf(class); bound.class == nil {
			s.addNote(v, note{kind: implements, class: class})
			return
		}
	}
	if old := s.typeOf(v); old.class == nil || !old.exact && (bound.exact || bound.class.IsSubtypeOf(old.class)) {
		s.edit(v).typeBound = bound
	}
}

// isOf reports whether v is null or of exactly the named class.
func (s *simplifier) isOf(v *ir.Value, name string) bool {
	bound := s.typeOf(v)
	return bound.exact && bound.class.Name == name
}

// isNullOr reports whether v is known to be null or an instance of a class.
func (s *simplifier) isNullOr(v *ir.Value, class *link.Class) bool {
	if v.Op == ir.Const || class.Super == nil {
		return true
	}
	if known := s.typeOf(v).class; known != nil && known.IsSubtypeOf(class) {
		return true
	}
	for n := range s.notes(v) {
		if n.kind == implements && n.class.IsSubtypeOf(class) {
			return true
		}
	}
	return false
}

// excludes reports whether no object within the bound is an instance of a class.
func (b typeBound) excludes(class *link.Class) bool {
	if b.class == nil || b.class.IsSubtypeOf(class) {
		return false
	}
	return b.exact || boundOf(class).class != nil && !class.IsSubtypeOf(b.class)
}

// canHold reports whether a StoreCheck is sure to pass. If that only
// takes the array's being of its declared class, it notes the class.
func (s *simplifier) canHold(check *ir.Value) bool {
	array, object := check.Args[0], check.Args[1]
	if object.Op == ir.Const || object.Op == ir.ArrayLoad && object.Args[0] == array {
		return true
	}
	bound := s.typeOf(array)
	if bound.class == nil || bound.class.Element == nil || !s.isNullOr(object, bound.class.Element) {
		return false
	}
	if bound.class.Element.Super != nil {
		check.Aux = bound.class
	}
	return bound.exact
}

func (s *simplifier) foldTypeTest(v *ir.Value) *ir.Value {
	object := v.Args[0]
	bound := s.typeOf(object)
	switch v.Op {
	case ir.GetClass:
		if bound.exact {
			return s.make(ir.ConstClass, ir.Ref, bound.class)
		}
	case ir.Selects:
		if selected := selectFor(bound.class, v.Method()); selected != nil && bound.exact {
			return s.f.ConstBool(selected == v.Method())
		}
	case ir.IsExact:
		if bound.exact || bound.class != nil && !v.Class().IsSubtypeOf(bound.class) {
			return s.f.ConstBool(bound.class == v.Class())
		}
	default:
		switch {
		case object.Op == ir.Const || bound.excludes(v.Class()):
			return s.f.ConstBool(false)
		case s.isNullOr(object, v.Class()):
			if v.Op == ir.IsInstance {
				return s.f.ConstBool(true)
			}
			return s.make(ir.Ne, ir.Bool, nil, object, s.f.Null())
		case s.isNonNull(object):
			v.Op = ir.IsInstance
		}
	}
	return nil
}

// selectFor returns the method that a call of m runs on an instance of class, or nil if that is not known.
func selectFor(class *link.Class, m *link.Method) *link.Method {
	if class == nil || !class.IsSubtypeOf(m.Class) {
		return nil
	}
	selected, _ := class.Select(m)
	return selected
}

// devirtualize makes a call direct if its target is certain, or else as cheap as the receiver's class allows.
func (s *simplifier) devirtualize(call *ir.Value) {
	if call.Op == ir.Call {
		return
	}
	m, bound := call.Method(), s.typeOf(call.Args[0])
	selected := selectFor(bound.class, m)
	switch {
	case selected != nil && (bound.exact || !selected.IsOverridable()):
		call.Op, call.Aux = ir.Call, selected
	case selected != nil && selected.Slot != link.NoSlot && (m.Class.IsInterface() || selected.Slot == m.Slot):
		call.Op, call.Aux = ir.CallVirtual, selected
	}
	// No class can join a package of the JDK, so its package-private methods have all their overriders in sight.
	if m = call.Method(); call.Op == ir.CallVirtual && !m.Flags.Has(cf.Public|cf.Protected) && !m.IsAbstract() &&
		s.program.InJDK(m.Class) && slices.Equal(s.program.Targets(m), []*link.Method{m}) {
		call.Op = ir.Call
	}
}

// isInitialized reports whether initialising a class here would do nothing.
func (s *simplifier) isInitialized(class *link.Class) bool {
	for n := range s.notes(s.f.ConstBool(true)) {
		if n.kind == initialized && (n.class == class || !n.class.IsInterface() && !class.IsInterface() && n.class.IsSubtypeOf(class)) {
			return true
		}
	}
	return s.program.RunsInitialized(s.f.Method, class)
}
