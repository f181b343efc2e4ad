// This file keeps the code that builds exceptions out of inlined methods. Where a method throws
// on the strength of its arguments alone, its template calls the method itself to do the throwing.

package opt

import (
	"slices"

	"j2go/lower/ir"
)

// callerBCI marks the site of an instruction that a template runs on behalf of its caller.
const callerBCI = -2

// outlineThrows replaces the throwing paths of a template that a second call would take again.
func (o *optimizer) outlineThrows() bool {
	f := o.f
	if !f.Method.IsStatic() && f.Method.Class.Name != "java/lang/String" {
		return false // the call would keep the receiver from dissolving
	}
	doomed := findDoomed(f)
	repeatable := make([]bool, f.NumBlocks()) // up to the end of the block
	var replaced []*ir.Block
	for _, b := range f.Blocks {
		if slices.ContainsFunc(b.Preds, func(pred *ir.Block) bool { return !repeatable[pred.ID] }) {
			continue
		}
		if !doomed[b.ID] {
			repeatable[b.ID] = !slices.ContainsFunc(b.Values, func(v *ir.Value) bool { return !o.isRepeatable(v) })
		} else if b.Preds[0].Kind != ir.Entry && len(b.Values) > 0 {
			replaced = append(replaced, b)
		}
	}
	if len(replaced) == 0 {
		return false
	}
	again := f.NewBlock(nil)
	again.Add(ir.Call, f.Result, f.Method, f.Params...).Site = &ir.Site{Method: f.Method, BCI: callerBCI}
	for _, b := range replaced {
		b.KeepOnly(nil)
		b.Values = nil
		b.Jump(again)
	}
	return true
}

// isRepeatable reports whether running v again would change nothing and give the same result.
func (o *optimizer) isRepeatable(v *ir.Value) bool {
	switch v.Op {
	case ir.Phi, ir.NullCheck, ir.BoundsCheck, ir.CheckCast, ir.Div, ir.Rem:
		return true
	case ir.GetField, ir.GetStatic:
		loaded, _ := placeOf(v)
		return o.isStable(loaded.place)
	}
	return v.Op.Pure()
}
