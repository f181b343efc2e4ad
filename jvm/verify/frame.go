// This file models the local variables and the operand stack (JVMS 4.10.1.3, 4.10.1.4).

package verify

import (
	"slices"

	"j2go/jvm/classfile"
)

const (
	badStackType = "Bad type on operand stack"
	badLocalType = "Bad local variable type"
)

// frame holds the types at one point of a method.
type frame struct {
	locals []vtype // those beyond its length are top
	stack  []vtype
	// constructing is set in a constructor until it has called another.
	constructing bool
	// subroutines lists those that have been entered, outermost first. Only inference has any.
	subroutines []activation
}

func (f *frame) local(slot int) vtype {
	if slot >= len(f.locals) {
		return top
	}
	return f.locals[slot]
}

// size returns the number of slots that f takes, with what it records about subroutines.
func (f *frame) size() int {
	size := len(f.locals) + len(f.stack)
	if len(f.subroutines) > 0 {
		size += len(f.subroutines) * f.subroutines[0].size()
	}
	return size
}

// copyFrom makes f an independent copy of other.
func (f *frame) copyFrom(other *frame) {
	f.locals = append(f.locals[:0], other.locals...)
	f.stack = append(f.stack[:0], other.stack...)
	f.constructing = other.constructing
	f.subroutines = cloneActivations(other.subroutines)
}

// replace changes every slot whose type satisfies old.
func (f *frame) replace(old func(vtype) bool, with vtype) {
	for i, t := range f.locals {
		if old(t) {
			f.locals[i] = with
			f.touch(i)
		}
	}
	for i, t := range f.stack {
		if old(t) {
			f.stack[i] = with
		}
	}
}

// appendValue appends the one or two slots of a value.
func appendValue(slots []vtype, t vtype) []vtype {
	if t.isWide() {
		return append(slots, t, t+1)
	}
	return append(slots, t)
}

func (v *verifier) entryFrame() frame {
	var f frame
	switch {
	case v.method.Flags.Has(classfile.Static):
	case v.method.Name == "<init>" && v.this != object:
		f.locals, f.constructing = append(f.locals, uninitializedThis), true
	default:
		f.locals = append(f.locals, v.this)
	}
	for param := range classfile.Params(v.method.Desc) {
		f.locals = appendValue(f.locals, v.names.ofDesc(param))
	}
	return f
}

func (v *verifier) push(t vtype) {
	v.frame.stack = appendValue(v.frame.stack, t)
	v.checkStackSize()
}

func (v *verifier) checkStackSize() {
	if len(v.frame.stack) > v.code.MaxStack {
		v.failf("Operand stack overflow", "Exceeded max stack size.")
	}
}

func (v *verifier) underflow() { v.failf("Operand stack underflow", "Attempt to pop empty stack.") }

func (v *verifier) popSlot() vtype {
	last := len(v.frame.stack) - 1
	if last < 0 {
		v.underflow()
		return top
	}
	t := v.frame.stack[last]
	v.frame.stack = v.frame.stack[:last]
	return t
}

// mismatch reports that a slot holds the wrong type.
func (v *verifier) mismatch(problem string, got vtype, want string) {
	v.failf(problem, "Type %s is not assignable to %s", v.names.describe(got), want)
}

func (v *verifier) expect(problem string, got, want vtype) {
	if !v.assignable(got, want) {
		v.mismatch(problem, got, v.names.describe(want))
	}
}

// pop removes a value that is assignable to want, and returns its type.
func (v *verifier) pop(want vtype) vtype {
	if want.isWide() {
		v.expect(badStackType, v.popSlot(), want+1)
	}
	got := v.popSlot()
	v.expect(badStackType, got, want)
	return got
}

// popReference removes a reference, which need not be initialised.
func (v *verifier) popReference() vtype {
	t := v.popSlot()
	if !t.isInitialized() && !t.isUninitialized() {
		v.mismatch(badStackType, t, "reference type")
	}
	return t
}

// checkValues fails unless the stack slots from depth up to, but not including, the top skipped ones are whole values.
func (v *verifier) checkValues(depth, skipped int) {
	stack := v.frame.stack
	if depth > len(stack) {
		v.underflow()
		return
	}
	for slots := stack[len(stack)-depth : len(stack)-skipped]; len(slots) > 0; slots = slots[1:] {
		if len(slots) > 1 && slots[0].isWide() && slots[1] == slots[0]+1 {
			slots = slots[1:]
		} else if !slots[0].isSingle() {
			v.mismatch(badStackType, slots[0], "category1 type")
		}
	}
}

// discard models pop and pop2.
func (v *verifier) discard(slots int) {
	if v.checkValues(slots, 0); v.err == nil {
		v.frame.stack = v.frame.stack[:len(v.frame.stack)-slots]
	}
}

// duplicate models the dup instructions: it inserts a copy of the top slots below some more.
func (v *verifier) duplicate(slots, below int) {
	v.checkValues(slots, 0)
	if v.checkValues(slots+below, slots); v.err != nil {
		return
	}
	stack := v.frame.stack
	v.frame.stack = slices.Insert(stack, len(stack)-slots-below, stack[len(stack)-slots:]...)
	v.checkStackSize()
}

func (v *verifier) getLocal(slot int) vtype {
	v.frame.touch(slot)
	return v.frame.local(slot)
}

// checkLocal fails unless a slot holds a value of the primitive type want.
func (v *verifier) checkLocal(slot int, want vtype) {
	v.expect(badLocalType, v.getLocal(slot), want)
	if want.isWide() {
		v.expect(badLocalType, v.getLocal(slot+1), want+1)
	}
}

func (v *verifier) setLocal(slot int, t vtype) {
	v.setSlot(slot, t)
	if t.isWide() {
		v.setSlot(slot+1, t+1)
	}
}

func (v *verifier) setSlot(slot int, t vtype) {
	f := &v.frame
	f.touch(slot)
	old := f.local(slot)
	if old == t {
		return
	}
	if missing := slot + 1 - len(f.locals); missing > 0 {
		f.locals = append(f.locals, make([]vtype, missing)...)
	}
	// Overwriting half of a long or double destroys the other half.
	if old.isWide() && f.local(slot+1) == old+1 {
		f.locals[slot+1] = top
	} else if old.isHigh() && f.local(slot-1) == old-1 {
		f.locals[slot-1] = top
	}
	f.locals[slot] = t
	v.localsEdit = true
}
