package interp

// This file models the operand stack during translation. Each place on the stack has a register,
// its temporary, but a constant, a local or a duplicate is not copied there until it has to be.

import (
	"slices"

	"j2go/jvm/abi"
)

// An operand is one value on the operand stack, be it of one slot or two.
// If its register is the temporary of a lower operand, that operand is in it too.
type operand struct {
	kind       abi.Kind
	subroutine uint16   // of a returnAddress
	register   register // where the value is, or constant
	bits       int64    // of a constant
}

// constant is the register of an operand that is in none.
const constant register = -1

// temp returns the temporary of a place on the stack.
func (t *translator) temp(place int) register {
	return t.routine.firstTemp + register(place)*registerSize
}

func (t *translator) push(o operand) {
	t.stack = append(t.stack, o)
	t.depth = max(t.depth, len(t.stack))
}

func (t *translator) pushConstant(kind abi.Kind, bits int64) {
	t.push(operand{kind: kind, register: constant, bits: bits})
}

// peek returns the operand that has n others above it.
func (t *translator) peek(n int) *operand { return &t.stack[len(t.stack)-1-n] }

func (t *translator) pop() operand {
	o := *t.peek(0)
	t.stack = t.stack[:len(t.stack)-1]
	return o
}

// popRegister pops an operand and returns a register that holds it.
func (t *translator) popRegister() register {
	if t.peek(0).register == constant {
		t.settle(len(t.stack) - 1)
	}
	return t.pop().register
}

// popSeries pops n operands into consecutive registers, and returns the first.
func (t *translator) popSeries(n int) register {
	first := len(t.stack) - n
	t.settle(first)
	t.stack = t.stack[:first]
	return t.temp(first)
}

// produce emits an instruction whose result, in register a, is the new top operand.
func (t *translator) produce(kind abi.Kind, in instruction) {
	in.a = t.temp(len(t.stack))
	t.emit(in)
	if kind != abi.Void {
		t.push(operand{kind: kind.Erased(), register: in.a})
		t.producer = len(t.code) - 1
	}
}

// settle puts the operands from a place upwards in their own temporaries.
func (t *translator) settle(from int) {
	for place := from; place < len(t.stack); place++ {
		t.settleOne(place)
	}
}

func (t *translator) settleOne(place int) {
	t.move(t.temp(place), t.stack[place])
	t.stack[place].register = t.temp(place)
}

// move emits a copy. Copies to consecutive registers, as of arguments, share an instruction.
func (t *translator) move(to register, o operand) {
	last := t.last()
	switch {
	case o.register == to:
	case o.register == constant:
		in := instruction{op: opConst, a: to}
		in.setConstant(o.bits)
		t.emit(in)
	case last != nil && (last.op == opMoveBits || last.op == opMoveRef) && last.a == to-registerSize && last.a != o.register:
		last.op, last.c = opMoveTwo, o.register
	case last != nil && last.op == opMoveTwo && last.a == to-2*registerSize:
		last.op, last.d = opMoveThree, o.register
	case o.kind == abi.Ref:
		t.emit(instruction{op: opMoveRef, a: to, b: o.register})
	default:
		t.emit(instruction{op: opMoveBits, a: to, b: o.register})
	}
}

// preserve copies out the operands that stand for a local, before that changes.
func (t *translator) preserve(local register) {
	for place, o := range t.stack {
		if o.register == local {
			t.settleOne(place)
		}
	}
}

func (t *translator) storeLocal(slot uint16) {
	local, o := t.locals[slot], t.pop()
	if o.kind == returnAddress {
		t.links = &returnLink{slot, int(o.subroutine), t.links}
	}
	t.preserve(local)
	if t.producer < 0 || t.code[t.producer].a != o.register {
		t.move(local, o)
		return
	}
	t.code[t.producer].a, t.producer = local, -1
	for place := range t.stack {
		if t.stack[place].register == o.register {
			t.stack[place].register = local
		}
	}
}

// count returns how many operands fill a number of slots, below the top skip operands.
func (t *translator) count(skip, slots int) int {
	n := 0
	for ; slots > 0; n++ {
		if slots--; t.peek(skip + n).kind.Wide() {
			slots--
		}
	}
	return n
}

// duplicate copies the top slots of the stack to beneath the under slots that follow them.
func (t *translator) duplicate(slots, under int) {
	n := t.count(0, slots)
	top := len(t.stack) - n
	bottom := top - t.count(n, under)
	if bottom == top {
		for _, o := range t.stack[top:] {
			t.push(o)
		}
		return
	}
	// The temporaries from bottom up all move, so nothing may go on standing for one of them.
	for place := bottom; place < len(t.stack); place++ {
		if t.stack[place].register >= t.temp(bottom) {
			t.settleOne(place)
		}
	}
	t.stack = slices.Insert(t.stack, bottom, make([]operand, n)...)
	t.depth = max(t.depth, len(t.stack))
	for place := len(t.stack) - 1; place >= bottom; place-- {
		if place < bottom+n {
			t.stack[place] = t.stack[len(t.stack)-n+place-bottom]
		}
		if t.stack[place].register >= t.temp(bottom) {
			t.settleOne(place)
		}
	}
}

// referenceTemps returns the set of the first 32 temporaries that hold references.
func (t *translator) referenceTemps() int32 {
	var set int32
	for place, o := range t.stack[:min(len(t.stack), 32)] {
		if o.kind == abi.Ref && o.register == t.temp(place) {
			set |= 1 << place
		}
	}
	return set
}
