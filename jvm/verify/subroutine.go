// This file infers types across jsr and ret, with which old compilers shared finally blocks (JVMS 4.10.2.5).
//
// A subroutine is analysed once for all its callers. When it returns, the locals that it did not
// touch get back the types that they had at each jsr.

package verify

import "slices"

// activation records that control is inside a subroutine.
type activation struct {
	entry   int
	touched []uint64 // the set of local slots used since the jsr
}

// size returns the memory that a takes, in slots of four bytes.
func (a activation) size() int { return 8 + 2*len(a.touched) }

func cloneActivations(list []activation) []activation {
	list = slices.Clone(list)
	for i := range list {
		list[i].touched = slices.Clone(list[i].touched)
	}
	return list
}

func findActivation(list []activation, entry int) int {
	return slices.IndexFunc(list, func(a activation) bool { return a.entry == entry })
}

// touch notes the use of a local in every subroutine that has been entered.
func (f *frame) touch(slot int) {
	for _, a := range f.subroutines {
		a.touched[slot/64] |= 1 << (slot % 64)
	}
}

func (a activation) hasTouched(slot int) bool { return a.touched[slot/64]&(1<<(slot%64)) != 0 }

// mergeActivations keeps the subroutines that others also has entered, and reports whether f changed.
func (f *frame) mergeActivations(others []activation) (changed bool) {
	kept := f.subroutines[:0]
	for _, a := range f.subroutines {
		i := findActivation(others, a.entry)
		if i < 0 {
			changed = true
			continue
		}
		for word, bits := range others[i].touched {
			changed = changed || bits&^a.touched[word] != 0
			a.touched[word] |= bits
		}
		kept, others = append(kept, a), others[i+1:]
	}
	f.subroutines = kept
	return changed
}

// subroutine holds what is known of the code that some jsr instructions jump to.
type subroutine struct {
	calls []subroutineCall
	retPC int
	exit  *frame // at its ret, once that has been reached
}

type subroutineCall struct {
	returnPC int
	before   *frame
}

func (n *inferrer) callSubroutine() {
	entry, f := n.in.Target, &n.frame
	if findActivation(f.subroutines, entry) >= 0 {
		n.fail("Recursive call to jsr entry")
		return
	}
	sub := n.subroutines[entry]
	if sub == nil {
		sub = new(subroutine)
		n.subroutines[entry] = sub
	}
	// No object may be initialised inside a subroutine and seem uninitialised after it, or the reverse.
	f.replace(vtype.isUninitialized, top)
	i := slices.IndexFunc(sub.calls, func(call subroutineCall) bool { return call.returnPC == n.in.Next })
	if i < 0 {
		i = len(sub.calls)
		sub.calls = append(sub.calls, subroutineCall{n.in.Next, n.keep(f)})
	} else {
		sub.calls[i].before.copyFrom(f)
	}
	n.push(returnAddress.with(entry))
	f.subroutines = append(f.subroutines, activation{entry, make([]uint64, n.code.MaxLocals/64+1)})
	n.flow(f, entry)
	if sub.exit != nil {
		n.resume(sub.calls[i], entry, sub.exit)
	}
}

func (n *inferrer) leaveSubroutine() {
	address := n.getLocal(int(n.in.Index))
	if address.kind() != returnAddress {
		n.mismatch(badLocalType, address, "returnAddress")
		return
	}
	entry := address.payload()
	sub := n.subroutines[entry]
	switch {
	case findActivation(n.frame.subroutines, entry) < 0:
		n.fail("Illegal return from subroutine")
		return
	case sub.exit == nil:
		sub.retPC, sub.exit = n.in.PC, n.keep(&n.frame)
	case sub.retPC != n.in.PC:
		n.fail("Multiple returns to single jsr")
		return
	}
	n.frame.replace(vtype.isUninitialized, top)
	sub.exit.copyFrom(&n.frame)
	for _, call := range sub.calls {
		n.resume(call, entry, sub.exit)
	}
}

// resume passes control from the ret of the subroutine at entry to the instruction after one of its calls.
func (n *inferrer) resume(call subroutineCall, entry int, exit *frame) {
	if n.err != nil {
		return
	}
	left := exit.subroutines[findActivation(exit.subroutines, entry)]
	after := frame{
		locals:       make([]vtype, max(len(call.before.locals), len(exit.locals))),
		stack:        exit.stack,
		constructing: exit.constructing,
		subroutines:  cloneActivations(call.before.subroutines),
	}
	for slot := range after.locals {
		if left.hasTouched(slot) {
			after.locals[slot] = exit.local(slot)
			after.touch(slot)
		} else {
			after.locals[slot] = call.before.local(slot)
		}
	}
	n.flow(&after, call.returnPC)
}
