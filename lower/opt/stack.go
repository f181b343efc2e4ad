// This file decides which functions check for stack overflow.

package opt

import (
	"cmp"

	"j2go/jvm/link"
	"j2go/lower/ir"
)

// mayRecurse reports whether the function must check the stack. All methods stand in one
// order, and every cycle of direct calls has a call that does not go forwards in it.
func (o *optimizer) mayRecurse() bool {
	for _, b := range o.f.Blocks {
		for _, v := range b.Values {
			switch v.Op {
			case ir.CallVirtual, ir.CallInterface, ir.Dynamic:
				return true
			case ir.Call:
				if o.compareMethods(o.f.Method, v.Method()) >= 0 && !o.program.IsLeaf(v.Method()) {
					return true
				}
			}
		}
	}
	return false
}

// compareMethods is that order. Any would do; this one lets most calls go
// forwards, from a class to its superclass and from a program to the library.
func (o *optimizer) compareMethods(a, b *link.Method) int {
	return cmp.Or(
		cmp.Compare(o.layerOf(a.Class), o.layerOf(b.Class)),
		cmp.Compare(b.Class.Depth, a.Class.Depth),
		a.Compare(b))
}

// A layer is a part of all code, which mostly calls into later ones.
type layer uint8

const (
	applicationLayer layer = iota
	libraryLayer
	utilLayer // the collections and their kin, which every program leans on
	langLayer
)

func (o *optimizer) layerOf(c *link.Class) layer {
	if !o.program.InJDK(c) {
		return applicationLayer
	}
	switch c.Package() {
	case "java/util", "java/util/concurrent", "java/util/concurrent/atomic", "java/util/concurrent/locks", "java/util/regex":
		return utilLayer
	case "java/lang", "jdk/internal/util", "jdk/internal/misc":
		return langLayer
	}
	return libraryLayer
}
