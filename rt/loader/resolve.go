package loader

// This file resolves symbolic references for the interpreter (JVMS 5.4.3). Callers cache the results.

import (
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
)

// world is the link.World of a running program.
type world struct{ t *rt.Thread }

// Resolver returns jvm/link's resolver, loading classes on t. Throwable converts its errors.
func Resolver(t *rt.Thread) link.Resolver { return link.Resolver{World: world{t}, Release: release} }

func (w world) Load(from *link.Class, name string) (linked *link.Class, err error) {
	err = catch(w.t, func() { linked = ClassOfLink(from).LoadNamed(w.t, name).Link(w.t) })
	return linked, err
}

func (w world) CheckModuleAccess(from, to *link.Class) error {
	if refusal := moduleRefusal(w.t, ClassOfLink(from), ClassOfLink(to)); refusal != "" {
		return &classfile.Error{Class: classfile.IllegalAccessError, Message: refusal}
	}
	return nil
}

func (w world) Locate(a, b *link.Class) string {
	return describePlaces(w.t, ClassOfLink(a), ClassOfLink(b))
}

// LoadNamed returns the class that a name means within c, without checking access to it.
// Only c and its desugared classes can name c if it is hidden.
func (c *Class) LoadNamed(t *rt.Thread, name string) *Class {
	switch {
	case name == c.Name || name == c.nameInFile:
		return c
	case c.host != nil && name == c.host.Name:
		return c.host
	}
	return c.Loader.Load(t, name)
}

// ResolveClass resolves a class name used in c. A name that fails once fails for good, in the same way.
func (c *Class) ResolveClass(t *rt.Thread, name string) (resolved *Class) {
	failures := &c.linked(t).failures
	if failure, ok := failures.Load(name); ok {
		first := failure.(*rt.Object)
		again := ClassOf(first).construct(t, messageConstructor, rt.Ref(detailMessage.Ref(t, first)))
		if cause := causeField.Ref(t, first); cause != first {
			withCause(t, again, cause)
		}
		panic(again)
	}
	thrown := rt.Try(t, func() {
		resolved = c.LoadNamed(t, name)
		// The common cases need no class file.
		if element := resolved.Innermost(); !element.Flags.Has(classfile.Public) || moduleRefusal(t, c, element) != "" {
			throwIf(t, Resolver(t).CheckClassAccess(c.Link(t), resolved.Link(t)))
		}
	})
	if thrown != nil {
		if IsLinkageError(t, thrown) && ClassOf(thrown).IsJDK() {
			failures.Store(name, thrown)
		}
		panic(thrown)
	}
	return resolved
}

// ResolveNew resolves the operand of a new instruction in c.
func (c *Class) ResolveNew(t *rt.Thread, name string) *Class {
	resolved := c.ResolveClass(t, name)
	if resolved.Flags.Has(classfile.Abstract | classfile.Interface) {
		panic(NewError(t, classfile.InstantiationError, resolved.JavaName()))
	}
	return resolved
}

// ResolveField resolves the operand of a field instruction in m.
func (m *Method) ResolveField(t *rt.Thread, ref classfile.MemberRef, static, write bool) *Field {
	m.Class.ResolveClass(t, ref.Class)
	linked, err := Resolver(t).ResolveField(m.Link(t), ref, static, write)
	throwIf(t, err)
	f := FieldOfLink(t, linked)
	m.Class.constrainField(t, f)
	return f
}

// ResolveMethod resolves the operand of an invocation in c. For invokespecial the method is the
// selected one. The receiver of an invokeinterface must implement the class that is named.
func (c *Class) ResolveMethod(t *rt.Thread, ref classfile.MemberRef, invoke link.Invoke) (m *Method, named *Class) {
	c.ResolveClass(t, ref.Class)
	call, err := Resolver(t).ResolveMethod(c.Link(t), ref, invoke)
	throwIf(t, err)
	m = MethodOfLink(t, call.Method)
	c.constrainMethod(t, m)
	return m, ClassOfLink(call.Named)
}
