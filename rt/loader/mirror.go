package loader

// This file makes the java.lang.Class of a class, on first use.

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
	"j2go/rt/program"
)

var (
	classClass      = ClassRef{Name: "java/lang/Class"}
	mirrorModule    = FieldRef{Class: "java/lang/Class", Name: "module"}
	mirrorLoader    = FieldRef{Class: "java/lang/Class", Name: "classLoader"}
	mirrorComponent = FieldRef{Class: "java/lang/Class", Name: "componentType"}
	mirrorModifiers = FieldRef{Class: "java/lang/Class", Name: "modifiers"}
	mirrorPrimitive = FieldRef{Class: "java/lang/Class", Name: "primitive"}

	methodClass      = FieldRef{Class: "java/lang/reflect/Method", Name: "clazz"}
	methodSlot       = FieldRef{Class: "java/lang/reflect/Method", Name: "slot"}
	constructorClass = FieldRef{Class: "java/lang/reflect/Constructor", Name: "clazz"}
	constructorSlot  = FieldRef{Class: "java/lang/reflect/Constructor", Name: "slot"}
	fieldClass       = FieldRef{Class: "java/lang/reflect/Field", Name: "clazz"}
	fieldSlot        = FieldRef{Class: "java/lang/reflect/Field", Name: "slot"}

	// earlyMirrors were made before java.base had a java.lang.Module. Only one thread runs then.
	earlyMirrors []*rt.Object
)

// FromMirror returns the class of a java.lang.Class, which must not be null.
func FromMirror(mirror *rt.Object) *Class { return rt.Peer[Class](mirror) }

func (c *Class) mirrorAddress() *unsafe.Pointer {
	return (*unsafe.Pointer)(unsafe.Pointer(&c.statics.Mirror))
}

// Mirror returns c's java.lang.Class.
func (c *Class) Mirror(t *rt.Thread) *rt.Object {
	if mirror := atomic.LoadPointer(c.mirrorAddress()); mirror != nil {
		return (*rt.Object)(mirror)
	}
	return c.makeMirror(t)
}

func (c *Class) makeMirror(t *rt.Thread) *rt.Object {
	mirror := classClass.Get(t).Allocate(t)
	rt.SetPeer(mirror, c)
	mirrorLoader.SetRef(t, mirror, c.Loader.Object(t))
	mirrorModule.SetRef(t, mirror, c.module.Object(t))
	if c.IsArray() {
		mirrorComponent.SetRef(t, mirror, c.Element.Mirror(t))
	}
	if release >= 25 {
		mirrorModifiers.SetChar(t, mirror, uint16(c.Modifiers(t)))
		mirrorPrimitive.SetBool(t, mirror, c.IsPrimitive())

	}
	if atomic.CompareAndSwapPointer(c.mirrorAddress(), nil, unsafe.Pointer(mirror)) && javaBase.object.Load() == nil {
		earlyMirrors = append(earlyMirrors, mirror)
	}
	return (*rt.Object)(atomic.LoadPointer(c.mirrorAddress()))
}

func setJavaBase(t *rt.Thread, module *rt.Object) {
	javaBase.object.Store(module)
	for _, mirror := range earlyMirrors {
		mirrorModule.SetRef(t, mirror, module)
	}
	earlyMirrors = nil
}

// Mirrors returns a Class[] for the classes.
func Mirrors(t *rt.Thread, classes []*Class) *rt.Object {
	return ArrayOf(t, classClass.Get(t), classes, func(c *Class) *rt.Object { return c.Mirror(t) })
}

// Modifiers returns what Class.getModifiers does: for a nested class, the flags that its source gave it.
func (c *Class) Modifiers(t *rt.Thread) classfile.Flags {
	if c.modifiers.Load() == 0 {
		c.modifiers.Store(^uint32(c.readModifiers(t)))
	}
	return classfile.Flags(^c.modifiers.Load())
}

func (c *Class) readModifiers(t *rt.Thread) classfile.Flags {
	const access = classfile.Public | classfile.Protected | classfile.Private
	switch {
	case c.IsPrimitive():
		return c.Flags
	case c.IsArray():
		return c.Element.Modifiers(t)&access | classfile.Final | classfile.Abstract
	case c.precompiled:
		return classfile.Flags(c.record().Modifiers())
	}
	return link.Modifiers(c.File(t))
}

// InnerClassEntry returns what c's InnerClasses attribute says of c itself.
func (c *Class) InnerClassEntry(t *rt.Thread) (classfile.InnerClass, bool) {
	if c.MayBeNested() {
		for _, inner := range c.File(t).InnerClasses() {
			if inner.Inner == c.Name {
				return inner, true
			}
		}
	}
	return classfile.InnerClass{}, false
}

// IsRecord reports whether c is a record class.
func (c *Class) IsRecord(t *rt.Thread) bool {
	if c.Super == nil || c.Super.Name != "java/lang/Record" || !c.Flags.Has(classfile.Final) {
		return false
	}
	_, ok := c.File(t).Record()
	return ok
}

// MethodOfReflected returns the method behind a java.lang.reflect.Method or Constructor.
func MethodOfReflected(t *rt.Thread, o *rt.Object) *Method {
	class, slot := &methodClass, &methodSlot
	if ClassOf(o).Name == constructorClass.Class {
		class, slot = &constructorClass, &constructorSlot
	}
	return FromMirror(class.Ref(t, o)).Methods(t)[slot.Int(t, o)]
}

// FieldOfReflected returns the field behind a java.lang.reflect.Field.
func FieldOfReflected(t *rt.Thread, o *rt.Object) *Field {
	return FromMirror(fieldClass.Ref(t, o)).Fields(t)[fieldSlot.Int(t, o)]
}

// MayBeNested is false if c is known, without reading its class file, to be a top-level class or no class.
func (c *Class) MayBeNested() bool {
	return c.mayHave(program.IsNested)
}

// MayHaveMetadata is false if c is known, without reading its class file, to have
// neither a generic signature nor annotations.
func (c *Class) MayHaveMetadata() bool { return c.mayHave(program.HasClassMetadata) }

func (c *Class) mayHave(trait program.Traits) bool {
	return !c.IsArray() && !c.IsPrimitive() && c.host == nil && (!c.precompiled || c.record().Has(trait))
}
