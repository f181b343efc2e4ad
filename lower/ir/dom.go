// This file finds dominators, after Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".

package ir

import "slices"

// A DomTree is the dominator tree of a function, as it was when the tree was made.
type DomTree struct {
	nodes []domNode // by block ID
}

type domNode struct {
	parent, child, sibling *Block
	rank                   int32 // position in reverse postorder
	first, size            int32 // the subtree's range in preorder
}

// Dominators returns the dominator tree of f, whose blocks must be in Order.
func (f *Func) Dominators() DomTree {
	d := DomTree{make([]domNode, f.numBlocks)}
	for i, b := range f.Blocks {
		d.nodes[b.ID] = domNode{rank: int32(i), size: 1}
	}
	entry, others := f.Entry(), f.Blocks[1:]
	for changed := true; changed; {
		changed = false
		for _, b := range others {
			var parent *Block
			for _, pred := range b.Preds {
				if pred == entry || d.Parent(pred) != nil {
					parent = d.common(pred, parent)
				}
			}
			if d.Parent(b) != parent {
				d.nodes[b.ID].parent, changed = parent, true
			}
		}
	}
	for _, b := range slices.Backward(others) {
		node := &d.nodes[b.ID]
		parent := &d.nodes[node.parent.ID]
		node.sibling, parent.child = parent.child, b
		parent.size += node.size
	}
	for _, b := range f.Blocks {
		next := d.nodes[b.ID].first + 1
		for child := d.FirstChild(b); child != nil; child = d.NextSibling(child) {
			d.nodes[child.ID].first = next
			next += d.nodes[child.ID].size
		}
	}
	return d
}

// common returns the nearest block that dominates both a and b. If b is nil it returns a.
func (d DomTree) common(a, b *Block) *Block {
	for b != nil && a != b {
		if d.Precedes(a, b) {
			b = d.Parent(b)
		} else {
			a = d.Parent(a)
		}
	}
	return a
}

// Parent returns the immediate dominator of b, or nil for the entry block.
func (d DomTree) Parent(b *Block) *Block { return d.nodes[b.ID].parent }

// FirstChild returns the first block, in reverse postorder, that b immediately dominates, or nil.
func (d DomTree) FirstChild(b *Block) *Block { return d.nodes[b.ID].child }

// NextSibling returns the next block with the same parent as b, or nil.
func (d DomTree) NextSibling(b *Block) *Block { return d.nodes[b.ID].sibling }

// Precedes reports whether a comes before b in reverse postorder.
func (d DomTree) Precedes(a, b *Block) bool { return d.nodes[a.ID].rank < d.nodes[b.ID].rank }

// Dominates reports whether every path to b passes through a. A block dominates itself.
func (d DomTree) Dominates(a, b *Block) bool {
	top := &d.nodes[a.ID]
	return uint32(d.nodes[b.ID].first-top.first) < uint32(top.size)
}
