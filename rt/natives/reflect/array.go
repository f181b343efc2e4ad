package reflect

// This file holds the natives of java.lang.reflect.Array.

import (
	"slices"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/loader"
)

const maxDimensions = 255

//j2go:native java/lang/reflect/Array.newArray(Ljava/lang/Class;I)Ljava/lang/Object;
func newArray(t *rt.Thread, element *rt.Object, length int32) *rt.Object {
	return classOf(t, element).NewArray(t, length)
}

//j2go:native java/lang/reflect/Array.multiNewArray(Ljava/lang/Class;[I)Ljava/lang/Object;
func newMultiArray(t *rt.Thread, element, dimensions *rt.Object) *rt.Object {
	c := classOf(t, element)
	// A copy, since another thread may change the array between the checks and the use.
	lengths := slices.Clone(rt.Elements[int32](t.NonNull(dimensions)))
	if len(lengths) == 0 || len(lengths) > maxDimensions {
		panic(t.Error(illegalArgument, ""))
	}
	for range lengths {
		c = c.ArrayClass(t)
	}
	return c.NewMultiArray(t, lengths)
}

// elementType returns the type of the elements of what should be an array.
func elementType(t *rt.Thread, array *rt.Object) *loader.Class {
	element := loader.ClassOf(t.NonNull(array)).Element
	if element == nil {
		panic(t.Error(illegalArgument, "Argument is not an array"))
	}
	return element
}

func primitiveElementKind(t *rt.Thread, array *rt.Object) abi.Kind {
	kind := elementType(t, array).Kind
	if kind == abi.Ref {
		panic(t.Error(illegalArgument, "Argument is not an array of primitive type"))
	}
	return kind
}

func elementOffset(t *rt.Thread, array *rt.Object, kind abi.Kind, index int32) uintptr {
	if uint32(index) >= uint32(rt.Length(array)) {
		panic(t.Error("java/lang/ArrayIndexOutOfBoundsException", ""))
	}
	return abi.ArrayBase + uintptr(index)*uintptr(kind.Size(rt.PointerSize))
}

//j2go:native java/lang/reflect/Array.getLength(Ljava/lang/Object;)I
func arrayLength(t *rt.Thread, array *rt.Object) int32 {
	elementType(t, array)
	return rt.Length(array)
}

//j2go:native java/lang/reflect/Array.get(Ljava/lang/Object;I)Ljava/lang/Object;
func getElement(t *rt.Thread, array *rt.Object, index int32) *rt.Object {
	kind := elementType(t, array).Kind
	return loader.Box(t, kind, loader.Load(array, elementOffset(t, array, kind, index), kind))
}

//j2go:native java/lang/reflect/Array.set(Ljava/lang/Object;ILjava/lang/Object;)V
func setElement(t *rt.Thread, array *rt.Object, index int32, value *rt.Object) {
	element := elementType(t, array)
	if element.IsPrimitive() {
		if value == nil {
			panic(t.Error(illegalArgument, ""))
		}
		v, kind := loader.Unbox(value)
		setPrimitiveElement(t, array, index, kind, v)
		return
	}
	offset := elementOffset(t, array, abi.Ref, index)
	if value != nil && !element.IsInstance(value) {
		panic(t.Error(illegalArgument, "array element type mismatch"))
	}
	loader.Store(array, offset, abi.Ref, rt.Ref(value))
}

func getPrimitiveElement(t *rt.Thread, array *rt.Object, index int32, wanted abi.Kind) rt.Value {
	kind := primitiveElementKind(t, array)
	return mustWiden(t, loader.Load(array, elementOffset(t, array, kind, index), kind), kind, wanted)
}

func setPrimitiveElement(t *rt.Thread, array *rt.Object, index int32, given abi.Kind, v rt.Value) {
	kind := primitiveElementKind(t, array)
	loader.Store(array, elementOffset(t, array, kind, index), kind, mustWiden(t, v, given, kind))
}

func mustWiden(t *rt.Thread, v rt.Value, from, to abi.Kind) rt.Value {
	widened, ok := widen(v, from, to)
	if !ok {
		panic(t.Error(illegalArgument, typeMismatch))
	}
	return widened
}

//j2go:native java/lang/reflect/Array.getBoolean(Ljava/lang/Object;I)Z
func getBooleanElement(t *rt.Thread, array *rt.Object, index int32) bool {
	return getPrimitiveElement(t, array, index, abi.Boolean).Bool()
}

//j2go:native java/lang/reflect/Array.setBoolean(Ljava/lang/Object;IZ)V
func setBooleanElement(t *rt.Thread, array *rt.Object, index int32, x bool) {
	setPrimitiveElement(t, array, index, abi.Boolean, rt.Bool(x))
}

//j2go:native java/lang/reflect/Array.getByte(Ljava/lang/Object;I)B
func getByteElement(t *rt.Thread, array *rt.Object, index int32) int8 {
	return int8(getPrimitiveElement(t, array, index, abi.Byte).Int())
}

//j2go:native java/lang/reflect/Array.setByte(Ljava/lang/Object;IB)V
func setByteElement(t *rt.Thread, array *rt.Object, index int32, x int8) {
	setPrimitiveElement(t, array, index, abi.Byte, rt.Int(int32(x)))
}

//j2go:native java/lang/reflect/Array.getChar(Ljava/lang/Object;I)C
func getCharElement(t *rt.Thread, array *rt.Object, index int32) uint16 {
	return uint16(getPrimitiveElement(t, array, index, abi.Char).Int())
}

//j2go:native java/lang/reflect/Array.setChar(Ljava/lang/Object;IC)V
func setCharElement(t *rt.Thread, array *rt.Object, index int32, x uint16) {
	setPrimitiveElement(t, array, index, abi.Char, rt.Int(int32(x)))
}

//j2go:native java/lang/reflect/Array.getShort(Ljava/lang/Object;I)S
func getShortElement(t *rt.Thread, array *rt.Object, index int32) int16 {
	return int16(getPrimitiveElement(t, array, index, abi.Short).Int())
}

//j2go:native java/lang/reflect/Array.setShort(Ljava/lang/Object;IS)V
func setShortElement(t *rt.Thread, array *rt.Object, index int32, x int16) {
	setPrimitiveElement(t, array, index, abi.Short, rt.Int(int32(x)))
}

//j2go:native java/lang/reflect/Array.getInt(Ljava/lang/Object;I)I
func getIntElement(t *rt.Thread, array *rt.Object, index int32) int32 {
	return getPrimitiveElement(t, array, index, abi.Int).Int()
}

//j2go:native java/lang/reflect/Array.setInt(Ljava/lang/Object;II)V
func setIntElement(t *rt.Thread, array *rt.Object, index int32, x int32) {
	setPrimitiveElement(t, array, index, abi.Int, rt.Int(x))
}

//j2go:native java/lang/reflect/Array.getLong(Ljava/lang/Object;I)J
func getLongElement(t *rt.Thread, array *rt.Object, index int32) int64 {
	return getPrimitiveElement(t, array, index, abi.Long).Long()
}

//j2go:native java/lang/reflect/Array.setLong(Ljava/lang/Object;IJ)V
func setLongElement(t *rt.Thread, array *rt.Object, index int32, x int64) {
	setPrimitiveElement(t, array, index, abi.Long, rt.Long(x))
}

//j2go:native java/lang/reflect/Array.getFloat(Ljava/lang/Object;I)F
func getFloatElement(t *rt.Thread, array *rt.Object, index int32) float32 {
	return getPrimitiveElement(t, array, index, abi.Float).Float()
}

//j2go:native java/lang/reflect/Array.setFloat(Ljava/lang/Object;IF)V
func setFloatElement(t *rt.Thread, array *rt.Object, index int32, x float32) {
	setPrimitiveElement(t, array, index, abi.Float, rt.Float(x))
}

//j2go:native java/lang/reflect/Array.getDouble(Ljava/lang/Object;I)D
func getDoubleElement(t *rt.Thread, array *rt.Object, index int32) float64 {
	return getPrimitiveElement(t, array, index, abi.Double).Double()
}

//j2go:native java/lang/reflect/Array.setDouble(Ljava/lang/Object;ID)V
func setDoubleElement(t *rt.Thread, array *rt.Object, index int32, x float64) {
	setPrimitiveElement(t, array, index, abi.Double, rt.Double(x))
}
