// Package link joins class files into a hierarchy: field layout, dispatch slots, resolution
// and access control (JVMS 5.3.5 and 5.4). The compiler and the runtime both use it, which is
// how compiled and interpreted code agree on every offset and slot.
package link

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
)

// A Class is a class, interface or array class whose supertypes are known.
// It is immutable once defined, and safe for concurrent use.
type Class struct {
	File       *classfile.Class // nil for an array
	Name       string
	Flags      classfile.Flags
	Super      *Class // Object for an interface or array; nil for Object
	Interfaces []*Class
	Depth      int // the number of superclasses

	// Loader identifies the defining loader; it is only compared. Nil is the bootstrap loader.
	Loader any
	// Host is set on a class made by jvm/desugar, which has its host's access rights.
	Host *Class
	// Trusted exempts the class from access checks, as the JDK's generated accessors expect.
	Trusted bool
	// Peer is for whoever defined the class.
	Peer any

	Fields   []*Field  // in class-file order
	Methods  []*Method // in class-file order
	VTable   []*Method // by Method.Slot
	Instance Layout
	Statics  Layout // references come first, from abi.StaticsBase

	ElementKind abi.Kind // zero unless an array
	Element     *Class   // of an array of references

	allInterfaces []*Class
	nestHost      atomic.Pointer[Class]
	indexOnce     sync.Once
	methodIndex   map[memberKey]*Method
	fieldIndex    map[memberKey]*Field
}

type memberKey struct{ name, desc string }

// A Field is a field of a Class.
type Field struct {
	*classfile.Field
	Class  *Class
	Index  int
	Kind   abi.Kind
	Offset int // from the start of the object, or of the class's rt.Statics
}

// A Method is a method of a Class.
type Method struct {
	*classfile.Method
	Class *Class
	Index int
	// Slot indexes the VTable of Class and its subclasses. It is NoSlot for an interface's
	// methods, and for a method that neither overrides nor can be overridden.
	Slot int

	fillsSeveralSlots bool
}

// NoSlot is the Slot of a method that is in no VTable.
const NoSlot = -1

// IsInterface reports whether c is an interface.
func (c *Class) IsInterface() bool { return c.Flags.Has(classfile.Interface) }

// IsArray reports whether c is an array class.
func (c *Class) IsArray() bool { return c.ElementKind != 0 }

// IsConcrete reports whether c can have instances.
func (c *Class) IsConcrete() bool {
	return c.IsArray() || c.Flags&(classfile.Interface|classfile.Abstract) == 0
}

// Package returns the name of c's package, in internal form.
func (c *Class) Package() string { return classfile.PackageOf(c.Name) }

// SamePackage reports whether c and other are in one run-time package.
func (c *Class) SamePackage(other *Class) bool {
	return c.Loader == other.Loader && c.Package() == other.Package()
}

// AllInterfaces returns every interface that c extends or implements, directly or not.
func (c *Class) AllInterfaces() []*Class { return c.allInterfaces }

// Supertypes returns c and every class and interface above it.
func (c *Class) Supertypes() []*Class {
	all := make([]*Class, 0, c.Depth+1+len(c.allInterfaces))
	for super := c; super != nil; super = super.Super {
		all = append(all, super)
	}
	return append(all, c.allInterfaces...)
}

// IsSubtypeOf reports whether a reference of class c may be cast to other (JVMS 6.5, checkcast).
func (c *Class) IsSubtypeOf(other *Class) bool {
	switch {
	case c == other:
		return true
	case other.IsInterface():
		return slices.Contains(c.allInterfaces, other)
	case other.IsArray():
		return c.Element != nil && other.Element != nil && c.Element.IsSubtypeOf(other.Element)
	}
	for c.Depth > other.Depth {
		c = c.Super
	}
	return c == other
}

// linearSearchLimit is the number of members past which a class gets an index.
const linearSearchLimit = 200

func (c *Class) buildIndex() {
	c.methodIndex = make(map[memberKey]*Method, len(c.Methods))
	for _, m := range c.Methods {
		c.methodIndex[memberKey{m.Name, m.Desc}] = m
	}
	c.fieldIndex = make(map[memberKey]*Field, len(c.Fields))
	for _, f := range c.Fields {
		c.fieldIndex[memberKey{f.Name, f.Desc}] = f
	}
}

// Method returns the method that c itself declares, or nil.
func (c *Class) Method(name, desc string) *Method {
	if len(c.Methods) > linearSearchLimit {
		c.indexOnce.Do(c.buildIndex)
		return c.methodIndex[memberKey{name, desc}]
	}
	for _, m := range c.Methods {
		if m.Name == name && m.Desc == desc {
			return m
		}
	}
	return nil
}

// Field returns the field that c itself declares, or nil. An empty desc matches any type.
func (c *Class) Field(name, desc string) *Field {
	if len(c.Fields) > linearSearchLimit && desc != "" {
		c.indexOnce.Do(c.buildIndex)
		return c.fieldIndex[memberKey{name, desc}]
	}
	for _, f := range c.Fields {
		if f.Name == name && (f.Desc == desc || desc == "") {
			return f
		}
	}
	return nil
}

// Initializer returns c's <clinit>, or nil (JVMS 2.9.2).
func (c *Class) Initializer() *Method {
	m := c.Method("<clinit>", "()V")
	if m != nil && !m.Flags.Has(classfile.Static) && c.File.Major >= 51 {
		return nil
	}
	return m
}

// DeclaresDefaults reports whether c is an interface that is initialised
// along with the classes that implement it (JVMS 5.5, step 7).
func (c *Class) DeclaresDefaults() bool {
	return c.IsInterface() && slices.ContainsFunc(c.Methods, func(m *Method) bool {
		return !m.IsStatic() && !m.IsAbstract()
	})
}

// HasFinalizer reports whether c declares or inherits a finalize method that does something.
func (c *Class) HasFinalizer() bool {
	m := c.findVirtual("finalize", "()V")
	if m == nil {
		return false
	}
	code := m.Code()
	return code != nil && len(code.Bytes) > 1
}

// Modifiers returns what Class.getModifiers does: for a nested class, the flags that its source gave it.
func Modifiers(file *classfile.Class) classfile.Flags {
	flags := file.Flags
	for _, inner := range file.InnerClasses() {
		if inner.Inner == file.Name {
			flags = inner.Flags
			break
		}
	}
	return flags &^ (classfile.Super | classfile.ModuleInfo)
}

// IsStatic reports whether f is static.
func (f *Field) IsStatic() bool { return f.Flags.Has(classfile.Static) }

// IsStatic reports whether m has no receiver.
func (m *Method) IsStatic() bool { return m.Flags.Has(classfile.Static) || m.Name == "<clinit>" }

// IsAbstract reports whether m is abstract.
func (m *Method) IsAbstract() bool { return m.Flags.Has(classfile.Abstract) }

// IsVirtual reports whether m takes part in overriding.
func (m *Method) IsVirtual() bool {
	return m.Flags&(classfile.Static|classfile.Private) == 0 && m.Name[0] != '<'
}

// IsOverridable reports whether a call that resolves to m may select another method.
func (m *Method) IsOverridable() bool {
	return m.IsVirtual() && (m.Flags|m.Class.Flags)&classfile.Final == 0
}

// IsPolymorphic reports whether m is signature polymorphic (JVMS 2.9.3).
func (m *Method) IsPolymorphic() bool {
	const flags = classfile.Native | classfile.Varargs
	return m.Flags&flags == flags && m.Class.hasPolymorphicMethods() &&
		strings.HasPrefix(m.Desc, "([Ljava/lang/Object;)")
}

func (c *Class) hasPolymorphicMethods() bool {
	return c.Name == "java/lang/invoke/MethodHandle" || c.Name == "java/lang/invoke/VarHandle"
}

// Signature returns m's erased signature.
func (m *Method) Signature() abi.Signature { return abi.SignatureOf(m.Desc, !m.IsStatic()) }

// String returns c's name in internal form.
func (c *Class) String() string { return c.Name }

// String returns the form java/lang/String.length()I.
func (m *Method) String() string { return m.Class.Name + "." + m.Name + m.Desc }

// String returns the form java/lang/String.value.
func (f *Field) String() string { return f.Class.Name + "." + f.Name }
