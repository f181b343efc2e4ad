// This file finishes the allocations that remain: their classes, and their constant contents.

package opt

import (
	"encoding/binary"
	"slices"

	"j2go/jvm/abi"
	"j2go/lower/ir"
)

// loadClasses puts a guard before each New of a class that needs no initialising, yet must be loaded.
// Added any sooner, it would outlive the objects that dissolve.
func (o *optimizer) loadClasses() (changed bool) {
	m := o.f.Method
	needsGuard := func(v *ir.Value) bool {
		return v.Op == ir.New && !o.program.NeedsInit(v.Class()) && (m.IsStatic() || !m.Class.IsSubtypeOf(v.Class()))
	}
	for _, b := range o.f.Blocks {
		if !slices.ContainsFunc(b.Values, needsGuard) {
			continue
		}
		values := b.Values
		b.Values, changed = nil, true
		for _, v := range values {
			if needsGuard(v) {
				b.Add(ir.InitClass, ir.Void, v.Class()).Site = v.Site
			}
			b.Values = append(b.Values, v)
		}
	}
	return changed
}

// minFilledElements is the number of stores from which a copy is the smaller code.
const minFilledElements = 4

// fillArrays turns the stores of constants that follow a NewArray into one copy.
func (o *optimizer) fillArrays() (changed bool) {
	for _, b := range o.f.Blocks {
		for i, v := range b.Values {
			if v.Op == ir.NewArray && v.Args[0].Op == ir.Const && v.Class().ElementKind != abi.Ref {
				changed = fillArray(v, b.Values[i+1:]) || changed
			}
		}
	}
	return changed
}

func fillArray(array *ir.Value, following []*ir.Value) bool {
	const maxGap = 64 // of elements left zero between two stores
	size := array.Class().ElementKind.Size(0)
	var data []byte
	count := 0
	for _, v := range following {
		if v.Op != ir.ArrayStore || v.Args[0] != array || v.Args[1].Op != ir.Const || v.Args[2].Op != ir.Const {
			break
		}
		gap := int(v.Args[1].Int) - len(data)/size
		if gap < 0 || gap > maxGap {
			break
		}
		data = append(data, make([]byte, gap*size)...)
		data = binary.LittleEndian.AppendUint64(data, uint64(v.Args[2].Int))[:len(data)+size]
		count++
	}
	if count < minFilledElements {
		return false
	}
	following[0].Reset(ir.FillArray, array)
	following[0].Aux = string(data)
	for _, v := range following[1:count] {
		v.Remove()
	}
	return true
}
