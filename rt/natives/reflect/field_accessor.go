package reflect

// This file holds Field.get and Field.set from JDK 21 on. The JDK's accessors convert values and
// word the errors as ever, but reach the field through the runtime instead of two method handles,
// which would cost several generated classes each. JDK 17 uses Unsafe and needs no help.

import (
	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/loader"
)

const fieldAccessorDesc = "(Ljava/lang/reflect/Field;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodHandle;ZZ)V"

var (
	newBooleanAccessor = loader.MethodRef{Class: "jdk/internal/reflect/MethodHandleBooleanFieldAccessorImpl", Name: "<init>", Desc: fieldAccessorDesc}
	newByteAccessor    = loader.MethodRef{Class: "jdk/internal/reflect/MethodHandleByteFieldAccessorImpl", Name: "<init>", Desc: fieldAccessorDesc}
	newCharAccessor    = loader.MethodRef{Class: "jdk/internal/reflect/MethodHandleCharacterFieldAccessorImpl", Name: "<init>", Desc: fieldAccessorDesc}
	newShortAccessor   = loader.MethodRef{Class: "jdk/internal/reflect/MethodHandleShortFieldAccessorImpl", Name: "<init>", Desc: fieldAccessorDesc}
	newIntAccessor     = loader.MethodRef{Class: "jdk/internal/reflect/MethodHandleIntegerFieldAccessorImpl", Name: "<init>", Desc: fieldAccessorDesc}
	newLongAccessor    = loader.MethodRef{Class: "jdk/internal/reflect/MethodHandleLongFieldAccessorImpl", Name: "<init>", Desc: fieldAccessorDesc}
	newFloatAccessor   = loader.MethodRef{Class: "jdk/internal/reflect/MethodHandleFloatFieldAccessorImpl", Name: "<init>", Desc: fieldAccessorDesc}
	newDoubleAccessor  = loader.MethodRef{Class: "jdk/internal/reflect/MethodHandleDoubleFieldAccessorImpl", Name: "<init>", Desc: fieldAccessorDesc}
	newObjectAccessor  = loader.MethodRef{Class: "jdk/internal/reflect/MethodHandleObjectFieldAccessorImpl", Name: "<init>", Desc: fieldAccessorDesc}

	accessorField       = loader.FieldRef{Class: "jdk/internal/reflect/FieldAccessorImpl", Name: "field"}
	accessorFlags       = loader.FieldRef{Class: fieldAccessorClass, Name: "fieldFlags"}
	ensureObject        = loader.MethodRef{Class: fieldAccessorClass, Name: "ensureObj", Desc: "(Ljava/lang/Object;)V"}
	newGetFailure       = loader.MethodRef{Class: fieldAccessorClass, Name: "newGetIllegalArgumentException", Desc: "(Ljava/lang/Object;)Ljava/lang/IllegalArgumentException;"}
	newSetFailure       = loader.MethodRef{Class: fieldAccessorClass, Name: "newSetIllegalArgumentException", Desc: "(Ljava/lang/Object;)Ljava/lang/IllegalArgumentException;"}
	throwWrongValue     = loader.MethodRef{Class: fieldAccessorClass, Name: "throwSetIllegalArgumentException", Desc: "(Ljava/lang/Object;)V"}
	throwFinalObject    = loader.MethodRef{Class: fieldAccessorClass, Name: "throwFinalFieldIllegalAccessException", Desc: "(Ljava/lang/Object;)V"}
	throwFinalPrimitive = loader.MethodRef{Class: fieldAccessorClass, Name: "throwFinalFieldIllegalAccessException", Desc: "(Ljava/lang/String;Ljava/lang/String;)V"}
	objectToString      = loader.MethodRef{Class: "java/lang/Object", Name: "toString", Desc: "()Ljava/lang/String;"}
)

const (
	fieldAccessorClass = "jdk/internal/reflect/MethodHandleFieldAccessorImpl"
	readOnlyFlag       = 1 // in fieldFlags
)

func fieldAccessorConstructor(kind abi.Kind) *loader.MethodRef {
	switch kind {
	case abi.Boolean:
		return &newBooleanAccessor
	case abi.Byte:
		return &newByteAccessor
	case abi.Char:
		return &newCharAccessor
	case abi.Short:
		return &newShortAccessor
	case abi.Int:
		return &newIntAccessor
	case abi.Long:
		return &newLongAccessor
	case abi.Float:
		return &newFloatAccessor
	case abi.Double:
		return &newDoubleAccessor
	}
	return &newObjectAccessor
}

//j2go:replace jdk/internal/reflect/MethodHandleAccessorFactory.newFieldAccessor(Ljava/lang/reflect/Field;Z)Ljdk/internal/reflect/FieldAccessorImpl; makes no method handles
func newFieldAccessor(t *rt.Thread, field *rt.Object, readOnly bool) *rt.Object {
	f := loader.FieldOfReflected(t, field)
	f.Class.Initialize(t)
	return fieldAccessorConstructor(f.Kind).New(t, rt.Ref(field), rt.Ref(nil), rt.Ref(nil), rt.Bool(readOnly), rt.Bool(f.IsStatic()))
}

func isReadOnly(t *rt.Thread, accessor *rt.Object) bool {
	return accessorFlags.Int(t, accessor)&readOnlyFlag != 0
}

// accessedField returns an accessor's field. If o has no such field, it throws what failure makes.
func accessedField(t *rt.Thread, accessor, o *rt.Object, failure *loader.MethodRef) *loader.Field {
	f := loader.FieldOfReflected(t, accessorField.Ref(t, accessor))
	if !f.IsStatic() && !f.Class.IsInstance(t.NonNull(o)) {
		panic(failure.Call(t, rt.Ref(accessor), rt.Ref(o)).Ref)
	}
	return f
}

func getField(t *rt.Thread, accessor, o *rt.Object) rt.Value {
	return accessedField(t, accessor, o, &newGetFailure).Get(t, o)
}

func setPrimitiveField(t *rt.Thread, accessor, o *rt.Object, v rt.Value) {
	if isReadOnly(t, accessor) {
		ensureObject.Call(t, rt.Ref(accessor), rt.Ref(o))
		kind := accessedField(t, accessor, o, &newSetFailure).Kind
		text := objectToString.CallVirtual(t, rt.Ref(loader.Box(t, kind, v)))
		throwFinalPrimitive.Call(t, rt.Ref(accessor), rt.Ref(loader.NewString(t, kind.String())), text)
	}
	accessedField(t, accessor, o, &newSetFailure).Set(t, o, v)
}

//j2go:replace jdk/internal/reflect/MethodHandleObjectFieldAccessorImpl.get(Ljava/lang/Object;)Ljava/lang/Object; has no method handle
func getObjectField(t *rt.Thread, accessor, o *rt.Object) *rt.Object {
	return getField(t, accessor, o).Ref
}

//j2go:replace jdk/internal/reflect/MethodHandleObjectFieldAccessorImpl.set(Ljava/lang/Object;Ljava/lang/Object;)V has no method handle
func setObjectField(t *rt.Thread, accessor, o, value *rt.Object) {
	ensureObject.Call(t, rt.Ref(accessor), rt.Ref(o))
	field := accessorField.Ref(t, accessor)
	switch {
	case isReadOnly(t, accessor):
		throwFinalObject.Call(t, rt.Ref(accessor), rt.Ref(value))
	case value != nil && !loader.FromMirror(fieldType.Ref(t, field)).IsInstance(value):
		throwWrongValue.Call(t, rt.Ref(accessor), rt.Ref(value))
	default:
		loader.FieldOfReflected(t, field).Set(t, o, rt.Ref(value))
	}
}

//j2go:replace jdk/internal/reflect/MethodHandleBooleanFieldAccessorImpl.getBoolean(Ljava/lang/Object;)Z has no method handle
func getBooleanField(t *rt.Thread, accessor, o *rt.Object) bool {
	return getField(t, accessor, o).Bool()
}

//j2go:replace jdk/internal/reflect/MethodHandleBooleanFieldAccessorImpl.setBoolean(Ljava/lang/Object;Z)V has no method handle
func setBooleanField(t *rt.Thread, accessor, o *rt.Object, x bool) {
	setPrimitiveField(t, accessor, o, rt.Bool(x))
}

//j2go:replace jdk/internal/reflect/MethodHandleByteFieldAccessorImpl.getByte(Ljava/lang/Object;)B has no method handle
func getByteField(t *rt.Thread, accessor, o *rt.Object) int8 {
	return int8(getField(t, accessor, o).Int())
}

//j2go:replace jdk/internal/reflect/MethodHandleByteFieldAccessorImpl.setByte(Ljava/lang/Object;B)V has no method handle
func setByteField(t *rt.Thread, accessor, o *rt.Object, x int8) {
	setPrimitiveField(t, accessor, o, rt.Int(int32(x)))
}

//j2go:replace jdk/internal/reflect/MethodHandleCharacterFieldAccessorImpl.getChar(Ljava/lang/Object;)C has no method handle
func getCharField(t *rt.Thread, accessor, o *rt.Object) uint16 {
	return uint16(getField(t, accessor, o).Int())
}

//j2go:replace jdk/internal/reflect/MethodHandleCharacterFieldAccessorImpl.setChar(Ljava/lang/Object;C)V has no method handle
func setCharField(t *rt.Thread, accessor, o *rt.Object, x uint16) {
	setPrimitiveField(t, accessor, o, rt.Int(int32(x)))
}

//j2go:replace jdk/internal/reflect/MethodHandleShortFieldAccessorImpl.getShort(Ljava/lang/Object;)S has no method handle
func getShortField(t *rt.Thread, accessor, o *rt.Object) int16 {
	return int16(getField(t, accessor, o).Int())
}

//j2go:replace jdk/internal/reflect/MethodHandleShortFieldAccessorImpl.setShort(Ljava/lang/Object;S)V has no method handle
func setShortField(t *rt.Thread, accessor, o *rt.Object, x int16) {
	setPrimitiveField(t, accessor, o, rt.Int(int32(x)))
}

//j2go:replace jdk/internal/reflect/MethodHandleIntegerFieldAccessorImpl.getInt(Ljava/lang/Object;)I has no method handle
func getIntField(t *rt.Thread, accessor, o *rt.Object) int32 { return getField(t, accessor, o).Int() }

//j2go:replace jdk/internal/reflect/MethodHandleIntegerFieldAccessorImpl.setInt(Ljava/lang/Object;I)V has no method handle
func setIntField(t *rt.Thread, accessor, o *rt.Object, x int32) {
	setPrimitiveField(t, accessor, o, rt.Int(x))
}

//j2go:replace jdk/internal/reflect/MethodHandleLongFieldAccessorImpl.getLong(Ljava/lang/Object;)J has no method handle
func getLongField(t *rt.Thread, accessor, o *rt.Object) int64 { return getField(t, accessor, o).Long() }

//j2go:replace jdk/internal/reflect/MethodHandleLongFieldAccessorImpl.setLong(Ljava/lang/Object;J)V has no method handle
func setLongField(t *rt.Thread, accessor, o *rt.Object, x int64) {
	setPrimitiveField(t, accessor, o, rt.Long(x))
}

//j2go:replace jdk/internal/reflect/MethodHandleFloatFieldAccessorImpl.getFloat(Ljava/lang/Object;)F has no method handle
func getFloatField(t *rt.Thread, accessor, o *rt.Object) float32 {
	return getField(t, accessor, o).Float()
}

//j2go:replace jdk/internal/reflect/MethodHandleFloatFieldAccessorImpl.setFloat(Ljava/lang/Object;F)V has no method handle
func setFloatField(t *rt.Thread, accessor, o *rt.Object, x float32) {
	setPrimitiveField(t, accessor, o, rt.Float(x))
}

//j2go:replace jdk/internal/reflect/MethodHandleDoubleFieldAccessorImpl.getDouble(Ljava/lang/Object;)D has no method handle
func getDoubleField(t *rt.Thread, accessor, o *rt.Object) float64 {
	return getField(t, accessor, o).Double()
}

//j2go:replace jdk/internal/reflect/MethodHandleDoubleFieldAccessorImpl.setDouble(Ljava/lang/Object;D)V has no method handle
func setDoubleField(t *rt.Thread, accessor, o *rt.Object, x float64) {
	setPrimitiveField(t, accessor, o, rt.Double(x))
}
