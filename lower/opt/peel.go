// This file takes invariant work out of loops by peeling off their first iteration. The copy does
// each invariant load and check in its proper order, and simplify then removes them from the loop.
// Only loops without calls gain, for Go keeps no value in a register across one.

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

func (o *optimizer) peelLoops() bool {
	if o.f.Method.Name == "<clinit>" || sizeOf(o.f.Blocks) > sizeLimit {
		return false
	}
	dom := o.f.Dominators()
	nest := findLoops(o.f, dom)
	var chosen []*loop
	for _, l := range nest.loops {
		if size := sizeOf(l.blocks); !l.hasInner && size <= maxPeeledSize && len(chosen) < maxPeelings {
			if saved := o.invariantWork(l, nest, dom); saved >= 2 && size <= saved*peelingRatio {
				chosen = append(chosen, l)
			}
		}
	}
	for _, l := range chosen {
		peel(l)
	}
	return len(chosen) > 0
}

// invariantWork counts the instructions of a loop that would be redundant after one iteration.
func (o *optimizer) invariantWork(l *loop, nest loopNest, dom ir.DomTree) int {
	written := map[any]bool{}
	clobbered := false
	for _, b := range l.blocks {
		for _, v := range b.Values {
			switch {
			case v.Op.IsCall() && runsEveryIteration(b, l, dom):
				return 0
			case v.Op == ir.PutField || v.Op == ir.PutStatic || v.Op == ir.ArrayStore:
				written[v.Aux] = true
			case v.Op != ir.InitClass:
				clobbered = clobbered || o.clobbersAll(v)
			}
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
				if !clobbered && !written[v.Aux] {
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
	return len(invariant)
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
