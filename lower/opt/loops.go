// This file finds natural loops.

package opt

import "j2go/lower/ir"

// A loop is a header and the blocks from which control can come back to it without leaving its dominance.
type loop struct {
	header   *ir.Block
	blocks   []*ir.Block // in reverse postorder, those of inner loops included
	parent   *loop
	depth    int
	hasInner bool
}

// A loopNest holds the loops of a function, outer ones first.
type loopNest struct {
	loops     []*loop
	innermost []*loop // by block ID
}

// of returns the innermost loop that holds b, or nil.
func (n loopNest) of(b *ir.Block) *loop {
	if int(b.ID) < len(n.innermost) {
		return n.innermost[b.ID]
	}
	return nil
}

func (n loopNest) depth(b *ir.Block) int {
	if l := n.of(b); l != nil {
		return l.depth
	}
	return 0
}

func findLoops(f *ir.Func, dom ir.DomTree) loopNest {
	var n loopNest
	var work []*ir.Block
	for _, header := range f.Blocks {
		for _, pred := range header.Preds {
			if dom.Dominates(header, pred) {
				work = append(work, pred)
			}
		}
		if len(work) == 0 {
			continue
		}
		if n.innermost == nil {
			n.innermost = make([]*loop, f.NumBlocks())
		}
		l := &loop{header: header, parent: n.of(header), depth: n.depth(header) + 1}
		if l.parent != nil {
			l.parent.hasInner = true
		}
		n.loops, n.innermost[header.ID] = append(n.loops, l), l
		for len(work) > 0 {
			b := work[len(work)-1]
			if work = work[:len(work)-1]; n.innermost[b.ID] != l {
				n.innermost[b.ID], work = l, append(work, b.Preds...)
			}
		}
	}
	for _, b := range f.Blocks {
		for l := n.of(b); l != nil; l = l.parent {
			l.blocks = append(l.blocks, b)
		}
	}
	return n
}
