package invoke

// This file resolves the constants that need java.lang.invoke (JVMS 5.4.3.5 and 5.4.3.6).

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
)

var (
	objectClass    = loader.ClassRef{Name: "java/lang/Object"}
	findMethodType = loader.MethodRef{Class: "java/lang/invoke/MethodHandleNatives", Name: "findMethodHandleType",
		Desc: "(Ljava/lang/Class;[Ljava/lang/Class;)Ljava/lang/invoke/MethodType;"}
	linkHandleConstant = loader.MethodRef{Class: "java/lang/invoke/MethodHandleNatives", Name: "linkMethodHandleConstant",
		Desc: "(Ljava/lang/Class;ILjava/lang/Class;Ljava/lang/String;Ljava/lang/Object;)Ljava/lang/invoke/MethodHandle;"}
	makeConstant = loader.MethodRef{Class: "java/lang/invoke/ConstantBootstraps", Name: "makeConstant",
		Desc: "(Ljava/lang/invoke/MethodHandle;Ljava/lang/String;Ljava/lang/Class;Ljava/lang/Object;Ljava/lang/Class;)Ljava/lang/Object;"}
)

// A place is what gets resolved once in a class: an instruction, or an entry of the pool.
type place struct{ method, index int }

// inPool is the method of a place that is an entry of the pool.
const inPool = -1

type resolution struct {
	value   rt.Value
	failure *rt.Object
}

// resolutions is what the package keeps for each class, in loader.Class.Interp.
type resolutions struct {
	sync.Mutex
	known map[place]resolution
}

// resolveOnce returns what resolve returns. If threads race, the first to finish decides
// for all; a LinkageError is thrown again by every later attempt (JVMS 5.4.3).
func resolveOnce(t *rt.Thread, class *loader.Class, at place, resolve func() rt.Value) rt.Value {
	if atomic.LoadPointer(&class.Interp) == nil {
		atomic.CompareAndSwapPointer(&class.Interp, nil, unsafe.Pointer(&resolutions{known: map[place]resolution{}}))
	}
	table := (*resolutions)(atomic.LoadPointer(&class.Interp))
	table.Lock()
	r, known := table.known[at]
	table.Unlock()
	if !known {
		thread.CheckStack(t) // a constant may be its own argument
		r.failure = rt.Try(t, func() { r.value = resolve() })
		if r.failure != nil && !loader.IsLinkageError(t, r.failure) {
			panic(r.failure)
		}
		table.Lock()
		if _, known = table.known[at]; !known {
			table.known[at] = r
		}
		r = table.known[at]
		table.Unlock()
	}
	if r.failure != nil {
		panic(r.failure)
	}
	return r.value
}

// constant returns a loadable entry of the pool of class.
func constant(t *rt.Thread, class *loader.Class, index uint16) rt.Value {
	pool := &class.File(t).Pool
	switch pool.Tag(index) {
	case classfile.TagInteger:
		return rt.Int(pool.Int(index))
	case classfile.TagFloat, classfile.TagLong, classfile.TagDouble:
		return rt.Value{Bits: pool.Bits(index)}
	case classfile.TagString:
		return rt.Ref(class.Literal(t, pool.String(index)))
	case classfile.TagClass:
		return rt.Ref(class.ResolveClass(t, pool.Class(index)).Mirror(t))
	}
	return resolveOnce(t, class, place{inPool, int(index)}, func() rt.Value {
		switch pool.Tag(index) {
		case classfile.TagMethodType:
			return rt.Ref(methodType(t, class, pool.MethodType(index)))
		case classfile.TagMethodHandle:
			return methodHandle(t, class, pool.MethodHandle(index))
		}
		value := bootstrap(t, &makeConstant, class, index, func(desc string) *rt.Object { return typeOf(t, class, desc).Mirror(t) })
		if !classfile.IsReference(pool.ConstantDesc(index)) {
			value, _ = loader.Unbox(value.Ref)
		}
		return value
	})
}

// typeOf resolves a field or return descriptor that class uses.
func typeOf(t *rt.Thread, class *loader.Class, desc string) *loader.Class {
	if !classfile.IsReference(desc) {
		return loader.Primitive(abi.KindOf(desc))
	}
	return class.ResolveClass(t, classfile.ClassOfDesc(desc))
}

func methodType(t *rt.Thread, class *loader.Class, desc string) *rt.Object {
	var params []*loader.Class
	for param := range classfile.Params(desc) {
		params = append(params, typeOf(t, class, param))
	}
	result := typeOf(t, class, classfile.Result(desc))
	return findMethodType.Call(t, rt.Ref(result.Mirror(t)), rt.Ref(loader.Mirrors(t, params))).Ref
}

func methodHandle(t *rt.Thread, class *loader.Class, ref classfile.HandleRef) rt.Value {
	owner := class.ResolveClass(t, ref.Class)
	var memberType *rt.Object
	switch {
	case ref.Tag == classfile.TagFieldref:
		memberType = class.Loader.TypeOf(t, ref.Desc).Mirror(t)
	case owner.IsInterface() != (ref.Tag == classfile.TagInterfaceMethodref):
		panic(loader.NewError(t, classfile.IncompatibleClassChangeError,
			"Inconsistent constant pool data in classfile for class "+owner.Name+". Method '"+classfile.SourceMethod(owner.Name, ref.Name, ref.Desc)+"' has the wrong kind of reference"))
	default:
		memberType = methodType(t, class, ref.Desc)
	}
	return linkHandleConstant.Call(t, rt.Ref(class.Mirror(t)), rt.Int(int32(ref.Kind)),
		rt.Ref(owner.Mirror(t)), rt.Ref(class.Literal(t, ref.Name)), rt.Ref(memberType))
}

// bootstrap has the JDK's method runner call the bootstrap method of a dynamic entry of the pool.
func bootstrap(t *rt.Thread, runner *loader.MethodRef, class *loader.Class, index uint16, resolveType func(desc string) *rt.Object) rt.Value {
	file := class.File(t)
	ref := file.Pool.Dynamic(index)
	specifier := file.BootstrapMethods()[ref.Bootstrap]
	handle := constant(t, class, specifier.Handle)
	resolvedType := resolveType(ref.Desc)
	var arguments *rt.Object
	if len(specifier.Args) > 0 {
		arguments = loader.ArrayOf(t, objectClass.Get(t), specifier.Args, func(index uint16) *rt.Object {
			return loader.Box(t, abi.KindOf(file.Pool.ConstantDesc(index)), constant(t, class, index))
		})
	}
	return runner.Call(t, handle, rt.Ref(class.Literal(t, ref.Name)), rt.Ref(resolvedType), rt.Ref(arguments), rt.Ref(class.Mirror(t)))
}
