package loader

// This file fills the slots through which compiled code dispatches. One with no compiled
// function holds a stub, which finds the method from its key and the receiver.

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/program"
)

func funcOf(slot *rt.Slot) rt.Func { return *(*rt.Func)(unsafe.Pointer(&slot)) }

func codeOf(f rt.Func) uintptr { return **(**uintptr)(unsafe.Pointer(&f)) }

var stubs cache[rt.Adapter, uintptr]

func stubCode(adapter *rt.Adapter) uintptr {
	if code := stubs.get(adapter); code != nil {
		return *code
	}
	return *stubs.put(adapter, codeOf(adapter.Stub(0)))
}

func virtualStub(adapter *rt.Adapter, slot int) rt.Slot {
	return rt.Slot{Code: stubCode(adapter), Key: uintptr(slot)<<1 | 1}
}

func keyOf(selector *rt.Selector) uintptr { return uintptr(unsafe.Pointer(selector)) }

// selectorOf is the inverse of keyOf. Selectors are global variables, so they neither move nor die.
func selectorOf(key uintptr) *rt.Selector { return *(**rt.Selector)(unsafe.Pointer(&key)) }

// dispatch is rt.Hooks.Dispatch.
func dispatch(t *rt.Thread, key uintptr, args []rt.Value) rt.Value {
	c := ClassOf(args[0].Ref)
	if key&1 != 0 {
		return c.Select(t, c.linked(t).vtable[key>>1]).Call(t, args...)
	}
	selected := c.linked(t).bySelector.get(selectorOf(key))
	return (*selected).Call(t, args...)
}

// fillPrecompiledSlots needs defineLock.
func (c *Class) fillPrecompiledSlots(record program.Class) {
	row := rt.RowAt(c.Word)
	for slot := range record.Slots() {
		if slot.Func != program.NoFunc && config.Interpreted == nil {
			row.Virtual[slot.Slot] = rt.Slot{Code: codeOf(config.Program.Func(slot.Func)), Key: uintptr(c.Word)}
		} else if adapter := config.Program.Adapters[slot.Signature]; adapter.Stub != nil {
			row.Virtual[slot.Slot] = virtualStub(adapter, slot.Slot)
		}
	}
}

// fillSlots puts stubs in the slots of the methods that c's class file declares. It needs defineLock.
func (c *Class) fillSlots() {
	row := rt.RowAt(c.Word)
	for slot, m := range c.members.Load().vtable {
		if m.Class == c {
			if adapter := m.dispatchAdapter(); adapter != nil {
				row.Virtual[slot] = virtualStub(adapter, slot)
			}
		}
	}
}

// spareSelection returns where a class caches a method whose own slot is taken: the other of the pair.
// Every cache starts at an even slot, so no other class looks there for this key.
func spareSelection(word abi.Word, selector *rt.Selector) *rt.Slot {
	return &rt.SelectionsAt(word)[(selector.Slot^1)%abi.SelectionSlots]
}

// selection returns what compiled code calls for an interface method on an instance of c, and caches it.
func (c *Class) selection(t *rt.Thread, selector *rt.Selector) *rt.Slot {
	if known := c.selections.get(selector); known != nil {
		return known
	}
	selection := rt.Slot{Code: c.selectCode(t, selector), Key: keyOf(selector)}
	defineLock.Lock()
	defer defineLock.Unlock()
	for _, cached := range []*rt.Slot{&rt.SelectionsAt(c.Word)[selector.Slot], spareSelection(c.Word, selector)} {
		if cached.Key == 0 {
			cached.Code = selection.Code
			atomic.StoreUintptr(&cached.Key, selection.Key)
		}
		if cached.Key == selection.Key {
			return cached
		}
	}
	return c.selections.put(selector, selection)
}

func (c *Class) selectCode(t *rt.Thread, selector *rt.Selector) uintptr {
	id := program.SelectorID(selector.Index)
	declaring, index := config.Program.Selector(id)
	c.checkImplements(t, Precompiled(t, declaring))
	if c.precompiled && config.Interpreted == nil {
		if f := c.record().Select(id); f != program.NoFunc {
			return codeOf(config.Program.Func(f))
		}
	}
	resolved := Precompiled(t, declaring).Methods(t)[index]
	selected := c.Select(t, resolved)
	if compiled := selected.bound().compiled; compiled != nil {
		return codeOf(compiled)
	}
	c.linked(t).bySelector.put(selector, selected)
	return stubCode(resolved.dispatchAdapter())
}

// forgetSelections frees the slots of an unloaded class, from among those of its neighbours.
func forgetSelections(word abi.Word) {
	defineLock.Lock()
	defer defineLock.Unlock()
	slots := rt.SelectionsAt(word)
	for i := range slots {
		if key := slots[i].Key; key != 0 && selectorOf(key).Slot|1 == uint32(i)|1 {
			atomic.StoreUintptr(&slots[i].Key, 0)
		}
	}
}
