package interp

// This file translates jsr and ret, which class files before version 51 may use.
// A return address is the number of its jsr, and ret is a switch on that number.

import (
	"unsafe"

	"j2go/jvm/abi"
)

// returnAddress is the kind of what jsr pushes.
const returnAddress abi.Kind = 'R'

// subroutines is the translator's state for jsr and ret.
type subroutines struct {
	// tracksFlow is set if a handler must wait for code that it covers, to learn the links there.
	tracksFlow bool
	links      *returnLink
	calls      []subroutineCall
	returns    []subroutineReturn
}

// A returnLink says which subroutine's return address a local holds. The verifier has
// proved that all paths to a ret agree on this, so the first path to arrive decides.
type returnLink struct {
	slot       uint16
	subroutine int
	outer      *returnLink
}

type subroutineCall struct {
	subroutine, next int
	links            *returnLink
}

type subroutineReturn struct {
	subroutine int
	at         int // in code
	stack      []operand
}

func (t *translator) reachHandlers() {
	for _, h := range t.body.Handlers {
		if t.in.PC >= h.Start && t.in.PC < h.End {
			t.reachHandler(h)
		}
	}
}

func (t *translator) translateJsr() {
	call := subroutineCall{t.in.Target, t.in.Next, t.links}
	t.push(operand{kind: returnAddress, register: constant, bits: int64(len(t.calls)), subroutine: uint16(call.subroutine)})
	t.calls = append(t.calls, call)
	t.jump(instruction{op: opGoto}, call.subroutine)
	for _, ret := range t.returns {
		if ret.subroutine == call.subroutine {
			t.reach(call.next, ret.stack, call.links)
		}
	}
}

func (t *translator) translateRet() {
	link := t.links
	for link.slot != t.in.Index {
		link = link.outer
	}
	t.settle(0)
	t.returns = append(t.returns, subroutineReturn{link.subroutine, len(t.code), append([]operand(nil), t.stack...)})
	t.emit(instruction{op: opTableSwitch, b: t.locals[t.in.Index]})
	for _, call := range t.calls {
		if call.subroutine == link.subroutine {
			t.reach(call.next, t.stack, call.links)
		}
	}
}

// linkReturns gives each ret its table, once every jsr is known.
func (t *translator) linkReturns() {
	for _, ret := range t.returns {
		table := &switchTable{distances: make([]int32, len(t.calls))}
		t.code[ret.at].p = unsafe.Pointer(table)
		for i, call := range t.calls {
			if call.subroutine == ret.subroutine {
				t.branches = append(t.branches, branch{ret.at, call.next, &table.distances[i]})
			}
		}
	}
}
