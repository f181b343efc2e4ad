// This file guesses how often each block runs, after Wu and Larus,
// "Static Branch Frequency and Program Profile Analysis".

package opt

import (
	"slices"
	"strings"

	"j2go/lower/ir"
)

const (
	loopTrips = 10
	// hot is the frequency from which a block counts as part of a loop's usual path.
	hot = 2.5
	// usual is the frequency from which it counts as part of the function's.
	usual = 0.2
)

// frequencies returns, by ID, the likely runs of each block for one run of f. It is 0 for a cold block.
func frequencies(f *ir.Func) []float64 {
	dom, cold := f.Dominators(), findCold(f)
	loops := findLoops(f, dom)
	frequency := make([]float64, f.NumBlocks())
	frequency[f.Entry().ID] = 1
	for _, b := range f.Blocks {
		if l := loops.of(b); l != nil && l.header == b {
			frequency[b.ID] *= loopTrips
		}
		odds := func(i int) float64 {
			switch succ := b.Succs[i]; {
			case cold[succ.ID]:
				return 0
			case b.Kind == ir.If && loops.depth(succ) < loops.depth(b):
				return 1.0 / (loopTrips - 1)
			case b.Kind == ir.If && i == 0:
				return oddsOf(b.Control)
			}
			return 1
		}
		total := 0.0
		for i := range b.Succs {
			total += odds(i)
		}
		for i, succ := range b.Succs {
			if odds(i) > 0 && dom.Precedes(b, succ) {
				// The conversion stops a fused multiply-add, so that every host decides alike.
				frequency[succ.ID] += float64(frequency[b.ID] * (odds(i) / total))
			}
		}
	}
	return frequency
}

// oddsOf returns how many times a condition holds for each time that it does not.
func oddsOf(condition *ir.Value) float64 {
	switch condition.Op {
	case ir.IsExact, ir.Selects, ir.RawCAS:
		return 16
	case ir.Eq, ir.Ne:
		if x := condition.Args[0]; x.Op == ir.GetField && x.Field().Name == "coder" && condition.Args[1].IsConst(0) {
			return oddsOfEquality(condition, 8) // most strings are Latin-1
		}
		// Two numbers are seldom equal. A constant may be a flag, a tag or null, and says nothing.
		if y := condition.Args[1]; y.Op != ir.Const && y.Type != ir.Ref {
			return oddsOfEquality(condition, 0.2)
		}
	}
	return 1
}

// oddsOfEquality returns the odds of an Eq or Ne, given those of its operands' being equal.
func oddsOfEquality(condition *ir.Value, odds float64) float64 {
	if condition.Op == ir.Eq {
		return odds
	}
	return 1 / odds
}

// findDoomed returns, by ID, the blocks from which every path ends in a throw.
func findDoomed(f *ir.Func) []bool {
	doomed := make([]bool, f.NumBlocks())
	for _, b := range slices.Backward(f.Blocks[1:]) {
		doomed[b.ID] = b.Kind != ir.Return && !slices.ContainsFunc(b.Succs, func(succ *ir.Block) bool { return !doomed[succ.ID] })
	}
	return doomed
}

// findCold returns, by ID, the blocks that run only on the way to a throw, after a catch, or with assertions on.
func findCold(f *ir.Func) []bool {
	cold := findDoomed(f)
	isWarm := func(b *ir.Block) bool { return !cold[b.ID] }
	for _, b := range f.Blocks[1:] {
		if b.IsPad() || isAssertion(b) || !slices.ContainsFunc(b.Preds, isWarm) {
			cold[b.ID] = true
		}
	}
	return cold
}

// isAssertion reports whether b starts to evaluate an assert statement.
func isAssertion(b *ir.Block) bool {
	if len(b.Preds) != 1 || b.Preds[0].Kind != ir.If || b.Preds[0].Succs[0] != b {
		return false
	}
	test := b.Preds[0].Control
	return test.Op == ir.Eq && test.Args[0].Op == ir.GetStatic && test.Args[0].Field().Name == AssertionsField && test.Args[1].IsConst(0)
}

// AssertionsField is the static field in which javac's code keeps a class's assertion status.
const AssertionsField = "$assertionsDisabled"

// minTableSize is the size from which straight code that is mostly strings is taken to fill a table.
const minTableSize = 200

func fillsTable(b *ir.Block) bool {
	const instructionsPerString = 8
	literals := 0
	for _, v := range b.Values {
		if v.Op == ir.ConstString {
			literals++
		}
	}
	return literals*instructionsPerString >= len(b.Values) && sizeOf([]*ir.Block{b}) >= minTableSize
}

// runsOnce reports whether f is a class initialiser, or a method with no parameters that only fills a table.
func runsOnce(f *ir.Func) bool {
	return f.Method.Name == "<clinit>" || len(f.Blocks) == 2 && strings.HasPrefix(f.Method.Desc, "()") && fillsTable(f.Blocks[1])
}

// markCold sets Block.Cold.
func (o *optimizer) markCold() {
	cold := findCold(o.f)
	var loops loopNest
	if o.runsOnce {
		loops = findLoops(o.f, o.f.Dominators())
	}
	for _, b := range o.f.Blocks {
		b.Cold = cold[b.ID] || o.runsOnce && loops.of(b) == nil || o.f.Method.Name == "<init>" && fillsTable(b)
	}
}
