package loader

// This file selects methods (JVMS 5.4.6) for the interpreter and the natives.

import (
	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
	"j2go/rt/program"
)

// Select returns the method that a virtual or interface call of resolved runs on an instance of c.
func (c *Class) Select(t *rt.Thread, resolved *Method) *Method {
	if resolved.slot != link.NoSlot {
		if m := c.linked(t).vtable[resolved.slot]; !m.Flags.Has(classfile.Abstract) {
			return m
		}
	} else if !resolved.Class.IsInterface() {
		return resolved
	} else if m := c.linked(t).selected.get(resolved); m != nil {
		return *m
	}
	c.checkImplements(t, resolved.Class)
	selected, err := c.Link(t).Select(resolved.Link(t))
	throwIf(t, err)
	return *c.linked(t).selected.put(resolved, MethodOfLink(t, selected))
}

func (c *Class) checkImplements(t *rt.Thread, declaring *Class) {
	if !c.IsSubtypeOf(declaring) {
		panic(NewError(t, classfile.IncompatibleClassChangeError,
			"Class "+c.JavaName()+" does not implement the requested interface "+declaring.JavaName()))
	}
}

// CallVirtual calls the method that the class of the receiver, args[0], selects for m.
func (m *Method) CallVirtual(t *rt.Thread, args ...rt.Value) rt.Value {
	c := ClassOf(t.NonNull(args[0].Ref))
	if c == m.Class && !m.Flags.Has(classfile.Abstract) {
		return m.Call(t, args...)
	}
	if c.members.Load() == nil {
		// Dispatching as compiled code does spares a precompiled class the reading of its class file.
		route := m.compiledRoute()
		if f := route.target(c, m); f != nil {
			return route.adapter.Call(t, f, rt.Borrow(args))
		}
	}
	return c.Select(t, m).Call(t, args...)
}

// A route is how Go code dispatches on a method as compiled code does.
type route struct {
	adapter     *rt.Adapter // nil if compiled code does not
	selector    program.SelectorID
	hasSelector bool
}

func (m *Method) compiledRoute() *route {
	if known := m.route.Load(); known != nil {
		return known
	}
	r := &route{}
	if adapter := m.dispatchAdapter(); adapter != nil && adapter.Call != nil {
		r.adapter = adapter
		if m.Class.precompiled && m.Class.IsInterface() && config.Interpreted == nil {
			r.selector, r.hasSelector = config.Program.FindSelector(program.ClassID(m.Class.statics.Index), m.Index)
		}
	}
	m.route.Store(r)
	return r
}

// target returns the function that a call of m runs on an instance of c, or nil if only class files can tell.
func (r *route) target(c *Class, m *Method) rt.Func {
	switch {
	case r.adapter != nil && m.slot != link.NoSlot:
		if slot := &rt.RowAt(c.Word).Virtual[m.slot]; slot.Code != 0 { // a slot that compiled code never calls is empty
			return funcOf(slot)
		}
	case r.hasSelector && c.precompiled:
		if f := c.record().Select(r.selector); f != program.NoFunc {
			return config.Program.Func(f)
		}
	}
	return nil
}

// dispatchAdapter returns the adapter for m's signature, or nil if no compiled code dispatches on it.
func (m *Method) dispatchAdapter() *rt.Adapter {
	if config.Program == nil {
		return nil
	}
	adapter := m.bound().adapter
	if adapter == nil {
		adapter = config.Program.Adapter(string(abi.SignatureOf(m.Desc, true)))
	}
	if adapter == nil || adapter.Stub == nil {
		return nil
	}
	return adapter
}
