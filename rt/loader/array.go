package loader

// This file makes the primitive types and the array classes (JVMS 5.3.3).

import (
	"strings"
	"sync/atomic"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
)

const (
	// primitiveKinds lists the kinds of the primitive types, in the order of primitives.
	primitiveKinds = "ZBCSIJFDV"
	maxDimensions  = 255
)

var (
	primitives [len(primitiveKinds)]Class

	objectClass       = ClassRef{Name: "java/lang/Object"}
	cloneableClass    = ClassRef{Name: "java/lang/Cloneable"}
	serializableClass = ClassRef{Name: "java/io/Serializable"}
	arrayInterfaces   []*Class
)

// Primitive returns the class of a primitive kind or of void, and nil for any other byte.
func Primitive(kind abi.Kind) *Class {
	if i := strings.IndexByte(primitiveKinds, byte(kind)); i >= 0 {
		return &primitives[i]
	}
	return nil
}

// startPrimitives also makes the array classes with fixed words, since rt/heap allocates those unasked.
func startPrimitives(t *rt.Thread) {
	object := objectClass.Get(t)
	arrayInterfaces = []*Class{cloneableClass.Get(t), serializableClass.Get(t)}
	object.ArrayClass(t)
	for i := range primitives {
		c := &primitives[i]
		c.Kind = abi.Kind(primitiveKinds[i])
		c.Name, c.Flags = c.Kind.String(), classfile.Public|classfile.Final|classfile.Abstract
		c.Word, c.Loader, c.module = abi.Unloaded, Boot(), &javaBase
		c.statics = &rt.Statics{Ready: 1}
		c.verified.Store(true)
		if c.Kind != abi.Void {
			c.ArrayClass(t)
		}
	}
}

// ArrayClass returns the class of arrays whose elements are of type c.
func (c *Class) ArrayClass(t *rt.Thread) *Class {
	if array := c.array.Load(); array != nil {
		return array
	}
	return c.defineArrayClass(t)
}

func (c *Class) defineArrayClass(t *rt.Thread) *Class {
	if c.Kind == abi.Void || dimensions(c.Name) >= maxDimensions {
		panic(NewThrowable(t, "java/lang/IllegalArgumentException", ""))
	}
	object := objectClass.Get(t)
	array := &Class{
		Name: "[" + c.Descriptor(), Flags: c.Flags&classfile.Public | classfile.Final | classfile.Abstract,
		Kind: abi.Ref, Super: object, Interfaces: arrayInterfaces, Element: c, Loader: c.Loader,
		module: c.module, slots: object.slots, unloadable: c.unloadable,
	}
	if c == object || c.IsPrimitive() {
		array.Word = abi.ArrayWord(c.Kind)
	}
	if element := c.Innermost(); element.precompiled || element.IsPrimitive() {
		if id, ok := findPrecompiled(array.Name); ok {
			array.statics = config.Program.Statics(id)
		}
	}
	if array.statics == nil {
		array.statics = new(rt.Statics)
	}
	array.inherit()
	array.verified.Store(true)

	defineLock.Lock()
	if c.array.Load() == nil && array.buildRow() {
		array.publish()
		atomic.StoreUint32(&array.statics.Ready, 1)
		c.array.Store(array)
	}
	defineLock.Unlock()
	if c.array.Load() == nil {
		panic(arenaFull(t))
	}
	return c.array.Load()
}

func dimensions(name string) int { return len(name) - len(strings.TrimLeft(name, "[")) }

// findArray returns the array class with a descriptor for its name, given how to find a class.
// It returns nil if the descriptor is malformed or there is no such element class.
func findArray(t *rt.Thread, name string, find func(name string) *Class) *Class {
	count := dimensions(name)
	var c *Class
	switch element := name[count:]; {
	case count > maxDimensions || element == "V":
	case len(element) == 1:
		c = Primitive(abi.Kind(element[0]))
	case len(element) > 2 && element[0] == 'L' && element[1] != '[' && strings.HasSuffix(element, ";"):
		c = find(classfile.ClassOfDesc(element))
	}
	for ; c != nil && count > 0; count-- {
		c = c.ArrayClass(t)
	}
	return c
}
