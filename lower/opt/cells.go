// This file removes the cells that no handler needs.

package opt

import (
	"slices"

	"j2go/lower/ir"
)

// pruneAllCells repeats pruneCells, since the simplifications after it may remove the handlers that read a cell.
func (o *optimizer) pruneAllCells() {
	for o.pruneCells() {
		o.settle()
	}
}

// pruneCells drops each cell that is never read, or that only ever holds one constant or parameter.
func (o *optimizer) pruneCells() (changed bool) {
	f := o.f
	if len(f.Cells) == 0 {
		return false
	}
	type usage struct {
		stored       *ir.Value // the last value stored
		read, varies bool
	}
	usages := make([]usage, len(f.Cells))
	eachAccess := func(visit func(*ir.Value, *usage)) {
		for _, b := range f.Blocks {
			for _, v := range b.Values {
				if v.Op == ir.LoadCell || v.Op == ir.StoreCell {
					visit(v, &usages[v.Cell().ID])
				}
			}
		}
	}
	eachAccess(func(v *ir.Value, u *usage) {
		if v.Op == ir.LoadCell {
			u.read = true
			return
		}
		for _, x := range sourcesOfCell(v) {
			u.varies = u.varies || x.Op != ir.Const && x.Op != ir.Param || u.stored != nil && u.stored != x
			u.stored = x
		}
	})
	isNeeded := func(u *usage) bool { return u.read && (u.varies || u.stored == nil) }
	eachAccess(func(v *ir.Value, u *usage) {
		switch {
		case isNeeded(u):
			return
		case v.Op == ir.LoadCell:
			v.ReplaceWith(u.stored)
		default:
			v.Remove()
		}
		changed = true
	})
	f.Cells = slices.DeleteFunc(f.Cells, func(cell *ir.Cell) bool { return !isNeeded(&usages[cell.ID]) })
	for i, cell := range f.Cells {
		cell.ID = i
	}
	return changed
}

// sourcesOfCell returns the values that a StoreCell may store, other than what the cell held before.
func sourcesOfCell(store *ir.Value) []*ir.Value {
	const maxSources = 32
	sources := []*ir.Value{store.Args[0]}
	for i := 0; i < len(sources); i++ {
		if len(sources) > maxSources {
			return store.Args
		}
		for _, arg := range sources[i].Args {
			if sources[i].Op == ir.Phi && !slices.Contains(sources, arg) {
				sources = append(sources, arg)
			}
		}
	}
	return slices.DeleteFunc(sources, func(v *ir.Value) bool { return v.Op == ir.Phi || v.Op == ir.LoadCell && v.Aux == store.Aux })
}
