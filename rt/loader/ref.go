package loader

// This file lets Go code name classes and methods of the JDK. A reference is a package-level
// literal, which costs nothing at start-up and is resolved on first use.

import (
	"sync/atomic"

	"j2go/rt"
)

// A ClassRef names a class of the JDK, or an array of one.
type ClassRef struct {
	Name  string
	class atomic.Pointer[Class]
}

// Get returns the class, loaded but not initialised.
func (r *ClassRef) Get(t *rt.Thread) *Class {
	if c := r.class.Load(); c != nil {
		return c
	}
	return r.resolve(t)
}

func (r *ClassRef) resolve(t *rt.Thread) *Class {
	c := jdkClass(t, r.Name)
	r.class.Store(c)
	return c
}

// Mirror returns the class's java.lang.Class.
func (r *ClassRef) Mirror(t *rt.Thread) *rt.Object { return r.Get(t).Mirror(t) }

// A MethodRef names a method that a class of the JDK declares or inherits from a superclass.
type MethodRef struct {
	Class, Name, Desc string
	method            atomic.Pointer[Method]
	absent            atomic.Bool
}

// Get returns the method, or throws NoSuchMethodError.
func (r *MethodRef) Get(t *rt.Thread) *Method {
	if m := r.method.Load(); m != nil {
		return m
	}
	if !r.Exists(t) {
		panic(NewError(t, "java/lang/NoSuchMethodError", r.Class+"."+r.Name+r.Desc))
	}
	return r.method.Load()
}

// Exists reports whether this release has the method.
func (r *MethodRef) Exists(t *rt.Thread) bool {
	if r.method.Load() == nil && !r.absent.Load() {
		if m := findJDKMethod(t, r.Class, r.Name, r.Desc); m != nil {
			r.method.Store(m)
		} else {
			r.absent.Store(true)
		}
	}
	return !r.absent.Load()
}

// Call calls exactly this method. It initialises the class of a static one.
func (r *MethodRef) Call(t *rt.Thread, args ...rt.Value) rt.Value {
	m := r.Get(t)
	if m.IsStatic() {
		m.Class.Initialize(t)
	} else {
		t.NonNull(args[0].Ref)
	}
	return m.Call(t, args...)
}

// CallVirtual calls the method that the class of the receiver, args[0], selects.
func (r *MethodRef) CallVirtual(t *rt.Thread, args ...rt.Value) rt.Value {
	return r.Get(t).CallVirtual(t, args...)
}

// New makes an instance with this constructor.
func (r *MethodRef) New(t *rt.Thread, args ...rt.Value) *rt.Object { return r.Get(t).New(t, args...) }
