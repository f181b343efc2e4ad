// This file defines what lowering may ask about the program.

package lower

import (
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// An Env answers questions about classes. Lowering learns of classes in no other way, so an
// Env can record what a shard depends on. An error is a *classfile.Error, which the lowered
// code throws in place of the instruction that needed the answer.
type Env interface {
	// These four are those of link.Resolver.
	ResolveClass(from *link.Class, name string) (*link.Class, error)
	ResolveNew(from *link.Class, name string) (*link.Class, error)
	ResolveField(from *link.Method, ref classfile.MemberRef, static, write bool) (*link.Field, error)
	ResolveMethod(from *link.Class, ref classfile.MemberRef, invoke link.Invoke) (link.Call, error)

	// FindClass returns the class or array that the loader of from knows by a name,
	// without checking access, or nil if it cannot be loaded.
	FindClass(from *link.Class, name string) *link.Class
	// Verify returns the reason why c or a supertype cannot be linked, if there is one.
	Verify(c *link.Class) error
	// Desugar returns the static method that stands for the invokedynamic at
	// an offset of from, or nil if the runtime must link the site. It fails if the site cannot link.
	Desugar(from *link.Method, pc int) (*link.Method, error)
	// Binding returns the Go code that implements or replaces m, if there is any.
	Binding(m *link.Method) (Binding, bool)
	// Implementations returns the methods with a body that a call of m can select, m itself
	// included, among the classes of its own jar or JDK module. It returns nil if there
	// are more than limit.
	Implementations(m *link.Method, limit int) []*link.Method
	// InJDK reports whether c is part of the class library.
	InJDK(c *link.Class) bool
	// PointerSize returns the size of a reference on the target.
	PointerSize() int
}

// A Binding is the Go side of a method.
type Binding struct {
	// Symbol names a function of the method's erased signature.
	// It is empty for a void method that has nothing to do.
	Symbol string
}
