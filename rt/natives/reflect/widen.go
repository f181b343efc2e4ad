package reflect

// This file converts the values that reflection is given.

import (
	"strings"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/loader"
)

const typeMismatch = "argument type mismatch"

// widen applies the identity or a widening primitive conversion (JLS 5.1.2), if there is one.
func widen(v rt.Value, from, to abi.Kind) (rt.Value, bool) {
	if from == to {
		return v, true
	}
	const order = "BSIJFD"
	if from == abi.Char {
		from = abi.Short // which widens to the same types
	}
	if rank := strings.IndexByte(order, byte(from)); rank < 0 || strings.IndexByte(order, byte(to)) <= rank {
		return v, false
	}
	if from == abi.Float {
		return rt.Double(float64(v.Float())), true
	}
	whole := v.Long()
	if from != abi.Long {
		whole = int64(v.Int())
	}
	switch to {
	case abi.Float:
		return rt.Float(float32(whole)), true
	case abi.Double:
		return rt.Double(float64(whole)), true
	}
	return rt.Long(whole), true
}

// convert unboxes and widens an argument, or checks its class, to suit a parameter.
func convert(argument *rt.Object, parameter *loader.Class) (rt.Value, bool) {
	if !parameter.IsPrimitive() {
		return rt.Ref(argument), argument == nil || parameter.IsInstance(argument)
	}
	v, kind := loader.Unbox(argument)
	return widen(v, kind, parameter.Kind)
}
