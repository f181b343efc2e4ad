// This file relates types through the class hierarchy (JVMS 4.10.1.2, 4.10.1.8, 4.10.2.2).

package verify

import (
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// load returns the class of a reference type that is not an array. It returns nil after any failure.
func (v *classVerifier) load(t vtype) *link.Class {
	if v.err != nil {
		return nil
	}
	entry := v.names.entry(t)
	if entry.class == nil {
		class, err := v.hierarchy.Load(v.class, entry.name)
		if err != nil {
			v.err = err
			return nil
		}
		entry.class = class
	}
	return entry.class
}

// assignable reports whether a value of type from may be used as one of type to.
func (v *classVerifier) assignable(from, to vtype) bool {
	switch {
	case from == to || to == top:
		return true
	case to.kind() != reference || !from.isInitialized():
		return false
	case from == null || to == object:
		return true
	}
	fromElement, toElement := v.names.element(from), v.names.element(to)
	if toElement != "" {
		return classfile.IsReference(fromElement) && classfile.IsReference(toElement) &&
			v.assignable(v.names.ofDesc(fromElement), v.names.ofDesc(toElement))
	}
	target := v.load(to)
	switch {
	case target == nil:
		return false
	case fromElement != "":
		return to == cloneable || to == serializable
	case target.IsInterface():
		return true // invokeinterface checks at run time
	}
	source := v.load(from)
	return source != nil && source.IsSubtypeOf(target)
}

// join returns the most specific type that both a and b are assignable to.
func (v *classVerifier) join(a, b vtype) vtype {
	switch {
	case a == b:
		return a
	case !a.isInitialized() || !b.isInitialized():
		return top
	case a == null:
		return b
	case b == null:
		return a
	case a == object || b == object:
		return object
	}
	aElement, bElement := v.names.element(a), v.names.element(b)
	switch {
	case classfile.IsReference(aElement) && classfile.IsReference(bElement):
		return v.names.arrayOf(v.join(v.names.ofDesc(aElement), v.names.ofDesc(bElement)))
	case aElement != "" || bElement != "":
		return object
	}
	return v.commonSuperclass(v.load(a), v.load(b))
}

func (v *classVerifier) commonSuperclass(a, b *link.Class) vtype {
	if a == nil || b == nil {
		return object
	}
	for a != b {
		if a.Depth < b.Depth {
			a, b = b, a
		}
		a = a.Super
	}
	t := v.names.reference(a.Name)
	if entry := v.names.entry(t); entry.class == nil {
		entry.class = a // the loader of the class under verification may be unable to name it
	}
	return t
}

// superclassNamed returns the proper superclass of the class under verification that has this name, or nil.
func (v *classVerifier) superclassNamed(name string) *link.Class {
	c := v.class.Super
	for c != nil && c.Name != name {
		c = c.Super
	}
	return c
}

// isProtected reports whether ref leads to a protected member of a superclass in another package.
// Such a member may be used only on instances of the class under verification.
func (v *classVerifier) isProtected(ref classfile.MemberRef) bool {
	super := v.superclassNamed(ref.Class)
	if super == nil {
		return false
	}
	if ref.Tag == classfile.TagFieldref {
		f := super.FindField(ref.Name, ref.Desc)
		return f != nil && f.Flags.Has(classfile.Protected) && !v.class.SamePackage(f.Class)
	}
	for c := super; c != nil; c = c.Super {
		if m := c.Method(ref.Name, ref.Desc); m != nil {
			return m.Flags.Has(classfile.Protected) && !v.class.SamePackage(c)
		}
	}
	return false
}

// mayUseProtected reports whether an object of type t gives access to the protected members of superclasses.
func (v *classVerifier) mayUseProtected(t vtype) bool {
	// Anything is assignable to an interface, which would open Object's clone and finalize to it.
	return v.assignable(t, v.this) && (t != object || !v.class.IsInterface())
}
