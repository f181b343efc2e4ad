// This file defines basic blocks and edits of the edges between them.

package ir

import "slices"

// A BlockKind says how a block ends.
type BlockKind uint8

// The kinds of block.
const (
	Unreachable BlockKind = iota // control never reaches the end
	Entry                        // has no instructions; Succs[0] starts the method, and the rest are its pads
	Goto                         // to Succs[0]
	If                           // to Succs[0] if Control holds, else to Succs[1]
	Switch                       // to Succs[i] if Control is in Cases[i], else to the last successor
	Return                       // Control, which is nil in a void method
	Throw                        // Control, which is not null, to the block's Pad or else to the caller
)

var blockKindNames = [...]string{"unreachable", "entry", "goto", "if", "switch", "return", "throw"}

func (k BlockKind) String() string { return blockKindNames[k] }

// A Block is a basic block. No block appears twice among another's successors.
type Block struct {
	ID      int32
	Kind    BlockKind
	Values  []*Value
	Control *Value
	Cases   [][]int32
	Succs   []*Block
	Preds   []*Block
	// Pad is where an exception thrown in this block lands, or nil if it leaves the function.
	Pad *Block
	// Cold is set, in a finished function, if the block runs too seldom for its speed to matter.
	Cold bool
	Func *Func
}

// Add appends an instruction to b.
func (b *Block) Add(op Op, typ Type, aux any, args ...*Value) *Value {
	v := b.Func.NewValue(b, op, typ, args...)
	v.Aux = aux
	b.Values = append(b.Values, v)
	return v
}

// AddPhi adds a phi at the start of b.
func (b *Block) AddPhi(typ Type, args ...*Value) *Value {
	phi := b.Func.NewValue(b, Phi, typ, args...)
	b.Values = slices.Insert(b.Values, 0, phi)
	return phi
}

// Phis iterates over the phis of b, passing over any that were replaced or removed.
func (b *Block) Phis(yield func(*Value) bool) {
	for _, v := range b.Values {
		if v.Op == Phi && !yield(v) || v.Op != Phi && v.Op != Copy && v.Op != Nop {
			return
		}
	}
}

// IsPad reports whether b is a landing pad.
func (b *Block) IsPad() bool { return len(b.Values) > 0 && b.Values[0].Op == Caught }

// PredIndex returns the position of pred in b.Preds, which is that of its argument in b's phis.
func (b *Block) PredIndex(pred *Block) int { return slices.Index(b.Preds, pred) }

// AddEdge makes succ the next successor of b. The caller extends the phis of succ.
func (b *Block) AddEdge(succ *Block) {
	b.Succs = append(b.Succs, succ)
	succ.Preds = append(succ.Preds, b)
}

// Jump ends b, which has no successors yet, with a jump to target.
func (b *Block) Jump(target *Block) {
	b.Kind, b.Control = Goto, nil
	b.AddEdge(target)
}

// Branch ends b, which has no successors yet, with a choice between two different blocks.
func (b *Block) Branch(condition *Value, yes, no *Block) {
	b.Kind, b.Control = If, condition
	b.AddEdge(yes)
	b.AddEdge(no)
}

// RemovePred drops the i-th predecessor of b with its phi arguments.
// The caller updates that block's successors.
func (b *Block) RemovePred(i int) {
	b.Preds = slices.Delete(b.Preds, i, i+1)
	for phi := range b.Phis {
		phi.Args = slices.Delete(phi.Args, i, i+1)
	}
}

// KeepOnly turns the end of b into a jump to kept, one of its successors.
// If kept is nil, b becomes Unreachable.
func (b *Block) KeepOnly(kept *Block) {
	for _, succ := range b.Succs {
		if succ != kept {
			succ.RemovePred(succ.PredIndex(b))
		}
	}
	b.Kind, b.Control, b.Cases, b.Succs = Unreachable, nil, nil, b.Succs[:0]
	if kept != nil {
		b.Kind, b.Succs = Goto, append(b.Succs, kept)
	}
}

// TakeEnd moves the end of from, with its outgoing edges, to b.
func (b *Block) TakeEnd(from *Block) {
	b.Kind, b.Control, b.Cases, b.Succs = from.Kind, from.Control, from.Cases, from.Succs
	for _, succ := range b.Succs {
		succ.Preds[succ.PredIndex(from)] = b
	}
	from.Kind, from.Control, from.Cases, from.Succs = Unreachable, nil, nil, nil
}

// SplitAt moves the instructions of b from the i-th on, and its end, to a new block.
// It leaves b without successors.
func (b *Block) SplitAt(i int) *Block {
	rest := b.Func.NewBlock(b.Pad)
	rest.Values, b.Values = b.Values[i:], b.Values[:i:i]
	for _, v := range rest.Values {
		v.Block = rest
	}
	rest.TakeEnd(b)
	return rest
}
