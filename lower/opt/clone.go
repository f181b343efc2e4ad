// This file copies blocks, and restores SSA form when a value comes to have several definitions.

package opt

import "j2go/lower/ir"

// A cloner copies blocks into a function, from itself or from another.
type cloner struct {
	into   *ir.Func
	values []*ir.Value // the copies, by the original's ID
	blocks []*ir.Block
}

func newCloner(from, into *ir.Func) *cloner {
	return &cloner{into, make([]*ir.Value, from.NumValues()), make([]*ir.Block, from.NumBlocks())}
}

// value returns the copy of v, or v itself if it is defined outside the copied blocks.
func (c *cloner) value(v *ir.Value) *ir.Value {
	switch {
	case v == nil:
		return nil
	case v.Op == ir.Const:
		return c.into.Const(v.Type, v.Int)
	case int(v.ID) < len(c.values) && c.values[v.ID] != nil:
		return c.values[v.ID]
	}
	return v
}

// block returns the copy of b, or nil.
func (c *cloner) block(b *ir.Block) *ir.Block {
	if int(b.ID) < len(c.blocks) {
		return c.blocks[b.ID]
	}
	return nil
}

// copyBlocks copies blocks with the edges among them. An edge that leaves the set is copied too,
// and its target's phis are extended. An edge that enters the set is not, and the copied phis lack it.
func (c *cloner) copyBlocks(blocks []*ir.Block) {
	for _, b := range blocks {
		copied := c.into.NewBlock(b.Pad)
		copied.Kind, copied.Cases, copied.Values = b.Kind, b.Cases, make([]*ir.Value, len(b.Values))
		for i, v := range b.Values {
			w := c.into.NewValue(copied, v.Op, v.Type)
			w.Aux, w.Site, w.Name = v.Aux, v.Site, v.Name
			copied.Values[i], c.values[v.ID] = w, w
		}
		c.blocks[b.ID] = copied
	}
	for _, b := range blocks {
		copied := c.block(b)
		copied.Control = c.value(b.Control)
		for i, v := range b.Values {
			for j, arg := range v.Args {
				if v.Op != ir.Phi || c.block(b.Preds[j]) != nil {
					copied.Values[i].Args = append(copied.Values[i].Args, c.value(arg))
				}
			}
		}
		for _, pred := range b.Preds {
			if c.block(pred) != nil {
				copied.Preds = append(copied.Preds, c.block(pred))
			}
		}
		for _, succ := range b.Succs {
			if c.block(succ) != nil {
				copied.Succs = append(copied.Succs, c.block(succ))
				continue
			}
			index := succ.PredIndex(b)
			copied.AddEdge(succ)
			for phi := range succ.Phis {
				phi.Args = append(phi.Args, c.value(phi.Args[index]))
			}
		}
	}
}

// moveEdge makes pred jump to twin in place of b, which has the same phis in the same order.
func moveEdge(pred, b, twin *ir.Block) {
	index := b.PredIndex(pred)
	for i, v := range b.Values {
		if v.Op == ir.Phi {
			twin.Values[i].Args = append(twin.Values[i].Args, v.Args[index])
		}
	}
	b.RemovePred(index)
	twin.Preds = append(twin.Preds, pred)
	for i, succ := range pred.Succs {
		if succ == b {
			pred.Succs[i] = twin
		}
	}
}

// mergeCopies gives each use outside the copied blocks whichever of a value and its copy reaches it.
func (c *cloner) mergeCopies() {
	variables := map[*ir.Value]*variable{}
	merge := func(operand **ir.Value, at *ir.Block) {
		v := *operand
		if copied := c.value(v); copied != v && c.block(at) == nil {
			if variables[v] == nil {
				variables[v] = newVariable(v.Type, v.Name)
				variables[v].atEnd[v.Block], variables[v].atEnd[copied.Block] = v, copied
			}
			*operand = variables[v].valueAtEnd(at)
		}
	}
	var uses []func()
	for _, b := range c.into.Blocks {
		for _, v := range b.Values {
			for i, arg := range v.Args {
				if at := useBlock(v, i); arg.Op != ir.Const && c.value(arg) != arg {
					uses = append(uses, func() { merge(&v.Args[i], at) })
				}
			}
		}
		if b.Control != nil && c.value(b.Control) != b.Control {
			uses = append(uses, func() { merge(&b.Control, b) })
		}
	}
	for _, use := range uses { // now that adding phis cannot disturb the search
		use()
	}
}

// useBlock returns the block in which v needs its i-th argument.
func useBlock(v *ir.Value, i int) *ir.Block {
	if v.Op == ir.Phi {
		return v.Block.Preds[i]
	}
	return v.Block
}

// A variable is assigned in several blocks. Reading it adds the phis that it needs, after
// Braun and others, "Simple and Efficient Construction of Static Single Assignment Form".
type variable struct {
	typ            ir.Type
	name           string
	atStart, atEnd map[*ir.Block]*ir.Value
}

func newVariable(typ ir.Type, name string) *variable {
	return &variable{typ, name, map[*ir.Block]*ir.Value{}, map[*ir.Block]*ir.Value{}}
}

func (x *variable) valueAtEnd(b *ir.Block) *ir.Value {
	if v := x.atEnd[b]; v != nil {
		return v
	}
	return x.valueAtStart(b)
}

func (x *variable) valueAtStart(b *ir.Block) *ir.Value {
	if v := x.atStart[b]; v != nil {
		return v
	}
	switch {
	case len(b.Preds) > 1:
		phi := b.AddPhi(x.typ)
		phi.Name, x.atStart[b] = x.name, phi
		for _, pred := range b.Preds {
			phi.Args = append(phi.Args, x.valueAtEnd(pred))
		}
	case len(b.Preds) == 1:
		x.atStart[b] = x.valueAtEnd(b.Preds[0])
	default: // a path that never assigns the variable never reads it
		x.atStart[b] = b.Func.Const(x.typ, 0)
	}
	return x.atStart[b]
}
