// This file replaces objects that never escape the function with their fields, as SSA values.

package opt

import (
	"j2go/lower/ir"
)

// maxDissolvedLength bounds the arrays that are replaced by their elements.
const maxDissolvedLength = 8

// canDissolve reports whether v allocates something that could be replaced by its parts.
func canDissolve(v *ir.Value) bool {
	if v.Op == ir.NewArray {
		return v.Args[0].Op == ir.Const && uint64(v.Args[0].Int) <= maxDissolvedLength
	}
	return v.Op == ir.New && !v.Class().HasFinalizer()
}

// accessesObject reports whether v needs only the parts of its first argument, and not its address.
func accessesObject(v *ir.Value) bool {
	switch v.Op {
	case ir.GetField, ir.PutField, ir.Publish, ir.MonitorEnter, ir.MonitorExit:
		return true
	case ir.ArrayLoad, ir.ArrayStore:
		return v.Args[1].Op == ir.Const
	}
	return false
}

// findConfined returns the allocations that are only accessed.
func findConfined(f *ir.Func) map[*ir.Value]bool {
	var confined map[*ir.Value]bool
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if canDissolve(v) {
				if confined == nil {
					confined = map[*ir.Value]bool{}
				}
				confined[v] = true
			}
		}
	}
	for _, b := range f.Blocks {
		if len(confined) == 0 {
			break
		}
		delete(confined, b.Control)
		for _, v := range b.Values {
			for i, arg := range v.Args {
				if isAllocation(arg) && (i > 0 || !accessesObject(v)) {
					delete(confined, arg)
				}
			}
		}
	}
	return confined
}

func (o *optimizer) replaceScalars() bool {
	confined := findConfined(o.f)
	if len(confined) == 0 {
		return false
	}
	parts := map[place]*variable{}
	type load struct {
		value *ir.Value
		part  *variable
	}
	var loads []load // of what an earlier block stored
	for _, b := range o.f.Blocks {
		for _, v := range b.Values {
			if len(v.Args) == 0 || !confined[v.Args[0]] {
				continue
			}
			access, ok := placeOf(v)
			if !ok {
				v.Remove()
				continue
			}
			part := parts[access.place]
			if part == nil {
				part = newVariable(access.value.Type, partName(v))
				part.atEnd[access.base.Block], parts[access.place] = o.f.Const(part.typ, 0), part
			}
			switch kind := storedKind(v); {
			case v.Type != ir.Void && part.atEnd[b] != nil:
				v.ReplaceWith(part.atEnd[b])
			case v.Type != ir.Void:
				loads = append(loads, load{v, part})
			case isNarrow(kind):
				v.Reset(ir.Narrow, access.value)
				v.Type, v.Aux, part.atEnd[b] = ir.Int32, kind, v
			default:
				v.Remove()
				part.atEnd[b] = access.value
			}
		}
	}
	for _, l := range loads {
		l.value.ReplaceWith(l.part.valueAtStart(l.value.Block))
	}
	return true
}

func partName(access *ir.Value) string {
	if access.Op == ir.GetField || access.Op == ir.PutField {
		return access.Field().Name
	}
	return ""
}
