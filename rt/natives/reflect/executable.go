package reflect

// This file makes java.lang.reflect.Method, Constructor and Parameter objects.

import (
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

var (
	methodClass                = loader.ClassRef{Name: "java/lang/reflect/Method"}
	methodDeclarer             = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "clazz"}
	methodSlot                 = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "slot"}
	methodName                 = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "name"}
	methodReturnType           = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "returnType"}
	methodParameterTypes       = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "parameterTypes"}
	methodExceptionTypes       = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "exceptionTypes"}
	methodModifiers            = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "modifiers"}
	methodSignature            = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "signature"}
	methodAnnotations          = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "annotations"}
	methodParameterAnnotations = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "parameterAnnotations"}
	methodAnnotationDefault    = loader.FieldRef{Class: "java/lang/reflect/Method", Name: "annotationDefault"}
)

var (
	constructorClass                = loader.ClassRef{Name: "java/lang/reflect/Constructor"}
	constructorDeclarer             = loader.FieldRef{Class: "java/lang/reflect/Constructor", Name: "clazz"}
	constructorSlot                 = loader.FieldRef{Class: "java/lang/reflect/Constructor", Name: "slot"}
	constructorParameterTypes       = loader.FieldRef{Class: "java/lang/reflect/Constructor", Name: "parameterTypes"}
	constructorExceptionTypes       = loader.FieldRef{Class: "java/lang/reflect/Constructor", Name: "exceptionTypes"}
	constructorModifiers            = loader.FieldRef{Class: "java/lang/reflect/Constructor", Name: "modifiers"}
	constructorSignature            = loader.FieldRef{Class: "java/lang/reflect/Constructor", Name: "signature"}
	constructorAnnotations          = loader.FieldRef{Class: "java/lang/reflect/Constructor", Name: "annotations"}
	constructorParameterAnnotations = loader.FieldRef{Class: "java/lang/reflect/Constructor", Name: "parameterAnnotations"}
)

var newParameter = loader.MethodRef{Class: "java/lang/reflect/Parameter", Name: "<init>", Desc: "(Ljava/lang/String;ILjava/lang/reflect/Executable;I)V"}

// recognizedMethodFlags are the flags that JVMS 4.6 assigns; reflection drops any other.
const recognizedMethodFlags = 0x1dff

//j2go:native java/lang/Class.getDeclaredMethods0(Z)[Ljava/lang/reflect/Method;
func declaredMethods(t *rt.Thread, mirror *rt.Object, publicOnly bool) *rt.Object {
	listed := listMethods(t, loader.FromMirror(mirror), publicOnly, func(name string) bool { return name[0] != '<' })
	return loader.ArrayOf(t, methodClass.Get(t), listed, func(m *loader.Method) *rt.Object { return newMethod(t, m) })
}

//j2go:native java/lang/Class.getDeclaredConstructors0(Z)[Ljava/lang/reflect/Constructor;
func declaredConstructors(t *rt.Thread, mirror *rt.Object, publicOnly bool) *rt.Object {
	listed := listMethods(t, loader.FromMirror(mirror), publicOnly, func(name string) bool { return name == "<init>" })
	return loader.ArrayOf(t, constructorClass.Get(t), listed, func(m *loader.Method) *rt.Object { return newConstructor(t, m) })
}

func listMethods(t *rt.Thread, c *loader.Class, publicOnly bool, named func(string) bool) []*loader.Method {
	c.Verify(t)
	var listed []*loader.Method
	for _, m := range c.Methods(t) {
		if named(m.Name) && isListed(c, m.Flags, publicOnly) {
			listed = append(listed, m)
		}
	}
	return listed
}

func newMethod(t *rt.Thread, m *loader.Method) *rt.Object {
	c, attributes := m.Class, m.Link(t).Attributes
	o := methodClass.Get(t).New(t)
	methodDeclarer.SetRef(t, o, c.Mirror(t))
	methodSlot.SetInt(t, o, int32(m.Index))
	methodName.SetRef(t, o, c.Literal(t, m.Name))
	methodParameterTypes.SetRef(t, o, loader.Mirrors(t, m.ParamTypes(t)))
	methodReturnType.SetRef(t, o, c.Loader.TypeOf(t, classfile.Result(m.Desc)).Mirror(t))
	methodExceptionTypes.SetRef(t, o, exceptionTypes(t, m))
	methodModifiers.SetInt(t, o, int32(m.Flags&recognizedMethodFlags))
	methodSignature.SetRef(t, o, signatureOf(t, c, attributes))
	methodAnnotations.SetRef(t, o, attributeBytes(t, c, attributes, annotations))
	methodParameterAnnotations.SetRef(t, o, attributeBytes(t, c, attributes, parameterAnnotations))
	methodAnnotationDefault.SetRef(t, o, attributeBytes(t, c, attributes, annotationDefault))
	return o
}

func newConstructor(t *rt.Thread, m *loader.Method) *rt.Object {
	c, attributes := m.Class, m.Link(t).Attributes
	o := constructorClass.Get(t).New(t)
	constructorDeclarer.SetRef(t, o, c.Mirror(t))
	constructorSlot.SetInt(t, o, int32(m.Index))
	constructorParameterTypes.SetRef(t, o, loader.Mirrors(t, m.ParamTypes(t)))
	constructorExceptionTypes.SetRef(t, o, exceptionTypes(t, m))
	constructorModifiers.SetInt(t, o, int32(m.Flags&recognizedMethodFlags))
	constructorSignature.SetRef(t, o, signatureOf(t, c, attributes))
	constructorAnnotations.SetRef(t, o, attributeBytes(t, c, attributes, annotations))
	constructorParameterAnnotations.SetRef(t, o, attributeBytes(t, c, attributes, parameterAnnotations))
	return o
}

// newExecutable returns a Constructor or a Method, whichever m is.
func newExecutable(t *rt.Thread, m *loader.Method) *rt.Object {
	if m.Name == "<init>" {
		return newConstructor(t, m)
	}
	return newMethod(t, m)
}

func exceptionTypes(t *rt.Thread, m *loader.Method) *rt.Object {
	var classes []*loader.Class
	for _, name := range m.Link(t).Exceptions() {
		classes = append(classes, m.Class.LoadNamed(t, name))
	}
	return loader.Mirrors(t, classes)
}

//j2go:native java/lang/reflect/Executable.getTypeAnnotationBytes0()[B
func executableTypeAnnotations(t *rt.Thread, executable *rt.Object) *rt.Object {
	m := loader.MethodOfReflected(t, executable)
	return attributeBytes(t, m.Class, m.Link(t).Attributes, typeAnnotations)
}

//j2go:native java/lang/reflect/Executable.getParameters0()[Ljava/lang/reflect/Parameter;
func parameters(t *rt.Thread, executable *rt.Object) *rt.Object {
	m := loader.MethodOfReflected(t, executable)
	declared, ok := m.Link(t).Parameters()
	if !ok {
		return nil
	}
	pool := &m.Class.File(t).Pool
	array := newParameter.Get(t).Class.NewArray(t, int32(len(declared)))
	for i, parameter := range declared {
		var name *rt.Object
		if parameter.NameIndex != 0 {
			name = loader.NewStringMUTF8(t, pool.Utf8(checkIndex(t, pool, int32(parameter.NameIndex), classfile.TagUtf8)))
		}
		rt.Elements[*rt.Object](array)[i] = newParameter.New(t, rt.Ref(name), rt.Int(int32(parameter.Flags)), rt.Ref(executable), rt.Int(int32(i)))
	}
	return array
}
