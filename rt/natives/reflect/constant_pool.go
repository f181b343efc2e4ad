package reflect

// This file holds the natives of jdk.internal.reflect.ConstantPool, through which annotations are parsed.
// Its handle on a pool is the java.lang.Class.

import (
	"slices"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

//j2go:unsupported jdk/internal/reflect/ConstantPool.* this internal query is not implemented, as the class library does not make it

var (
	constantPoolClass  = loader.ClassRef{Name: "jdk/internal/reflect/ConstantPool"}
	constantPoolHandle = loader.FieldRef{Class: "jdk/internal/reflect/ConstantPool", Name: "constantPoolOop"}
)

//j2go:native java/lang/Class.getConstantPool()Ljdk/internal/reflect/ConstantPool;
func constantPool(t *rt.Thread, mirror *rt.Object) *rt.Object {
	if c := loader.FromMirror(mirror); c.IsArray() || c.IsPrimitive() {
		return nil
	}
	pool := constantPoolClass.Get(t).New(t)
	constantPoolHandle.SetRef(t, pool, mirror)
	return pool
}

func poolOf(t *rt.Thread, handle *rt.Object) *classfile.Pool { return &classOf(t, handle).File(t).Pool }

// checkIndex returns the index of an entry that has one of the tags, or any tag if none is given.
func checkIndex(t *rt.Thread, pool *classfile.Pool, index int32, tags ...classfile.Tag) uint16 {
	switch {
	case index <= 0 || int(index) >= pool.Len():
		panic(t.Error(illegalArgument, "Constant pool index out of bounds"))
	case len(tags) > 0 && !slices.Contains(tags, pool.Tag(uint16(index))):
		panic(t.Error(illegalArgument, "Wrong type at constant pool index"))
	}
	return uint16(index)
}

//j2go:native jdk/internal/reflect/ConstantPool.getSize0(Ljava/lang/Object;)I
func poolSize(t *rt.Thread, _, handle *rt.Object) int32 { return int32(poolOf(t, handle).Len()) }

//j2go:native jdk/internal/reflect/ConstantPool.getTagAt0(Ljava/lang/Object;I)B
func poolTag(t *rt.Thread, _, handle *rt.Object, index int32) int8 {
	pool := poolOf(t, handle)
	return int8(pool.Tag(checkIndex(t, pool, index)))
}

//j2go:native jdk/internal/reflect/ConstantPool.getIntAt0(Ljava/lang/Object;I)I
func poolInt(t *rt.Thread, _, handle *rt.Object, index int32) int32 {
	pool := poolOf(t, handle)
	return pool.Int(checkIndex(t, pool, index, classfile.TagInteger))
}

//j2go:native jdk/internal/reflect/ConstantPool.getLongAt0(Ljava/lang/Object;I)J
func poolLong(t *rt.Thread, _, handle *rt.Object, index int32) int64 {
	pool := poolOf(t, handle)
	return pool.Long(checkIndex(t, pool, index, classfile.TagLong))
}

//j2go:native jdk/internal/reflect/ConstantPool.getFloatAt0(Ljava/lang/Object;I)F
func poolFloat(t *rt.Thread, _, handle *rt.Object, index int32) float32 {
	pool := poolOf(t, handle)
	return pool.Float(checkIndex(t, pool, index, classfile.TagFloat))
}

//j2go:native jdk/internal/reflect/ConstantPool.getDoubleAt0(Ljava/lang/Object;I)D
func poolDouble(t *rt.Thread, _, handle *rt.Object, index int32) float64 {
	pool := poolOf(t, handle)
	return pool.Double(checkIndex(t, pool, index, classfile.TagDouble))
}

//j2go:native jdk/internal/reflect/ConstantPool.getUTF8At0(Ljava/lang/Object;I)Ljava/lang/String;
func poolUTF8(t *rt.Thread, _, handle *rt.Object, index int32) *rt.Object {
	pool := poolOf(t, handle)
	return loader.NewStringMUTF8(t, pool.Utf8(checkIndex(t, pool, index, classfile.TagUtf8)))
}

//j2go:native jdk/internal/reflect/ConstantPool.getStringAt0(Ljava/lang/Object;I)Ljava/lang/String;
func poolString(t *rt.Thread, _, handle *rt.Object, index int32) *rt.Object {
	pool := poolOf(t, handle)
	return classOf(t, handle).Literal(t, pool.String(checkIndex(t, pool, index, classfile.TagString)))
}

//j2go:native jdk/internal/reflect/ConstantPool.getClassAt0(Ljava/lang/Object;I)Ljava/lang/Class;
func poolClass(t *rt.Thread, _, handle *rt.Object, index int32) *rt.Object {
	pool := poolOf(t, handle)
	return classOf(t, handle).ResolveClass(t, pool.Class(checkIndex(t, pool, index, classfile.TagClass))).Mirror(t)
}

//j2go:native jdk/internal/reflect/ConstantPool.getClassAtIfLoaded0(Ljava/lang/Object;I)Ljava/lang/Class;
func poolClassIfLoaded(t *rt.Thread, _, handle *rt.Object, index int32) *rt.Object {
	pool := poolOf(t, handle)
	return mirrorOrNull(t, classOf(t, handle).Loader.Loaded(pool.Class(checkIndex(t, pool, index, classfile.TagClass))))
}

func poolMember(t *rt.Thread, handle *rt.Object, index int32, tags ...classfile.Tag) classfile.MemberRef {
	pool := poolOf(t, handle)
	return pool.Member(checkIndex(t, pool, index, tags...))
}

//j2go:native jdk/internal/reflect/ConstantPool.getMemberRefInfoAt0(Ljava/lang/Object;I)[Ljava/lang/String;
func poolMemberInfo(t *rt.Thread, _, handle *rt.Object, index int32) *rt.Object {
	ref := poolMember(t, handle, index, classfile.TagFieldref, classfile.TagMethodref, classfile.TagInterfaceMethodref)
	return newStringsMUTF8(t, ref.Class, ref.Name, ref.Desc)
}

//j2go:native jdk/internal/reflect/ConstantPool.getMethodAt0(Ljava/lang/Object;I)Ljava/lang/reflect/Member;
func poolMethod(t *rt.Thread, _, handle *rt.Object, index int32) *rt.Object {
	ref := poolMember(t, handle, index, classfile.TagMethodref, classfile.TagInterfaceMethodref)
	m := classOf(t, handle).ResolveClass(t, ref.Class).Link(t).FindMethod(ref.Name, ref.Desc)
	if m == nil {
		panic(t.Error("java/lang/RuntimeException", "Unable to look up method in target class"))
	}
	return newExecutable(t, loader.MethodOfLink(t, m))
}

//j2go:native jdk/internal/reflect/ConstantPool.getFieldAt0(Ljava/lang/Object;I)Ljava/lang/reflect/Field;
func poolField(t *rt.Thread, _, handle *rt.Object, index int32) *rt.Object {
	ref := poolMember(t, handle, index, classfile.TagFieldref)
	f := classOf(t, handle).ResolveClass(t, ref.Class).Link(t).FindField(ref.Name, ref.Desc)
	if f == nil {
		panic(t.Error("java/lang/RuntimeException", "Unable to look up field in target class"))
	}
	return newField(t, loader.FieldOfLink(t, f))
}

var stringClass = loader.ClassRef{Name: "java/lang/String"}

func newStringsMUTF8(t *rt.Thread, texts ...string) *rt.Object {
	return loader.ArrayOf(t, stringClass.Get(t), texts, func(text string) *rt.Object { return loader.NewStringMUTF8(t, text) })
}
