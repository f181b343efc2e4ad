package reflect

// This file holds what serialisation needs of the runtime.

import (
	"j2go/rt"
	"j2go/rt/loader"
)

//j2go:empty java/io/ObjectStreamClass.initNative()V

var (
	constructorAccessor  = loader.FieldRef{Class: "java/lang/reflect/Constructor", Name: "constructorAccessor"}
	accessOverride       = loader.FieldRef{Class: "java/lang/reflect/AccessibleObject", Name: "override"}
	newNativeConstructor = loader.MethodRef{Class: "jdk/internal/reflect/NativeConstructorAccessorImpl", Name: "<init>", Desc: "(Ljava/lang/reflect/Constructor;)V"}
)

//j2go:native java/io/ObjectStreamClass.hasStaticInitializer(Ljava/lang/Class;)Z
func hasStaticInitializer(t *rt.Thread, mirror *rt.Object) bool {
	c := classOf(t, mirror)
	c.Initialize(t) // as HotSpot's look-up of a static method does
	return c.File(t) != nil && c.Link(t).Initializer() != nil
}

// serializationConstructor returns a Constructor that allocates a class, and runs an ancestor's constructor on it.
//
//j2go:replace jdk/internal/reflect/ReflectionFactory.generateConstructor(Ljava/lang/Class;Ljava/lang/reflect/Constructor;)Ljava/lang/reflect/Constructor; generates no class
func serializationConstructor(t *rt.Thread, _, mirror, inherited *rt.Object) *rt.Object {
	c, m := classOf(t, mirror), loader.MethodOfReflected(t, inherited)
	generations := 0
	for ancestor := c; ancestor != m.Class; ancestor = ancestor.Super {
		if generations++; ancestor.Super == nil {
			text := loader.ModifiedUTF8(objectToString.CallVirtual(t, rt.Ref(inherited)).Ref)
			panic(loader.NewError(t, unsupportedOperation, text+" not a superclass of "+c.JavaName()))
		}
	}
	// Only the accessor sees this one.
	private := newConstructor(t, m)
	constructorDeclarer.SetRef(t, private, mirror)
	constructorSlot.SetInt(t, private, int32(generations<<ancestorShift|m.Index))

	constructor := newConstructor(t, m)
	if loader.Release() < 25 {
		constructorAccessor.SetRef(t, constructor, newNativeConstructor.New(t, rt.Ref(private)))
	} else {
		constructorAccessor.SetRef(t, constructor, newConstructorAccessor(t, private))
	}
	accessOverride.SetBool(t, constructor, true)
	return constructor
}
