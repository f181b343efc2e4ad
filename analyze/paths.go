package analyze

// The call graph of what a program reaches, for explaining it to people.

import (
	"maps"
	"slices"
)

// Callees returns the reached functions that f calls directly.
func (r *Reach) Callees(f *Func) []*Func {
	var callees []*Func
	for _, m := range f.Calls {
		if callee := r.Funcs[f.from.method(m)]; callee != nil {
			callees = append(callees, callee)
		}
	}
	return callees
}

// SortedFuncs returns Funcs in an order that is the same in every build.
func (r *Reach) SortedFuncs() []*Func {
	return slices.SortedFunc(maps.Values(r.Funcs), func(a, b *Func) int { return a.Method.Compare(b.Method) })
}
