// This file verifies by type inference: a data-flow analysis that runs until no frame changes (JVMS 4.10.2.2).

package verify

import (
	"slices"

	"j2go/jvm/classfile"
)

type inferrer struct {
	*verifier
	entries     map[int]*frame // the frame at the start of each block that has been reached
	pending     []int          // blocks whose frame has changed, in descending order
	subroutines map[int]*subroutine
}

func (v *verifier) infer() {
	for pc := 0; pc < len(v.code.Bytes) && v.err == nil; pc = v.in.Next {
		v.decode(pc)
		v.checkOperands()
	}
	n := inferrer{verifier: v, entries: make(map[int]*frame), subroutines: make(map[int]*subroutine)}
	n.flow(&v.frame, 0)
	for len(n.pending) > 0 && v.err == nil {
		last := len(n.pending) - 1
		pc := n.pending[last]
		n.pending = n.pending[:last]
		n.runBlock(pc)
	}
}

// runBlock executes from pc until control leaves or reaches another block.
func (n *inferrer) runBlock(pc int) {
	n.frame.copyFrom(n.entries[pc])
	n.localsEdit = true
	for ; n.err == nil; pc = n.in.Next {
		n.decode(pc)
		n.spend(1 + len(n.frame.subroutines))
		switch n.in.Op {
		case classfile.OpJsr:
			n.visitHandlers(n.frame.constructing, n.flow)
			n.callSubroutine()
			return
		case classfile.OpRet:
			n.visitHandlers(n.frame.constructing, n.flow)
			n.leaveSubroutine()
			return
		}
		n.executeWithHandlers(n.flow)
		for target := range n.in.Targets {
			n.flow(&n.frame, target)
		}
		if !n.in.Op.FallsThrough() {
			return
		}
		if n.in.Next == len(n.code.Bytes) || n.has(n.in.Next, isJumpedTo) {
			n.flow(&n.frame, n.in.Next)
			return
		}
	}
}

// flow passes control with frame f to the block at pc.
func (n *inferrer) flow(f *frame, pc int) {
	if pc == len(n.code.Bytes) {
		n.fail("Falling off the end of the code")
	}
	if n.spend(f.size() + len(n.pending)); n.err != nil {
		return
	}
	if entry := n.entries[pc]; entry == nil {
		n.entries[pc] = n.keep(f)
	} else if !n.merge(entry, f) {
		return
	}
	if i, found := slices.BinarySearchFunc(n.pending, pc, func(a, b int) int { return b - a }); !found {
		n.pending = slices.Insert(n.pending, i, pc)
	}
}

// keep returns a lasting copy of f.
func (n *inferrer) keep(f *frame) *frame {
	n.charge(f.size())
	kept := new(frame)
	kept.copyFrom(f)
	return kept
}

// merge widens into so that it also describes f, and reports whether it changed.
func (n *inferrer) merge(into, f *frame) (changed bool) {
	if len(into.stack) != len(f.stack) {
		n.failf("Inconsistent stack height", "%d != %d", len(f.stack), len(into.stack))
		return false
	}
	n.spend(into.size())
	for i, old := range into.stack {
		if into.stack[i] = n.join(old, f.stack[i]); into.stack[i] != old {
			changed = true
			if into.stack[i] == top {
				n.fail("Mismatched stack types")
			}
		}
	}
	for i, old := range into.locals {
		into.locals[i] = n.join(old, f.local(i))
		changed = changed || into.locals[i] != old
	}
	if f.constructing && !into.constructing {
		into.constructing, changed = true, true
	}
	return into.mergeActivations(f.subroutines) || changed
}
