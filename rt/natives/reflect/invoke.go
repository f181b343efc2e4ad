package reflect

// This file holds Method.invoke and Constructor.newInstance. Up to JDK 17 they end in natives.
// Later releases go through method handles, and only those are replaced here, so that the JDK's
// code still makes the checks, the errors and the frames of a stack trace.

import (
	"math"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

// inlineArguments is how many arguments a call can take without allocating.
const inlineArguments = 8

var (
	newInvocationTarget  = loader.MethodRef{Class: "java/lang/reflect/InvocationTargetException", Name: "<init>", Desc: "(Ljava/lang/Throwable;)V"}
	newDirectMethod      = loader.MethodRef{Class: "jdk/internal/reflect/DirectMethodHandleAccessor", Name: "<init>", Desc: "(Ljava/lang/reflect/Method;Ljava/lang/invoke/MethodHandle;Z)V"}
	newDirectConstructor = loader.MethodRef{Class: "jdk/internal/reflect/DirectConstructorHandleAccessor", Name: "<init>", Desc: "(Ljava/lang/reflect/Constructor;Ljava/lang/invoke/MethodHandle;)V"}
)

// A refusal makes the exception for an argument, which may be null, that does not suit its parameter.
type refusal func(t *rt.Thread, argument *rt.Object, parameter *loader.Class) *rt.Object

func elementsOrNone(array *rt.Object) []*rt.Object {
	if array == nil {
		return nil
	}
	return rt.Elements[*rt.Object](array)
}

// appendArguments converts an Object[], which may be null, for a call of m.
func appendArguments(t *rt.Thread, values []rt.Value, m *loader.Method, array *rt.Object, refuse refusal) []rt.Value {
	arguments, parameters := elementsOrNone(array), m.ParamTypes(t)
	if len(arguments) != len(parameters) {
		panic(t.Error(illegalArgument, "wrong number of arguments"))
	}
	for i, argument := range arguments {
		values = append(values, convertOrRefuse(t, argument, parameters[i], refuse))
	}
	return values
}

func convertOrRefuse(t *rt.Thread, argument *rt.Object, parameter *loader.Class, refuse refusal) rt.Value {
	v, ok := convert(argument, parameter)
	if !ok {
		panic(refuse(t, argument, parameter))
	}
	return v
}

// call runs m, with the receiver's class selecting, and boxes the result.
// It repeats the first tests of CallVirtual and Box, which spares the usual case two calls.
func call(t *rt.Thread, m *loader.Method, values []rt.Value) *rt.Object {
	var result rt.Value
	if m.IsStatic() || values[0].Ref.Class == m.Class.Word {
		result = m.Call(t, values...)
	} else {
		result = m.CallVirtual(t, values...)
	}
	if m.Result == abi.Ref {
		return result.Ref
	}
	return loader.Box(t, m.Result, result)
}

// A construction is a constructor and the class to allocate. For deserialisation,
// that is a subclass of the constructor's.
type construction struct {
	class       *loader.Class
	constructor *loader.Method
}

// ancestorShift places, in the slot of a Constructor, how many classes above its own the method is declared.
const ancestorShift = 16

func constructionOf(t *rt.Thread, constructor *rt.Object) construction {
	class, slot := loader.FromMirror(constructorDeclarer.Ref(t, constructor)), constructorSlot.Int(t, constructor)
	declarer := class
	for range slot >> ancestorShift {
		declarer = declarer.Super
	}
	return construction{class, declarer.Methods(t)[uint16(slot)]}
}

func (c construction) allocate(t *rt.Thread) *rt.Object {
	if c.class.Flags.Has(classfile.Abstract | classfile.Interface) {
		panic(loader.NewError(t, "java/lang/InstantiationException", c.class.JavaName()))
	}
	return c.class.New(t)
}

func refuseAsNative(t *rt.Thread, argument *rt.Object, _ *loader.Class) *rt.Object {
	if argument == nil {
		return t.Error(illegalArgument, "")
	}
	return t.Error(illegalArgument, typeMismatch)
}

func wrapFailure(t *rt.Thread, body func()) {
	if thrown := rt.Try(t, body); thrown != nil {
		panic(newInvocationTarget.New(t, rt.Ref(thrown)))
	}
}

func callWrappingFailure(t *rt.Thread, m *loader.Method, values []rt.Value) (result *rt.Object) {
	wrapFailure(t, func() { result = call(t, m, values) })
	return result
}

//j2go:replace jdk/internal/reflect/ReflectionFactory.inflationThreshold()I a generated accessor would run in the interpreter
func inflationThreshold(*rt.Thread) int32 { return math.MaxInt32 }

//j2go:native jdk/internal/reflect/NativeMethodAccessorImpl.invoke0(Ljava/lang/reflect/Method;Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;
//j2go:native jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor.invoke0(Ljava/lang/reflect/Method;Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;
func invokeNatively(t *rt.Thread, method, receiver, arguments *rt.Object) *rt.Object {
	m := loader.FromMirror(methodDeclarer.Ref(t, method)).Methods(t)[methodSlot.Int(t, method)]
	m.Class.Initialize(t)
	values := make([]rt.Value, 0, inlineArguments)
	if !m.IsStatic() {
		if !m.Class.IsInstance(t.NonNull(receiver)) {
			panic(t.Error(illegalArgument, "object is not an instance of declaring class"))
		}
		values = append(values, rt.Ref(receiver))
	}
	return callWrappingFailure(t, m, appendArguments(t, values, m, arguments, refuseAsNative))
}

//j2go:native jdk/internal/reflect/NativeConstructorAccessorImpl.newInstance0(Ljava/lang/reflect/Constructor;[Ljava/lang/Object;)Ljava/lang/Object;
//j2go:native jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor.newInstance0(Ljava/lang/reflect/Constructor;[Ljava/lang/Object;)Ljava/lang/Object;
func constructNatively(t *rt.Thread, constructor, arguments *rt.Object) *rt.Object {
	c := constructionOf(t, constructor)
	o := c.allocate(t)
	values := appendArguments(t, append(make([]rt.Value, 0, inlineArguments), rt.Ref(o)), c.constructor, arguments, refuseAsNative)
	wrapFailure(t, func() { c.constructor.Call(t, values...) })
	return o
}

// refuseAsHandle fails as a method handle would; the accessor makes an IllegalArgumentException of that.
func refuseAsHandle(t *rt.Thread, argument *rt.Object, parameter *loader.Class) *rt.Object {
	if argument == nil {
		return loader.NewError(t, "java/lang/NullPointerException", "Cannot convert null to "+parameter.Name)
	}
	return loader.NewError(t, "java/lang/ClassCastException", "Cannot cast "+loader.ClassOf(argument).JavaName()+" to "+parameter.JavaName())
}

//j2go:replace jdk/internal/reflect/MethodHandleAccessorFactory.newMethodAccessor(Ljava/lang/reflect/Method;Z)Ljdk/internal/reflect/MethodAccessorImpl; makes no method handle
func newMethodAccessor(t *rt.Thread, method *rt.Object, _ bool) *rt.Object {
	m := loader.MethodOfReflected(t, method)
	m.Class.Initialize(t)
	accessor := newDirectMethod.New(t, rt.Ref(method), rt.Ref(nil), rt.Bool(false))
	rt.SetPeer(accessor, m)
	t.StoreFence()
	return accessor
}

//j2go:replace jdk/internal/reflect/DirectMethodHandleAccessor.invokeImpl(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object; has no method handle
func invokeDirectly(t *rt.Thread, accessor, receiver, arguments *rt.Object) *rt.Object {
	m := rt.Peer[loader.Method](accessor)
	values := make([]rt.Value, 0, inlineArguments)
	if !m.IsStatic() {
		values = append(values, rt.Ref(receiver))
	}
	return call(t, m, appendArguments(t, values, m, arguments, refuseAsHandle))
}

//j2go:replace jdk/internal/reflect/DirectMethodHandleAccessor.invokeImpl(Ljava/lang/Object;[Ljava/lang/Object;Ljava/lang/Class;)Ljava/lang/Object; the method finds its caller on the stack
func invokeCallerSensitive(t *rt.Thread, accessor, receiver, arguments, _ *rt.Object) *rt.Object {
	return invokeDirectly(t, accessor, receiver, arguments)
}

//j2go:replace jdk/internal/reflect/MethodHandleAccessorFactory.newConstructorAccessor(Ljava/lang/reflect/Constructor;)Ljdk/internal/reflect/ConstructorAccessorImpl; makes no method handle
func newConstructorAccessor(t *rt.Thread, constructor *rt.Object) *rt.Object {
	c := constructionOf(t, constructor)
	c.class.Initialize(t)
	accessor := newDirectConstructor.New(t, rt.Ref(constructor), rt.Ref(nil))
	rt.SetPeer(accessor, &c)
	t.StoreFence()
	return accessor
}

//j2go:replace jdk/internal/reflect/DirectConstructorHandleAccessor.invokeImpl([Ljava/lang/Object;)Ljava/lang/Object; has no method handle
func constructDirectly(t *rt.Thread, accessor, arguments *rt.Object) *rt.Object {
	c := rt.Peer[construction](accessor)
	values := appendArguments(t, make([]rt.Value, 1, inlineArguments), c.constructor, arguments, refuseAsHandle)
	o := c.allocate(t)
	values[0] = rt.Ref(o)
	c.constructor.Call(t, values...)
	return o
}

// Only reflection reaches these two as methods: bytecode links each call on its own.

//j2go:native java/lang/invoke/MethodHandle.invoke([Ljava/lang/Object;)Ljava/lang/Object;
func refuseInvoke(t *rt.Thread, _, _ *rt.Object) *rt.Object { panic(notReflective(t, "invoke")) }

//j2go:native java/lang/invoke/MethodHandle.invokeExact([Ljava/lang/Object;)Ljava/lang/Object;
func refuseInvokeExact(t *rt.Thread, _, _ *rt.Object) *rt.Object {
	panic(notReflective(t, "invokeExact"))
}

func notReflective(t *rt.Thread, method string) *rt.Object {
	return t.Error(unsupportedOperation, "MethodHandle."+method+" cannot be invoked reflectively")
}
