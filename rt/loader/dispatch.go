package loader

// This file selects methods (JVMS 5.4.6), for the interpreter and in the rows that compiled code reads.

import (
	"slices"
	"sync/atomic"
	"unsafe"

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
		return *(*rt.Func)(unsafe.Pointer(&rt.RowAt(c.Word).Virtual[m.slot]))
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
	if adapter == nil || adapter.Enter == nil {
		return nil
	}
	return adapter
}

// A slot with no compiled function holds a stub, which finds the method from the receiver.
// All classes share the stubs, so loading allocates none and unloading need not free any.
// defineLock guards them.
var stubs struct {
	virtual    cache[rt.Adapter, []rt.Func] // by slot
	bySelector cache[rt.Selector, rt.Func]
}

// A virtualStub is the rt.Target for one virtual slot.
type virtualStub uint16

func (slot virtualStub) Call(t *rt.Thread, args ...rt.Value) rt.Value {
	c := ClassOf(args[0].Ref)
	return c.Select(t, c.linked(t).vtable[slot]).Call(t, args...)
}

// An interfaceStub is the rt.Target for one interface method.
type interfaceStub struct{ resolved *Method }

func (s interfaceStub) Call(t *rt.Thread, args ...rt.Value) rt.Value {
	return ClassOf(args[0].Ref).Select(t, s.resolved).Call(t, args...)
}

// stubForSlot needs defineLock.
func stubForSlot(adapter *rt.Adapter, slot int) rt.FuncWord {
	bySlot := stubs.virtual.get(adapter)
	if bySlot == nil {
		bySlot = stubs.virtual.put(adapter, nil)
	}
	if slot >= len(*bySlot) {
		*bySlot = slices.Grow(*bySlot, slot+1-len(*bySlot))[:slot+1]
	}
	if (*bySlot)[slot] == nil {
		(*bySlot)[slot] = adapter.Enter(virtualStub(slot))
	}
	return rt.WordOf((*bySlot)[slot])
}

// fillPrecompiledSlots needs defineLock.
func (c *Class) fillPrecompiledSlots(record program.Class) {
	row := rt.RowAt(c.Word)
	for slot := range record.Slots() {
		if slot.Func != program.NoFunc && config.Interpreted == nil {
			row.Virtual[slot.Slot] = rt.WordOf(config.Program.Func(slot.Func))
		} else if adapter := config.Program.Adapters[slot.Signature]; adapter.Enter != nil {
			row.Virtual[slot.Slot] = stubForSlot(adapter, slot.Slot)
		}
	}
}

// fillSlots puts stubs in the slots of the methods that c's class file declares. It needs defineLock.
func (c *Class) fillSlots() {
	row := rt.RowAt(c.Word)
	for slot, m := range c.members.Load().vtable {
		if m.Class == c {
			if adapter := m.dispatchAdapter(); adapter != nil {
				row.Virtual[slot] = stubForSlot(adapter, slot)
			}
		}
	}
}

// selection returns what compiled code calls for an interface method on an instance of c, and caches it.
func (c *Class) selection(t *rt.Thread, selector *rt.Selector) *rt.Selection {
	if known := c.selections.get(selector); known != nil {
		return known
	}
	id := program.SelectorID(selector.Index)
	declaring, index, slot := config.Program.Selector(id)
	selection := rt.Selection{Key: uintptr(unsafe.Pointer(selector))}
	c.checkImplements(t, Precompiled(t, declaring))
	if c.precompiled && config.Interpreted == nil {
		if f := c.record().Select(id); f != program.NoFunc {
			selection.Func = rt.WordOf(config.Program.Func(f))
		}
	}
	if selection.Func == 0 {
		selection.Func = rt.WordOf(c.selectFunc(t, selector, Precompiled(t, declaring).Methods(t)[index]))
	}

	cached := &rt.SelectionsAt(c.Word)[slot]
	defineLock.Lock()
	defer defineLock.Unlock()
	if cached.Key == 0 {
		cached.Func = selection.Func
		atomic.StoreUintptr(&cached.Key, selection.Key)
	}
	if cached.Key == selection.Key {
		return cached
	}
	return c.selections.put(selector, selection)
}

// selectFunc selects from class files. The function that it returns is never collected.
func (c *Class) selectFunc(t *rt.Thread, selector *rt.Selector, resolved *Method) rt.Func {
	if compiled := c.Select(t, resolved).bound().compiled; compiled != nil {
		return compiled
	}
	if stub := stubs.bySelector.get(selector); stub != nil {
		return *stub
	}
	return *stubs.bySelector.put(selector, resolved.dispatchAdapter().Enter(interfaceStub{resolved}))
}
