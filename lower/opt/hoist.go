// This file takes invariant work out of loops. What opens the header moves in front of it. For the
// rest, the first iteration is peeled off: the copy does each invariant load and check in its
// proper order, and simplify then removes them from the loop. Only loops without calls gain,
// for Go keeps no value in a register across one.

package opt

import (
	"slices"

	"j2go/lower/ir"
)

const (
	maxPeeledSize = 100
	maxPeelings   = 12 // in one function, each of which reads all of it
	// peelingRatio is the most that a loop's size may be for each instruction that leaves it.
	peelingRatio = 10
)

func (o *optimizer) hoistInvariants() (changed bool) {
	if o.runsOnce || sizeOf(o.f.Blocks) > sizeLimit {
		return false
	}
	dom := o.f.Dominators()
	nest := findLoops(o.f, dom)
	var chosen []*loop
	for _, l := range nest.loops {
		if l.hasInner {
			continue
		}
		invariant := o.findInvariants(l, nest, dom)
		changed = hoistFromHeader(l, invariant, dom) || changed
		if size, saved := sizeOf(l.blocks), len(invariant); saved >= 2 && size <= min(saved*peelingRatio, maxPeeledSize) {
			chosen = append(chosen, l)
		}
	}
	for _, l := range chosen[:min(len(chosen), maxPeelings)] {
		peel(l)
	}
	return changed || len(chosen) > 0
}

// hoistFromHeader moves the invariants that come before any effect of a loop's header,
// and drops them from the set. It needs a block that leads only to the loop.
func hoistFromHeader(l *loop, invariant map[*ir.Value]bool, dom ir.DomTree) (changed bool) {
	header, before := l.header, dom.Parent(l.header)
	if before.Kind != ir.Goto || before.Pad != header.Pad && before.CanThrow() || before.IsPad() {
		return false
	}
	blocked := false
	header.Values = slices.DeleteFunc(header.Values, func(v *ir.Value) bool {
		if blocked = blocked || !invariant[v] && v.HasEffect(); blocked || !invariant[v] {
			return false
		}
		v.Block, before.Values, before.Pad, changed = before, append(before.Values, v), header.Pad, true
		delete(invariant, v)
		return true
	})
	return changed
}

// findInvariants returns the instructions of a loop that would be redundant after one iteration.
func (o *optimizer) findInvariants(l *loop, nest loopNest, dom ir.DomTree) map[*ir.Value]bool {
	written := map[any]bool{}
	var clobbered, initializes bool
	for _, b := range l.blocks {
		for _, v := range b.Values {
			switch {
			case v.Op.IsCall() && runsEveryIteration(b, l, dom):
				return nil
			case v.Op == ir.PutField || v.Op == ir.PutStatic || v.Op == ir.ArrayStore:
				written[v.Aux] = true
			}
			clobbered, initializes = clobbered || o.clobbersAll(v), initializes || v.Op == ir.InitClass
		}
	}
	invariant := map[*ir.Value]bool{}
	varies := func(v *ir.Value) bool { return nest.of(v.Block) == l && !invariant[v] }
	for _, b := range l.blocks {
		if !runsEveryIteration(b, l, dom) {
			continue
		}
		for _, v := range b.Values {
			if slices.ContainsFunc(v.Args, varies) {
				continue
			}
			switch v.Op {
			case ir.GetField, ir.GetStatic, ir.ArrayLoad:
				loaded, _ := placeOf(v)
				changes := clobbered || initializes && v.Op == ir.GetStatic
				if !written[v.Aux] && (!changes || o.isStable(loaded.place) && v.Block != l.header) {
					invariant[v] = true
				}
			case ir.NullCheck, ir.BoundsCheck, ir.CheckCast, ir.StoreCheck, ir.InitClass, ir.Div, ir.Rem:
				invariant[v] = true
			default:
				if v.Op.Pure() {
					invariant[v] = true
				}
			}
		}
	}
	return invariant
}

func runsEveryIteration(b *ir.Block, l *loop, dom ir.DomTree) bool {
	return !slices.ContainsFunc(l.header.Preds, func(pred *ir.Block) bool {
		return dom.Dominates(l.header, pred) && !dom.Dominates(b, pred)
	})
}

// peel copies a loop to run as its first iteration.
func peel(l *loop) {
	f, header := l.header.Func, l.header
	c := newCloner(f, f)
	c.copyBlocks(l.blocks)
	first := c.block(header)
	for _, latch := range slices.Clone(first.Preds) {
		moveEdge(latch, first, header)
	}
	for _, pred := range slices.Clone(header.Preds) {
		if int(pred.ID) < len(c.blocks) && c.block(pred) == nil {
			moveEdge(pred, header, first)
		}
	}
	c.mergeCopies()
}
