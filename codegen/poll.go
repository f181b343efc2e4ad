package codegen

// Checks of the stack window. Besides finding stack overflow, they are where a running
// thread can be stopped, for a dump or to take an OutOfMemoryError.

import (
	"github.com/dave/jennifer/jen"

	"j2go/lower/ir"
)

func (p *printer) poll(site *ir.Site) {
	p.emit(jen.If(thread().Dot("OutsideStackWindow").Call()).Block(p.sites.at(site).Add(p.enter(entryCheckStack))))
}

// allocationsInLoops returns, for each block that may lie in a loop, its first instruction that may allocate.
// Go's allocator cannot fail, so without a check there a loop could fill the machine's memory.
// The JDK's loops need none: they end, or call code that checks.
func allocationsInLoops(fn *ir.Func) map[*ir.Value]bool {
	if fn.Method.Class.Loader == nil {
		return nil
	}
	position := make([]int, fn.NumBlocks())
	for i, b := range fn.Blocks {
		position[b.ID] = i
	}
	found := map[*ir.Value]bool{}
	loopStart := len(fn.Blocks) // the earliest target of an edge from this block or a later one
	for i := len(fn.Blocks) - 1; i >= 0; i-- {
		b := fn.Blocks[i]
		for _, succ := range b.Succs {
			loopStart = min(loopStart, position[succ.ID])
		}
		if loopStart > i {
			continue
		}
		for _, v := range b.Values {
			if v.Op == ir.New || v.Op == ir.NewArray || v.Op == ir.NewMultiArray || v.Op.IsCall() && v.Type == ir.Ref {
				found[v] = true
				break
			}
		}
	}
	return found
}
