package loader

// This file tests types, by the rules of checkcast (JVMS 6.5).

import (
	"j2go/jvm/abi"
	"j2go/rt"
)

// IsInstance reports whether o is an instance of c. Null is an instance of nothing.
func (c *Class) IsInstance(o *rt.Object) bool {
	return o != nil && (o.Class == c.Word || ClassOf(o).IsSubtypeOf(c))
}

// IsSubtypeOf reports whether a value of type c may be assigned to a variable of type other.
func (c *Class) IsSubtypeOf(other *Class) bool {
	return c == other || c.isSubtypeCached(other)
}

// isSubtypeCached leaves a positive answer in c's row, where compiled code looks first.
func (c *Class) isSubtypeCached(other *Class) bool {
	row := rt.RowAt(c.Word)
	if other.inDisplay {
		return row.Display[other.depth] == other.Word
	}
	// Only supertypes are cached, and those outlive c, so a reused word is never found here.
	seen := &row.Seen[other.nameHash%abi.SeenSlots]
	if *seen == other.Word {
		return true
	}
	if c != other && (c.interfaceFilter&other.interfaceBits != other.interfaceBits || !c.searchSupertypes(other)) {
		return false
	}
	*seen = other.Word
	return true
}

func (c *Class) searchSupertypes(other *Class) bool {
	switch {
	case other.IsArray():
		return c.IsArray() && c.Element.IsSubtypeOf(other.Element)
	case other.IsInterface():
		return c.implements(other)
	}
	for c != nil && c.depth > other.depth {
		c = c.Super
	}
	return c == other
}

func (c *Class) implements(target *Class) bool {
	for bits := target.interfaceBits; c != nil && c.interfaceFilter&bits == bits; c = c.Super {
		for _, direct := range c.Interfaces {
			if direct == target || direct.implements(target) {
				return true
			}
		}
	}
	return false
}

// CastError returns the ClassCastException for casting o to target, in HotSpot's words.
func CastError(t *rt.Thread, o *rt.Object, target *Class) *rt.Object {
	c := ClassOf(o)
	return NewError(t, "java/lang/ClassCastException",
		"class "+c.JavaName()+" cannot be cast to class "+target.JavaName()+" ("+describePlaces(t, c, target)+")")
}

// CheckStore throws ArrayStoreException unless value may be stored in array.
func CheckStore(t *rt.Thread, array, value *rt.Object) {
	if value != nil && !ClassOf(array).Element.IsInstance(value) {
		panic(NewError(t, "java/lang/ArrayStoreException", ClassOf(value).JavaName()))
	}
}

// describePlaces says in which modules and loaders two classes are.
func describePlaces(t *rt.Thread, a, b *Class) string {
	if a.module == b.module {
		return a.JavaName() + " and " + b.JavaName() + " are in " + a.module.describe(t)
	}
	return a.describePlace(t) + "; " + b.describePlace(t)
}

func (c *Class) describePlace(t *rt.Thread) string {
	return c.JavaName() + " is in " + c.module.describe(t)
}
