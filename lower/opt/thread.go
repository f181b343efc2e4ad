// This file threads jumps: where the outcome of a branch follows from the edge by which
// its block was entered, that edge gets its own copy of the block, without the branch.

package opt

import (
	"slices"

	"j2go/lower/ir"
)

const (
	maxThreadedSize = 4  // of a block that is copied
	maxThreadings   = 24 // in one pass, each of which reads the whole function
	maxLookBack     = 6  // blocks searched for an earlier test
)

func (o *optimizer) threadJumps() (changed bool) {
	// A copy of a loop's header would be a second way into the loop.
	seen, isHeader := make([]bool, o.f.NumBlocks()), make([]bool, o.f.NumBlocks())
	for _, b := range o.f.Blocks {
		isHeader[b.ID] = slices.ContainsFunc(b.Preds, func(pred *ir.Block) bool { return !seen[pred.ID] })
		seen[b.ID] = true
	}
	threaded := 0
	for _, b := range o.f.Blocks {
		if materializeCondition(b) {
			changed = true
			continue
		}
		if len(b.Preds) < 2 || isHeader[b.ID] || b.Kind != ir.If && b.Kind != ir.Switch || threaded >= maxThreadings {
			continue
		}
		for i := 0; i < len(b.Preds) && sizeOf([]*ir.Block{b}) < maxThreadedSize+len(b.Succs); i++ {
			if target := outcome(b, b.Preds[i]); target != nil {
				thread(b, target)
				threaded++
				i--
			}
		}
	}
	return changed || threaded > 0
}

// thread gives the edges into b that are sure to go on to target a copy of b.
func thread(b, target *ir.Block) {
	preds := slices.DeleteFunc(slices.Clone(b.Preds), func(pred *ir.Block) bool { return outcome(b, pred) != target })
	c := newCloner(b.Func, b.Func)
	c.copyBlocks([]*ir.Block{b})
	twin := c.block(b)
	twin.KeepOnly(target)
	for _, pred := range preds {
		moveEdge(pred, b, twin)
	}
	c.mergeCopies()
}

// outcome returns the successor that b takes when it is entered from pred, or nil if that is not known.
func outcome(b, pred *ir.Block) *ir.Block {
	incoming := func(v *ir.Value) *ir.Value {
		if v.Op == ir.Phi && v.Block == b {
			return v.Args[b.PredIndex(pred)]
		}
		return v
	}
	test := *incoming(b.Control)
	if test.Type != ir.Bool || test.Op == ir.Const {
		return takenEdge(b, &test)
	}
	if test.Block == b {
		test.Args = slices.Clone(test.Args)
		for i, arg := range test.Args {
			test.Args[i] = incoming(arg)
		}
		if known := evaluate(b.Func, &test); known != nil {
			return takenEdge(b, known)
		}
		if (test.Op == ir.Eq || test.Op == ir.Ne) && isAllocation(test.Args[0]) && test.Args[1].Op == ir.Const {
			return takenEdge(b, b.Func.ConstBool(test.Op == ir.Ne))
		}
	}
	to := b
	for range maxLookBack {
		if pred.Kind == ir.If {
			if same, opposite := compareTests(pred.Control, &test); same || opposite {
				return takenEdge(b, b.Func.ConstBool((pred.Succs[0] == to) == same))
			}
		}
		if len(pred.Preds) != 1 {
			break
		}
		to, pred = pred, pred.Preds[0]
	}
	return nil
}

func isAllocation(v *ir.Value) bool {
	return v.Op == ir.New || v.Op == ir.NewArray || v.Op == ir.NewMultiArray
}

// compareTests reports whether two conditions always agree, or never do.
func compareTests(a, b *ir.Value) (same, opposite bool) {
	if a.ID == b.ID && a.Op == ir.Phi {
		return true, false
	}
	if !a.Op.Pure() || a.Aux != b.Aux || !slices.Equal(a.Args, b.Args) {
		return false, false
	}
	return a.Op == b.Op, a.Op == ir.Eq && b.Op == ir.Ne || a.Op == ir.Ne && b.Op == ir.Eq
}

// materializeCondition replaces a branch that only chooses between 1 and 0, on its way to b, by its condition.
func materializeCondition(b *ir.Block) bool {
	if len(b.Preds) != 2 || len(b.Values) == 0 || len(b.Values) > 1 && b.Values[1].Op == ir.Phi {
		return false
	}
	phi := b.Values[0]
	if phi.Op != ir.Phi || phi.Type != ir.Int32 || phi.Args[0].Op != ir.Const || !phi.Args[1].IsConst(1-phi.Args[0].Int) || phi.Args[0].Int&^1 != 0 {
		return false
	}
	// origin returns the block that chose an edge into b, and its successor on that path.
	origin := func(pred *ir.Block) (from, to *ir.Block) {
		if pred.Kind == ir.Goto && len(pred.Values) == 0 && len(pred.Preds) == 1 {
			return pred.Preds[0], pred
		}
		return pred, b
	}
	from, first := origin(b.Preds[0])
	if other, _ := origin(b.Preds[1]); other != from || from.Kind != ir.If {
		return false
	}
	condition := from.Control
	if (from.Succs[0] == first) != phi.Args[0].IsConst(1) {
		condition = from.Add(ir.Not, ir.Bool, nil, condition)
	}
	phi.Reset(ir.FromBool, condition)
	return true
}
