// This file numbers a method's variables and finds where each is live.

package lower

import (
	"math/bits"
	"slices"

	cf "j2go/jvm/classfile"
	"j2go/lower/ir"
)

type bitset []uint64

func (s bitset) has(i int) bool { return s[i/64]&(1<<(i%64)) != 0 }
func (s bitset) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s bitset) remove(i int)   { s[i/64] &^= 1 << (i % 64) }

// union adds the members of other, and reports whether any was new.
func (s bitset) union(other bitset) (grew bool) {
	for i, word := range other {
		grew = grew || word&^s[i] != 0
		s[i] |= word
	}
	return grew
}

func (s bitset) all(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// A variable is a local's slot together with a type that is read from it. With each type
// apart, SSA construction needs no type inference. A return address is an Int32.
type variable struct {
	slot int
	typ  ir.Type
}

// monitorMark is the variable that holds the monitor depth to which a pad releases.
const monitorMark = 0

// variables numbers the variables that a method reads.
type variables struct {
	list    []variable
	numbers [][ir.Ref + 1]int32 // by slot and type; 0 if never read
}

// number returns the number of a variable, and false if nothing reads it.
func (vs *variables) number(slot int, typ ir.Type) (int, bool) {
	n := int(vs.numbers[slot][typ])
	return n, n != monitorMark
}

// operandTypes lists the types in the order of each family of opcodes, as in iload to aload.
var operandTypes = [...]ir.Type{ir.Int32, ir.Int64, ir.Float32, ir.Float64, ir.Ref}

// readType returns the type that an instruction reads from its local, or Void.
func readType(op cf.Opcode) ir.Type {
	switch {
	case op >= cf.OpIload && op <= cf.OpAload:
		return operandTypes[op-cf.OpIload]
	case op == cf.OpIinc || op == cf.OpRet:
		return ir.Int32
	}
	return ir.Void
}

func (g *flowGraph) numberVariables() *variables {
	vs := &variables{list: []variable{monitorMark: {-1, ir.Int32}}, numbers: make([][ir.Ref + 1]int32, g.code.MaxLocals)}
	for _, r := range g.regions {
		for i := range r.code {
			in := &r.code[i]
			if typ := readType(in.Op); typ != ir.Void && vs.numbers[in.Index][typ] == 0 {
				vs.numbers[in.Index][typ] = int32(len(vs.list))
				vs.list = append(vs.list, variable{int(in.Index), typ})
			}
		}
	}
	return vs
}

// findLiveness fills in the live sets of the regions and landings.
func (g *flowGraph) findLiveness(vs *variables) {
	words := (len(vs.list) + 63) / 64
	storage := make(bitset, words*(len(g.regions)+len(g.landings)+1))
	newSet := func() (s bitset) {
		s, storage = storage[:words], storage[words:]
		return s
	}
	for _, r := range g.regions {
		r.live = newSet()
	}
	for _, l := range g.landings {
		l.live = newSet()
		l.live.add(monitorMark)
	}
	live := newSet()
	for changed := true; changed; {
		changed = false
		for _, l := range g.landings {
			for _, h := range l.handlers {
				l.live.union(g.at[h.Target].live)
			}
		}
		for _, r := range slices.Backward(g.regions) {
			clear(live)
			for _, succ := range r.succs {
				live.union(succ.live)
			}
			vs.stepBack(r.code, live)
			if r.landing != nil {
				live.union(r.landing.live)
			}
			changed = r.live.union(live) || changed
		}
	}
}

// stepBack turns the variables that are live after code into those live before it.
func (vs *variables) stepBack(code []cf.Instruction, live bitset) {
	for i := len(code) - 1; i >= 0; i-- {
		in := &code[i]
		if typ := readType(in.Op); typ != ir.Void {
			live.add(int(vs.numbers[in.Index][typ]))
		} else if in.Op >= cf.OpIstore && in.Op <= cf.OpAstore {
			for _, n := range vs.numbers[in.Index] {
				if n != monitorMark {
					live.remove(int(n))
				}
			}
		}
	}
}
