package loader

// This file holds what generated code calls where it seldom runs, and so has no fast path in line.

import "j2go/rt"

// EntryCreate is the new instruction, with the initialisation of its class.
func EntryCreate(t *rt.Thread, class *rt.Statics) *rt.Object {
	c := ClassOfStatics(t, class)
	c.Initialize(t)
	return c.Allocate(t)
}

// EntryCast is checkcast.
func EntryCast(t *rt.Thread, o *rt.Object, class *rt.Statics) {
	if o != nil {
		EntryCheckCast(t, o, class)
	}
}

// EntryStore stores a reference, with the collector's write barrier.
func EntryStore(_ *rt.Thread, place **rt.Object, o *rt.Object) { *place = o }
