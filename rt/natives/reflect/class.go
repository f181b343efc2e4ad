// Package reflect implements the natives of classes, class loaders, modules and core reflection.
// Reflection generates no classes here: its accessors call the runtime directly.
package reflect

// This file holds the natives of java.lang.Class that need no class file.

import (
	"slices"
	"strings"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

//j2go:empty java/lang/Class.registerNatives()V

const (
	illegalArgument      = "java/lang/IllegalArgumentException"
	classNotFound        = "java/lang/ClassNotFoundException"
	unsupportedOperation = "java/lang/UnsupportedOperationException"
)

var (
	objectClass    = loader.ClassRef{Name: "java/lang/Object"}
	classNameField = loader.FieldRef{Class: "java/lang/Class", Name: "name"}
)

// classOf returns the class of a java.lang.Class that Java code passed, which may be null.
func classOf(t *rt.Thread, mirror *rt.Object) *loader.Class {
	return loader.FromMirror(t.NonNull(mirror))
}

// mirrorOrNull returns the java.lang.Class of a class that may be nil.
func mirrorOrNull(t *rt.Thread, c *loader.Class) *rt.Object {
	if c == nil {
		return nil
	}
	return c.Mirror(t)
}

// internalName returns a String with a class or package name in internal form.
func internalName(name *rt.Object) string {
	return strings.ReplaceAll(loader.ModifiedUTF8(name), ".", "/")
}

// isClassName reports whether a name in internal form could be that of a class or array class (JVMS 4.2.1).
func isClassName(name string) bool {
	if strings.HasPrefix(name, "[") {
		name = strings.TrimSuffix(strings.TrimLeft(name, "["), ";")
	}
	return name != "" && name[0] != '/' && !strings.Contains(name, "//") && !strings.ContainsAny(name, ";[")
}

//j2go:native java/lang/Class.forName0(Ljava/lang/String;ZLjava/lang/ClassLoader;Ljava/lang/Class;)Ljava/lang/Class;
func forName(t *rt.Thread, name *rt.Object, initialize bool, classLoader, _ *rt.Object) *rt.Object {
	if text := loader.ModifiedUTF8(t.NonNull(name)); strings.Contains(text, "/") {
		panic(loader.NewError(t, classNotFound, text))
	}
	internal := internalName(name)
	if !isClassName(internal) {
		panic(loader.NewError(t, classNotFound, internal))
	}
	c := loader.LoaderOf(classLoader).ForName(t, internal)
	if initialize {
		c.Initialize(t)
	}
	return c.Mirror(t)
}

//j2go:native java/lang/Class.getPrimitiveClass(Ljava/lang/String;)Ljava/lang/Class;
func primitiveClass(t *rt.Thread, name *rt.Object) *rt.Object {
	keyword := loader.ModifiedUTF8(t.NonNull(name))
	for _, kind := range [...]abi.Kind{abi.Boolean, abi.Byte, abi.Char, abi.Short, abi.Int, abi.Long, abi.Float, abi.Double, abi.Void} {
		if kind.String() == keyword {
			return loader.Primitive(kind).Mirror(t)
		}
	}
	panic(loader.NewError(t, classNotFound, keyword))
}

//j2go:native java/lang/Class.initClassName()Ljava/lang/String;
func initClassName(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	name := c.Literal(t, c.JavaName())
	classNameField.SetRef(t, mirror, name)
	return name
}

//j2go:native java/lang/Class.isInstance(Ljava/lang/Object;)Z
func isInstance(_ *rt.Thread, mirror, o *rt.Object) bool {
	return loader.FromMirror(mirror).IsInstance(o)
}

//j2go:native java/lang/Class.isAssignableFrom(Ljava/lang/Class;)Z
func isAssignableFrom(t *rt.Thread, mirror, other *rt.Object) bool {
	return classOf(t, other).IsSubtypeOf(loader.FromMirror(mirror))
}

//j2go:native java/lang/Class.isInterface()Z
func isInterface(_ *rt.Thread, mirror *rt.Object) bool {
	return loader.FromMirror(mirror).IsInterface()
}

//j2go:native java/lang/Class.isArray()Z
func isArray(_ *rt.Thread, mirror *rt.Object) bool { return loader.FromMirror(mirror).IsArray() }

//j2go:native java/lang/Class.isPrimitive()Z
func isPrimitive(_ *rt.Thread, mirror *rt.Object) bool {
	return loader.FromMirror(mirror).IsPrimitive()
}

//j2go:native java/lang/Class.isHidden()Z
func isHidden(_ *rt.Thread, mirror *rt.Object) bool { return loader.FromMirror(mirror).IsHidden() }

//j2go:native java/lang/Class.isRecord0()Z
func isRecord(t *rt.Thread, mirror *rt.Object) bool { return loader.FromMirror(mirror).IsRecord(t) }

//j2go:native java/lang/Class.getModifiers()I
func modifiers(t *rt.Thread, mirror *rt.Object) int32 {
	return int32(loader.FromMirror(mirror).Modifiers(t))
}

//j2go:native java/lang/Class.getClassAccessFlagsRaw0()I
//j2go:native jdk/internal/reflect/Reflection.getClassAccessFlags(Ljava/lang/Class;)I
func accessFlags(t *rt.Thread, mirror *rt.Object) int32 {
	c := classOf(t, mirror)
	if c.IsArray() {
		return 0
	}
	return int32(c.Flags &^ classfile.ModuleInfo)
}

//j2go:native java/lang/Class.getSuperclass()Ljava/lang/Class;
func superclass(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	if c.IsInterface() {
		return nil
	}
	return mirrorOrNull(t, c.Super)
}

//j2go:native java/lang/Class.getInterfaces0()[Ljava/lang/Class;
func interfaces(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	direct := c.Interfaces
	if last := len(direct) - 1; c.Host() != nil && last > 0 && direct[last].Name == "java/io/Serializable" {
		// jvm/desugar adds this without knowing the other interfaces; HotSpot, only if none extends it.
		if slices.ContainsFunc(direct[:last], func(i *loader.Class) bool { return i.IsSubtypeOf(direct[last]) }) {
			direct = direct[:last]
		}
	}
	return loader.Mirrors(t, direct)
}

//j2go:native java/lang/Class.desiredAssertionStatus0(Ljava/lang/Class;)Z
func desiredAssertionStatus(t *rt.Thread, mirror *rt.Object) bool {
	c := classOf(t, mirror)
	return !c.IsPrimitive() && !c.IsArray() && c.AssertionsEnabled()
}
