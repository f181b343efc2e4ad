package unsafe

// This file answers questions about classes and their layout.

import (
	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

//j2go:native jdk/internal/misc/Unsafe.objectFieldOffset0(Ljava/lang/reflect/Field;)J
func objectFieldOffset(t *rt.Thread, _, field *rt.Object) int64 {
	return int64(reflectedField(t, field, false).Offset)
}

//j2go:native jdk/internal/misc/Unsafe.objectFieldOffset1(Ljava/lang/Class;Ljava/lang/String;)J
func namedFieldOffset(t *rt.Thread, _, class, name *rt.Object) int64 {
	field := loader.FromMirror(class).Field(t, loader.ModifiedUTF8(name))
	if field == nil {
		panic(t.Error("java/lang/InternalError", ""))
	}
	return int64(field.Offset)
}

//j2go:native jdk/internal/misc/Unsafe.staticFieldOffset0(Ljava/lang/reflect/Field;)J
func staticFieldOffset(t *rt.Thread, _, field *rt.Object) int64 {
	return int64(reflectedField(t, field, true).Offset)
}

//j2go:native jdk/internal/misc/Unsafe.staticFieldBase0(Ljava/lang/reflect/Field;)Ljava/lang/Object;
func staticFieldBase(t *rt.Thread, _, field *rt.Object) *rt.Object {
	return reflectedField(t, field, true).Class.StaticBase()
}

func reflectedField(t *rt.Thread, reflected *rt.Object, static bool) *loader.Field {
	field := loader.FieldOfReflected(t, reflected)
	if field.IsStatic() != static {
		panic(t.Error("java/lang/IllegalArgumentException", ""))
	}
	return field
}

//j2go:native jdk/internal/misc/Unsafe.arrayBaseOffset0(Ljava/lang/Class;)I
func arrayBaseOffset(t *rt.Thread, _, class *rt.Object) int32 {
	elementKind(t, class)
	return abi.ArrayBase
}

//j2go:native jdk/internal/misc/Unsafe.arrayIndexScale0(Ljava/lang/Class;)I
func arrayIndexScale(t *rt.Thread, _, class *rt.Object) int32 {
	return int32(elementKind(t, class).Size(rt.PointerSize))
}

func elementKind(t *rt.Thread, arrayClass *rt.Object) abi.Kind {
	class := loader.FromMirror(arrayClass)
	if !class.IsArray() {
		// HotSpot tries to throw a class of this name, which no JDK has.
		panic(t.Error("java/lang/NoClassDefFoundError", "java/lang/"+"InvalidClassException"))
	}
	return class.Element.Kind
}

//j2go:native jdk/internal/misc/Unsafe.shouldBeInitialized0(Ljava/lang/Class;)Z
func shouldBeInitialized(_ *rt.Thread, _, mirror *rt.Object) bool {
	class := loader.FromMirror(mirror)
	return !class.IsArray() && !class.IsPrimitive() && !class.IsInitialized()
}

//j2go:native jdk/internal/misc/Unsafe.ensureClassInitialized0(Ljava/lang/Class;)V
func ensureClassInitialized(t *rt.Thread, _, mirror *rt.Object) {
	if shouldBeInitialized(t, nil, mirror) {
		loader.FromMirror(mirror).Initialize(t)
	}
}

//j2go:native jdk/internal/misc/Unsafe.allocateInstance(Ljava/lang/Class;)Ljava/lang/Object;
func allocateInstance(t *rt.Thread, _, mirror *rt.Object) *rt.Object {
	class := loader.FromMirror(t.NonNull(mirror))
	switch {
	case class.IsPrimitive():
		panic(t.Error("java/lang/InstantiationException", ""))
	case class.Flags.Has(classfile.Abstract|classfile.Interface) || class.IsArray():
		panic(t.Error("java/lang/InstantiationException", class.JavaName()))
	case class == loader.ClassOf(mirror):
		panic(t.Error("java/lang/IllegalAccessException", class.JavaName()))
	}
	return class.New(t)
}

//j2go:native jdk/internal/misc/Unsafe.throwException(Ljava/lang/Throwable;)V
func throwException(t *rt.Thread, _, throwable *rt.Object) { panic(t.NonNull(throwable)) }
