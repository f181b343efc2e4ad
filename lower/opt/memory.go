// This file eliminates loads: it tracks what fields and array elements are known to hold.

package opt

import (
	"slices"

	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

// A place is a field or an array element.
type place struct {
	// class is the *link.Field, or the abi.Kind of the element. Places of different classes never overlap.
	class       any
	base, index *ir.Value // nil where there is none
}

type content struct {
	place
	value *ir.Value // as it was stored, perhaps wider than the place
}

// memory lists what is known, oldest first. Its entries are never changed in place, so blocks can share them.
type memory []content

const maxContents = 32

func (m memory) without(drop func(content) bool) memory {
	if !slices.ContainsFunc(m, drop) {
		return m
	}
	return slices.DeleteFunc(slices.Clone(m), drop)
}

// placeOf returns the place that a load or store accesses, and the value that it then holds.
func placeOf(v *ir.Value) (content, bool) {
	switch v.Op {
	case ir.GetStatic:
		return content{place{class: v.Aux}, v}, true
	case ir.PutStatic:
		return content{place{class: v.Aux}, v.Args[0]}, true
	case ir.GetField:
		return content{place{class: v.Aux, base: v.Args[0]}, v}, true
	case ir.PutField:
		return content{place{class: v.Aux, base: v.Args[0]}, v.Args[1]}, true
	case ir.ArrayLoad:
		return content{place{v.Aux, v.Args[0], v.Args[1]}, v}, true
	case ir.ArrayStore:
		return content{place{v.Aux, v.Args[0], v.Args[1]}, v.Args[2]}, true
	}
	return content{}, false
}

func (p place) mayOverlap(other place) bool {
	switch {
	case p.class != other.class:
		return false
	case p.index != nil && p.index != other.index && p.index.Op == ir.Const && other.index.Op == ir.Const:
		return false
	}
	return p.base == nil || !areDistinct(p.base, other.base)
}

// clobbersAll reports whether v may write anywhere, or let this thread see another's writes (JLS 17.4.5).
func (o *optimizer) clobbersAll(v *ir.Value) bool {
	switch v.Op {
	case ir.RawStore, ir.LoadFence, ir.FullFence, ir.MonitorEnter, ir.FillArray:
		return true
	case ir.InitClass:
		// In a method of an instance, its class is past initialising, or another thread is finishing that.
		m, class := v.Site.Method, v.Class()
		return !o.isCoreClass(class) && (m.IsStatic() || class.IsInterface() || !m.Class.IsSubtypeOf(class))
	}
	return v.Op.RunsJava() && !isBoxing(v) || v.IsVolatile()
}

// isCoreClass reports whether c is of a JDK package whose initialisers touch no object that a program holds.
func (o *optimizer) isCoreClass(c *link.Class) bool {
	return (c.Package() == "java/lang" || c.Package() == "java/util") && o.program.InJDK(c)
}

// isStable reports whether only this function's own stores can change a place. Reflection
// can set a final field, except a static one or one of a record, a lambda or the JDK.
func (o *optimizer) isStable(p place) bool {
	field, ok := p.class.(*link.Field)
	if !ok || !field.Flags.Has(cf.Final) {
		return false
	}
	owner := field.Class
	if field.IsStatic() {
		return owner.Name != "java/lang/System" && o.f.Method.Name != "<clinit>" && owner.File.Major >= cf.Java9
	}
	return owner.Host != nil || owner.Super.Name == "java/lang/Record" || owner.Name == "java/lang/String" || isBox(owner)
}

// afterWrite returns what is still known once v has run.
func (o *optimizer) afterWrite(m memory, v *ir.Value) memory {
	switch {
	case len(m) == 0:
	case o.clobbersAll(v):
		return m.without(func(c content) bool { return !o.isStable(c.place) })
	case v.Op == ir.InitClass:
		return m.without(func(c content) bool { return c.base == nil && !o.isStable(c.place) })
	case v.Op == ir.PutField || v.Op == ir.PutStatic || v.Op == ir.ArrayStore:
		written, _ := placeOf(v)
		return m.without(func(c content) bool { return written.mayOverlap(c.place) })
	}
	return m
}

func (s *simplifier) updateMemory(v *ir.Value) {
	if v.Op.Pure() {
		return
	}
	s.memory = s.afterWrite(s.memory, v)
	if c, ok := placeOf(v); ok && !v.IsVolatile() {
		s.memory = append(s.memory[max(len(s.memory)+1-maxContents, 0):], c)
	}
}

// memoryOnEntry returns what every path into b agrees on.
func (s *simplifier) memoryOnEntry(b *ir.Block) memory {
	var known memory
	first := true
	for _, pred := range b.Preds {
		switch exit := s.exits[pred.ID]; {
		case exit.visited && first:
			known, first = exit.memory, false
		case exit.visited:
			known = known.without(func(c content) bool { return !slices.Contains(exit.memory, c) })
		case !s.dom.Dominates(b, pred):
			return nil
		}
	}
	if l := s.loops.of(b); l != nil && l.header == b {
		for _, member := range l.blocks {
			for _, v := range member.Values {
				known = s.afterLoopWrite(known, v)
			}
		}
	}
	return slices.Clip(known)
}

// afterLoopWrite is afterWrite for an instruction that may run many times, each with other operands.
func (s *simplifier) afterLoopWrite(m memory, v *ir.Value) memory {
	if v.Op == ir.PutField || v.Op == ir.ArrayStore {
		m = m.without(func(c content) bool { return c.class == v.Aux })
	}
	if v.Op == ir.InitClass && s.isInitialized(v.Class()) {
		return m
	}
	return s.afterWrite(m, v)
}

func (s *simplifier) foldLoad(v *ir.Value) *ir.Value {
	if v.Op == ir.GetField && isBoxing(v.Args[0]) && v.Field().Class == v.Args[0].Method().Class {
		return v.Args[0].Args[0]
	}
	wanted, _ := placeOf(v)
	for _, c := range s.memory {
		if c.place == wanted.place {
			if kind := storedKind(v); isNarrow(kind) {
				return s.make(ir.Narrow, ir.Int32, kind, c.value)
			}
			return c.value
		}
	}
	return nil
}

// storedKind returns the kind of the place that a load or store accesses.
func storedKind(v *ir.Value) abi.Kind {
	if field, ok := v.Aux.(*link.Field); ok {
		return field.Kind
	}
	return v.Kind()
}

func isNarrow(kind abi.Kind) bool { return kind == abi.Byte || kind == abi.Char || kind == abi.Short }

func (s *simplifier) foldLength(array *ir.Value) *ir.Value {
	switch array.Op {
	case ir.NewArray, ir.NewMultiArray:
		return array.Args[0]
	case ir.GetStatic:
		if made := s.program.InitialValue(array.Field()); made != nil && made.Op == ir.NewArray && made.Args[0].Op == ir.Const {
			return s.f.Const(ir.Int32, made.Args[0].Int)
		}
	}
	return nil
}

// isUntouched reports whether a field still has its default value, because
// this block made the object and has done nothing to it but set other fields.
func (s *simplifier) isUntouched(object *ir.Value, field *link.Field) bool {
	const maxDistance = 64
	if object.Op != ir.New || object.Block != s.block {
		return false
	}
	for _, v := range slices.Backward(s.values[max(len(s.values)-maxDistance, 0):]) {
		if v == object {
			return true
		}
		setsOther := v.Op == ir.PutField && v.Field() != field && v.Args[1] != object
		if slices.Contains(v.Args, object) && !setsOther && v.Op != ir.Publish {
			break
		}
	}
	return false
}
