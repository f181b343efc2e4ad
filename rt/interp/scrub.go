package interp

// This file clears the registers that hold dead references. Instructions leave them behind, since
// clearing each at once would slow every call; they matter only when the program can see a collection.

import (
	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
)

// A localSet is a set of a frame's first 64 registers. Later locals are never cleared.
type localSet uint64

const allLocals = ^localSet(0)

// Scrub drops every reference on t's interpreter stack that HotSpot's interpreter would not keep.
// t calls it before it asks for a collection, and before it blocks.
func Scrub(t *rt.Thread) {
	s := (*stack)(t.Interp)
	if s == nil {
		return
	}
	for f := s.top.callee; f != nil && f.routine != nil; f = f.callee {
		f.routine = nil
	}
	end := s.top.end()
	clear(s.values[s.index(end):s.index(max(s.limit, end))])
	for f := s.top; f != &s.bottom; end, f = f.base, f.caller {
		f.scrub(s.values[s.index(f.base):s.index(end)])
	}
	// The limit stays above every frame, so that the next Scrub finds what they leave.
	s.limit = s.origin()
	for f := s.top; f != nil; f = f.caller {
		s.limit = max(s.limit, f.end())
	}
}

// scrub clears the dead ones of the registers that f does not share with its callee.
func (f *frame) scrub(values []rt.Value) {
	pc, locals := f.instruction(), int(f.routine.firstTemp/registerSize)
	references := f.routine.referenceLocals()[pc.bci]
	for i := range min(locals, 64) {
		if references&(1<<i) == 0 {
			values[i].Ref = nil
		}
	}
	switch pc.opcode() {
	case opCallStatic, opCallExact, opCallVirtual, opCallDynamic, opResolveCall, opNewArray, opNewPrimitiveArray:
		for i := range min(len(values)-locals, 32) {
			if pc.d&(1<<i) == 0 {
				values[locals+i].Ref = nil
			}
		}
	}
}

// referenceLocals returns, by bci, the locals that hold a reference however control came there.
func (r *routine) referenceLocals() []localSet {
	if known := r.localRefs.Load(); known != nil {
		return *known
	}
	sets := findReferenceLocals(r.body, r.method.Params)
	r.localRefs.Store(&sets)
	return sets
}

func findReferenceLocals(body *classfile.Code, params []abi.Kind) []localSet {
	sets, reached := make([]localSet, len(body.Bytes)), make([]bool, len(body.Bytes))
	var work []int
	flow := func(bci int, set localSet) {
		if reached[bci] {
			if set &= sets[bci]; set == sets[bci] {
				return
			}
		}
		sets[bci], reached[bci], work = set, true, append(work, bci)
	}
	var initial localSet
	for i, kind := range params {
		if kind == abi.Ref {
			initial |= 1 << i
		}
	}
	locals := localRegisters(params, body.MaxLocals)
	for flow(0, initial); len(work) > 0; {
		bci := work[len(work)-1]
		work = work[:len(work)-1]
		in, _ := classfile.Decode(body.Bytes, bci)
		set := sets[bci]
		for _, h := range body.Handlers {
			if bci >= h.Start && bci < h.End {
				flow(h.Target, set)
			}
		}
		switch {
		case in.Op == classfile.OpJsr: // a subroutine merges the states of its callers, so keep everything
			for i := range sets {
				sets[i] = allLocals
			}
			return sets
		case in.Op == classfile.OpAstore:
			set |= 1 << (locals[in.Index] / registerSize)
		case in.Op >= classfile.OpIstore && in.Op < classfile.OpAstore:
			set &^= 1 << (locals[in.Index] / registerSize)
		}
		for target := range in.Targets {
			flow(target, set)
		}
		if in.Op.FallsThrough() {
			flow(in.Next, set)
		}
	}
	return sets
}
