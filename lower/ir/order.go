// This file puts a function's blocks in order, and drops those that cannot run.

package ir

import "slices"

// CanThrow reports whether an exception can arise in b.
func (b *Block) CanThrow() bool {
	return b.Kind == Throw || slices.ContainsFunc(b.Values, (*Value).CanThrow)
}

// Order sorts the blocks in reverse postorder, first successors first. It removes the blocks
// that cannot be reached, among them the pads that nothing throws to.
func (f *Func) Order() {
	const unseen, thrownTo, seen = 0, 1, 2
	entry := f.Entry()
	state := make([]uint8, f.numBlocks)
	order := make([]*Block, 0, len(f.Blocks))
	roots := []*Block{entry.Succs[0]}
	var visit func(*Block)
	visit = func(b *Block) {
		state[b.ID] = seen
		if b.Pad != nil && state[b.Pad.ID] == unseen && b.CanThrow() {
			state[b.Pad.ID] = thrownTo
			roots = append(roots, b.Pad)
		}
		for _, succ := range slices.Backward(b.Succs) {
			if state[succ.ID] != seen {
				visit(succ)
			}
		}
		order = append(order, b)
	}
	for i := 0; i < len(roots); i++ {
		visit(roots[i])
	}
	entry.Succs = roots
	state[entry.ID] = seen
	order = append(order, entry)
	slices.Reverse(order)

	for _, b := range order {
		if b.Pad != nil && state[b.Pad.ID] != seen {
			b.Pad = nil
		}
		for i := len(b.Preds) - 1; i >= 0; i-- {
			if state[b.Preds[i].ID] != seen {
				b.RemovePred(i)
			}
		}
	}
	f.Blocks = order
}

// Renumber gives the blocks and instructions consecutive IDs in their present order,
// after the parameters, and forgets the constants that nothing uses.
func (f *Func) Renumber() {
	for _, c := range f.consts {
		c.ID = -1
	}
	clear(f.consts)
	f.numValues, f.numBlocks = int32(len(f.Params)), int32(len(f.Blocks))
	for i, b := range f.Blocks {
		b.ID = int32(i)
		for _, v := range b.Values {
			v.ID = f.numValues
			f.numValues++
		}
	}
	f.EachOperand(func(operand **Value) {
		if c := *operand; c.ID < 0 {
			c.ID = f.numValues
			f.numValues++
			f.consts[constKey{c.Type, c.Int}] = c
		}
	})
}

// EachOperand calls visit with the place of every argument and control value.
func (f *Func) EachOperand(visit func(**Value)) {
	for _, b := range f.Blocks {
		b.EachOperand(visit)
	}
}

// EachOperand calls visit with the place of every argument in b, and of its control value.
func (b *Block) EachOperand(visit func(**Value)) {
	for _, v := range b.Values {
		for i := range v.Args {
			visit(&v.Args[i])
		}
	}
	if b.Control != nil {
		visit(&b.Control)
	}
}
