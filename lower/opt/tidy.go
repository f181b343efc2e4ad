// This file removes what the passes leave behind: aliases, needless phis, dead code and needless blocks.

package opt

import (
	"slices"

	"j2go/lower/ir"
)

// Tidy leaves f in order, with only the blocks and instructions that matter.
func Tidy(f *ir.Func) {
	f.Order()
	removeTrivialPhis(f)
	removeDeadCode(f)
	for joinBlocks(f) {
		f.Order()
		removeTrivialPhis(f)
		removeDeadCode(f)
	}
}

func removeTrivialPhis(f *ir.Func) {
	for changed := true; changed; {
		changed = false
		for _, b := range f.Blocks {
			for phi := range b.Phis {
				if only := soleArgument(phi); only != nil {
					phi.ReplaceWith(only)
					changed = true
				}
			}
		}
	}
}

// soleArgument returns the one value that a phi can take, or nil if there are several.
func soleArgument(phi *ir.Value) *ir.Value {
	var only *ir.Value
	phi.ResolveArgs()
	for _, arg := range phi.Args {
		if arg != phi && arg != only {
			if only != nil {
				return nil
			}
			only = arg
		}
	}
	return only
}

func removeDeadCode(f *ir.Func) {
	live := make([]bool, f.NumValues())
	var mark func(*ir.Value)
	mark = func(v *ir.Value) {
		live[v.ID] = true
		v.ResolveArgs()
		for _, arg := range v.Args {
			if !live[arg.ID] {
				mark(arg)
			}
		}
	}
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if !live[v.ID] && v.HasEffect() && !isBoxing(v) {
				mark(v)
			}
		}
		if b.Control != nil {
			b.Control = b.Control.Resolve()
			mark(b.Control)
		}
	}
	for _, b := range f.Blocks {
		b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool { return !live[v.ID] })
	}
}

// joinBlocks merges straight lines of blocks and bypasses empty ones. It reports whether it did.
func joinBlocks(f *ir.Func) (changed bool) {
	for _, b := range f.Blocks {
		for b.Kind == ir.Goto && absorbSuccessor(b) {
			changed = true
		}
		if b.Kind == ir.Goto && len(b.Values) == 0 && b.Succs[0] != b && bypass(b) {
			changed = true
		}
	}
	return changed
}

func absorbSuccessor(b *ir.Block) bool {
	next := b.Succs[0]
	if len(next.Preds) != 1 || next == b {
		return false
	}
	if next.Pad != b.Pad && next.CanThrow() {
		if b.CanThrow() || b.IsPad() {
			return false
		}
		b.Pad = next.Pad
	}
	for _, v := range next.Values {
		if v.Block = b; v.Op == ir.Phi {
			v.ReplaceWith(v.Args[0])
		}
	}
	b.Values, next.Values, next.Preds = append(b.Values, next.Values...), nil, nil
	b.TakeEnd(next)
	return true
}

// bypass sends the predecessors of an empty block straight to its successor, where it can.
func bypass(empty *ir.Block) (changed bool) {
	target := empty.Succs[0]
	through := target.PredIndex(empty)
	for i := len(empty.Preds) - 1; i >= 0; i-- {
		pred := empty.Preds[i]
		switch {
		case pred.Kind == ir.Entry:
			continue
		case !slices.Contains(pred.Succs, target):
			pred.Succs[slices.Index(pred.Succs, empty)] = target
			empty.RemovePred(i)
			target.Preds = append(target.Preds, pred)
			for phi := range target.Phis {
				phi.Args = append(phi.Args, phi.Args[through])
			}
		case pred.Kind == ir.If && phisAgree(target, through, target.PredIndex(pred)):
			pred.KeepOnly(target)
		default:
			continue
		}
		changed = true
	}
	if len(empty.Preds) == 0 {
		empty.KeepOnly(nil)
	}
	return changed
}

func phisAgree(b *ir.Block, i, j int) bool {
	for phi := range b.Phis {
		if phi.Args[i] != phi.Args[j] {
			return false
		}
	}
	return true
}
