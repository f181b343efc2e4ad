package loader

// This file converts between primitives and their wrapper objects.

import (
	"j2go/jvm/abi"
	"j2go/rt"
)

var (
	booleanOf = MethodRef{Class: "java/lang/Boolean", Name: "valueOf", Desc: "(Z)Ljava/lang/Boolean;"}
	byteOf    = MethodRef{Class: "java/lang/Byte", Name: "valueOf", Desc: "(B)Ljava/lang/Byte;"}
	charOf    = MethodRef{Class: "java/lang/Character", Name: "valueOf", Desc: "(C)Ljava/lang/Character;"}
	shortOf   = MethodRef{Class: "java/lang/Short", Name: "valueOf", Desc: "(S)Ljava/lang/Short;"}
	intOf     = MethodRef{Class: "java/lang/Integer", Name: "valueOf", Desc: "(I)Ljava/lang/Integer;"}
	longOf    = MethodRef{Class: "java/lang/Long", Name: "valueOf", Desc: "(J)Ljava/lang/Long;"}
	floatOf   = MethodRef{Class: "java/lang/Float", Name: "valueOf", Desc: "(F)Ljava/lang/Float;"}
	doubleOf  = MethodRef{Class: "java/lang/Double", Name: "valueOf", Desc: "(D)Ljava/lang/Double;"}
)

// Box returns the wrapper object that valueOf gives for a primitive, the reference
// itself for abi.Ref, and null for abi.Void.
func Box(t *rt.Thread, kind abi.Kind, v rt.Value) *rt.Object {
	var valueOf *MethodRef
	switch kind {
	case abi.Ref:
		return v.Ref
	case abi.Void:
		return nil
	case abi.Boolean:
		valueOf = &booleanOf
	case abi.Byte:
		valueOf = &byteOf
	case abi.Char:
		valueOf = &charOf
	case abi.Short:
		valueOf = &shortOf
	case abi.Int:
		valueOf = &intOf
	case abi.Long:
		valueOf = &longOf
	case abi.Float:
		valueOf = &floatOf
	case abi.Double:
		valueOf = &doubleOf
	}
	if c := valueOf.Get(t).Class; isBeyondCache(kind, v) && c.IsInitialized() {
		box := &wideBox{Object: rt.Object{Class: c.Word}, bits: v.Bits}
		t.StoreFence()
		return &box.Object
	}
	return valueOf.Call(t, v).Ref
}

// A wideBox is an Integer, Long, Float or Double. Every target is little-endian, so a narrower value lies at the start of bits.
type wideBox struct {
	rt.Object
	bits uint64
}

// isBeyondCache reports whether valueOf is free to make a new wideBox for v (JLS 5.1.7).
func isBeyondCache(kind abi.Kind, v rt.Value) bool {
	switch kind {
	case abi.Int:
		return v.Int() != int32(int8(v.Int()))
	case abi.Long:
		return v.Long() != int64(int8(v.Long()))
	}
	return kind == abi.Float || kind == abi.Double
}

// Unbox returns the primitive in a wrapper object and its kind.
// For null or any other object it returns the reference and abi.Ref.
func Unbox(o *rt.Object) (rt.Value, abi.Kind) {
	if o != nil {
		// A wrapper's only instance field follows the header.
		if kind := ClassOf(o).wraps; kind != 0 {
			return Load(o, abi.HeaderSize, kind), kind
		}
	}
	return rt.Ref(o), abi.Ref
}

// wrappedKind returns the kind that the bootstrap class of that name wraps, or zero.
func wrappedKind(name string) abi.Kind {
	switch name {
	case booleanOf.Class:
		return abi.Boolean
	case byteOf.Class:
		return abi.Byte
	case charOf.Class:
		return abi.Char
	case shortOf.Class:
		return abi.Short
	case intOf.Class:
		return abi.Int
	case longOf.Class:
		return abi.Long
	case floatOf.Class:
		return abi.Float
	case doubleOf.Class:
		return abi.Double
	}
	return 0
}
