package analyze

// The call graph of what a program reaches, for explaining it to people.

import (
	"slices"
	"strings"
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
	funcs := make([]*Func, 0, len(r.Funcs))
	for _, f := range r.Funcs {
		funcs = append(funcs, f)
	}
	slices.SortFunc(funcs, func(a, b *Func) int {
		if a.Method.Class != b.Method.Class {
			return strings.Compare(a.Method.Class.Name, b.Method.Class.Name)
		}
		return a.Method.Index - b.Method.Index
	})
	return funcs
}
