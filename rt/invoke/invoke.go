// Package invoke is the virtual machine's half of java.lang.invoke: invokedynamic, dynamic constants,
// method handles and VarHandles.
//
// The JDK describes what a handle does with a LambdaForm, which HotSpot runs by spinning a class for it.
// Here no class is spun: a handle's forms are flattened into a list of Go calls on its first use (planner.go).
package invoke

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
	"j2go/rt/interp"
	"j2go/rt/loader"
)

// A callable is linked code. It neither keeps nor changes its arguments.
type callable = interp.Callable

var (
	makeSite = loader.MethodRef{Class: "java/lang/invoke/CallSite", Name: "makeSite",
		Desc: "(Ljava/lang/invoke/MethodHandle;Ljava/lang/String;Ljava/lang/invoke/MethodType;Ljava/lang/Object;Ljava/lang/Class;)Ljava/lang/invoke/CallSite;"}
	callSiteTarget = loader.FieldRef{Class: "java/lang/invoke/CallSite", Name: "target"}
	checkExactType = loader.MethodRef{Class: "java/lang/invoke/Invokers", Name: "checkExactType",
		Desc: "(Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;)V"}
	asType = loader.MethodRef{Class: "java/lang/invoke/MethodHandle", Name: "asType",
		Desc: "(Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/MethodHandle;"}
	handleType = loader.FieldRef{Class: "java/lang/invoke/MethodHandle", Name: "type"}
)

// Install lets the interpreter link through this package.
func Install() { interp.LinkDynamic = linkInstruction }

// EntryDynamic runs an instruction of compiled code that links through java.lang.invoke.
func EntryDynamic(t *rt.Thread, site *rt.DynamicSite, args []rt.Value) rt.Value {
	linked := (*callable)(atomic.LoadPointer(&site.Linked))
	if linked == nil {
		linked = linkCompiled(t, site)
	}
	return (*linked)(t, rt.Borrow(args))
}

func linkCompiled(t *rt.Thread, site *rt.DynamicSite) *callable {
	linked := linkInstruction(t, loader.ClassOfStatics(t, site.Class).Methods(t)[site.Method], int(site.BCI))
	atomic.StorePointer(&site.Linked, unsafe.Pointer(&linked))
	return &linked
}

func linkInstruction(t *rt.Thread, m *loader.Method, bci int) callable {
	in, _ := classfile.Decode(m.Link(t).Code().Bytes, bci)
	class := m.Class
	switch in.Op {
	case classfile.OpLdc, classfile.OpLdc2W:
		value := constant(t, class, in.Index)
		return func(*rt.Thread, []rt.Value) rt.Value { return value }
	case classfile.OpInvokedynamic:
		site := resolveOnce(t, class, place{m.Index, bci}, func() rt.Value { return bootstrapSite(t, class, in.Index) })
		return callThrough(t, site.Ref)
	}
	ref := class.File(t).Pool.Member(in.Index)
	resolved, _ := class.ResolveMethod(t, ref, link.InvokeOf(in.Op))
	if resolved.Class.Name == "java/lang/invoke/VarHandle" {
		return linkAccess(class, ref)
	}
	if primitive := linkPrimitive(ref.Name); primitive != nil {
		return primitive
	}
	return linkInvoker(t, methodType(t, class, ref.Desc), ref.Name == "invokeExact")
}

// bootstrapSite resolves a dynamically computed call site (JVMS 5.4.3.6).
func bootstrapSite(t *rt.Thread, class *loader.Class, index uint16) rt.Value {
	return bootstrap(t, &makeSite, class, index, func(desc string) *rt.Object { return methodType(t, class, desc) })
}

// callThrough calls whatever the target of a call site is at the time.
func callThrough(t *rt.Thread, site *rt.Object) callable {
	target := rt.At[unsafe.Pointer](site, callSiteTarget.Offset(t))
	return func(t *rt.Thread, args []rt.Value) rt.Value {
		return invokeHandle(t, (*rt.Object)(atomic.LoadPointer(target)), args)
	}
}

// linkInvoker links MethodHandle.invoke or invokeExact.
func linkInvoker(t *rt.Thread, expected *rt.Object, exact bool) callable {
	typeOffset := handleType.Offset(t)
	return func(t *rt.Thread, args []rt.Value) rt.Value {
		handle := t.NonNull(args[0].Ref)
		switch {
		case *rt.At[*rt.Object](handle, typeOffset) == expected:
		case exact:
			checkExactType.Call(t, rt.Ref(handle), rt.Ref(expected))
		default:
			handle = asType.CallVirtual(t, rt.Ref(handle), rt.Ref(expected)).Ref
		}
		return invokeHandle(t, handle, args[1:])
	}
}

// linkPrimitive returns one of the JDK's own signature-polymorphic methods, which check no types, or nil.
func linkPrimitive(name string) callable {
	switch name {
	case "invokeBasic":
		return invokeBasic
	case "linkToStatic", "linkToSpecial":
		return linkToExact
	case "linkToVirtual", "linkToInterface":
		return linkToSelected
	case "linkToNative":
		return linkToNative
	}
	return nil
}

func invokeBasic(t *rt.Thread, args []rt.Value) rt.Value {
	return invokeHandle(t, t.NonNull(args[0].Ref), args[1:])
}

// linkToExact and linkToSelected call the MemberName that is their last argument.
func linkToExact(t *rt.Thread, args []rt.Value) rt.Value {
	last := len(args) - 1
	return memberOf(t.NonNull(args[last].Ref)).call(t, args[:last])
}

func linkToSelected(t *rt.Thread, args []rt.Value) rt.Value {
	last := len(args) - 1
	return memberOf(t.NonNull(args[last].Ref)).method.CallVirtual(t, args[:last]...)
}
