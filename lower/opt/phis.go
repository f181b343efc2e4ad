// This file works out what is known about a phi from what is known about its arguments.

package opt

import (
	"slices"

	"j2go/lower/ir"
)

// describePhiArguments folds what holds on the edge from b into the facts of the phis of succ.
// The first edge sets them, and each later one can only weaken them.
func (s *simplifier) describePhiArguments(b, succ *ir.Block) {
	if len(succ.Preds) < 2 || s.exits[succ.ID].visited {
		return
	}
	index := succ.PredIndex(b)
	for phi := range succ.Phis {
		mark := s.mark()
		s.assumeEdge(b, succ)
		arg := phi.Args[index].Resolve()
		r, bound := s.rangeOf(arg), typeBound{}
		if phi.Type == ir.Ref {
			bound = s.typeOf(arg)
		}
		s.undo(mark)

		known := s.at(phi)
		switch {
		case !known.described:
			known.described, known.interval, known.typeBound = true, r, bound
			continue
		case known.interval == interval{}: // null has every type
			known.typeBound = bound
		case r != interval{}:
			known.typeBound = commonBound(known.typeBound, bound)
		}
		known.interval = known.union(r)
	}
}

// describePhi completes the facts of a phi on entry to its block.
func (s *simplifier) describePhi(phi *ir.Value) {
	known, b := s.at(phi), phi.Block
	if !slices.ContainsFunc(b.Preds, func(pred *ir.Block) bool { return !s.exits[pred.ID].visited }) {
		return
	}
	// Some arguments come round a loop, and nothing is known of them yet.
	first := *known
	*known = facts{}
	switch {
	case !first.described:
	case phi.Type.IsInteger():
		s.describeCounter(phi, first.interval)
	case phi.Type == ir.Ref:
		s.describeLoopReference(phi)
	}
}

// describeLoopReference uses the definitions of all the values that can flow into a phi.
func (s *simplifier) describeLoopReference(phi *ir.Value) {
	const maxSources = 16
	sources := []*ir.Value{phi}
	var bound typeBound
	first, neverNull := true, true
	for i := 0; i < len(sources); i++ {
		switch v := sources[i]; {
		case len(sources) > maxSources:
			return
		case v.Op == ir.Phi:
			for _, arg := range v.Args {
				if arg = arg.Resolve(); !slices.Contains(sources, arg) {
					sources = append(sources, arg)
				}
			}
		case v.Op == ir.Const:
			neverNull = false
		case first:
			bound, first, neverNull = s.declaredType(v), false, neverNull && s.isNeverNull(v)
		default:
			bound, neverNull = commonBound(bound, s.declaredType(v)), neverNull && s.isNeverNull(v)
		}
	}
	if s.at(phi).typeBound = bound; neverNull {
		s.restrict(phi, nonNull)
	}
}

// describeCounter bounds a phi that only counts up from its start, or only down, and cannot wrap.
func (s *simplifier) describeCounter(phi *ir.Value, start interval) {
	var up, down bool
	var starts []*ir.Value
	for i, arg := range phi.Args {
		if arg = arg.Resolve(); s.exits[phi.Block.Preds[i].ID].visited {
			starts = append(starts, arg)
			continue
		}
		step, ok := stepOf(phi, arg)
		if !ok || step != 0 && !s.leavesRoom(phi, step, phi.Block.Preds[i]) {
			return
		}
		up, down = up || step > 0, down || step < 0
	}
	switch full := fullRange(phi.Type); {
	case !down:
		s.restrict(phi, interval{start.lo, full.hi})
	case !up:
		s.restrict(phi, interval{full.lo, start.hi})
		if len(starts) == 1 && s.dom.Dominates(starts[0].Block, phi.Block) {
			s.relate(phi, starts[0], less|equal)
		}
	}
}

// stepOf returns the constant by which next exceeds counter.
func stepOf(counter, next *ir.Value) (step int64, ok bool) {
	const maxStep = 1 << 16
	if next == counter {
		return 0, true
	}
	if next.Op != ir.Add || next.Args[0].Resolve() != counter || next.Args[1].Op != ir.Const {
		return 0, false
	}
	step = next.Args[1].Int
	return step, -maxStep < step && step < maxStep
}

// leavesRoom reports whether, on the way from the counter's block to latch,
// a test shows that adding step to the counter does not wrap.
func (s *simplifier) leavesRoom(counter *ir.Value, step int64, latch *ir.Block) bool {
	if !s.dom.Dominates(counter.Block, latch) {
		return false
	}
	full := fullRange(counter.Type)
	for b := latch; b != counter.Block; b = s.dom.Parent(b) {
		if len(b.Preds) != 1 || b.Preds[0].Kind != ir.If {
			continue
		}
		test := b.Preds[0].Control.Resolve()
		if test.Op != ir.Lt && test.Op != ir.Le {
			continue
		}
		o, x, limit := holdsFor(test.Op), test.Args[0].Resolve(), test.Args[1].Resolve()
		if b.Preds[0].Succs[0] != b {
			o ^= unordered
		}
		if limit == counter {
			o, x, limit = o.reversed(), limit, x
		}
		slack := int64(o & equal / equal)
		if r := s.rangeOf(limit); x == counter &&
			(step > 0 && o&greater == 0 && r.hi <= full.hi-step+1-slack || step < 0 && o&less == 0 && r.lo >= full.lo-step-1+slack) {
			return true
		}
	}
	return false
}
