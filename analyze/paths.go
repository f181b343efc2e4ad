package analyze

// The call graph of what a program reaches, for explaining it to people.

import (
	"slices"
	"strings"

	"j2go/jvm/link"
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

// CallersFrom searches breadth first from some functions, and maps each method
// that it meets to its caller, or to nil for those it starts at. A Reason stops
// at the first method of the application, as each is a root; this can go on to
// main. Virtual calls may not happen, so they are followed only when direct ones run out.
func (r *Reach) CallersFrom(starts []*Func) map[*link.Method]*Func {
	callers := map[*link.Method]*Func{}
	var order []*Func
	meet := func(m *link.Method, caller *Func) {
		if _, met := callers[m]; m != nil && !met {
			callers[m] = caller
			if f := r.Funcs[m]; f != nil {
				order = append(order, f)
			}
		}
	}
	for _, f := range starts {
		meet(f.Method, nil)
	}
	receivers, followed := r.receivers(), map[*link.Method]bool{}
	for direct, virtual := 0, 0; virtual < len(order); virtual++ {
		for ; direct < len(order); direct++ {
			f := order[direct]
			for _, m := range slices.Concat(f.Calls, f.Natives) {
				meet(f.from.method(m), f)
			}
			for _, c := range f.Initializes {
				meet(f.Class(c).Initializer(), f)
			}
		}
		f := order[virtual]
		for _, i := range f.Dispatches {
			if m := f.from.method(i); !followed[m] {
				followed[m] = true
				for _, c := range receivers[m.Class] {
					if selected, err := c.Select(m); err == nil {
						meet(selected, f)
					}
				}
			}
		}
	}
	return callers
}

// receivers maps each type to the concrete classes at or below it.
func (r *Reach) receivers() map[*link.Class][]*link.Class {
	receivers := map[*link.Class][]*link.Class{}
	for c := range r.Classes {
		if c.IsConcrete() {
			for _, super := range supertypes(c) {
				receivers[super] = append(receivers[super], c)
			}
		}
	}
	for _, classes := range receivers {
		slices.SortFunc(classes, func(a, b *link.Class) int { return strings.Compare(a.Name, b.Name) })
	}
	return receivers
}
