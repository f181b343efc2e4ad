package invoke

// This file binds the small natives of MethodHandleNatives, and switches off the JDK's compiling of LambdaForms.

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

//j2go:empty java/lang/invoke/MethodHandleNatives.registerNatives()V
//j2go:empty java/lang/invoke/MethodHandleNatives.clearCallSiteContext(Ljava/lang/invoke/MethodHandleNatives$CallSiteContext;)V
//j2go:unreachable java/lang/invoke/MethodHandleNatives.getMembers(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;ILjava/lang/Class;I[Ljava/lang/invoke/MemberName;)I nothing in the JDK calls it
//j2go:unreachable java/lang/invoke/MethodHandleNatives.copyOutBootstrapArguments(Ljava/lang/Class;[III[Ljava/lang/Object;IZLjava/lang/Object;)V bootstrap arguments are always resolved beforehand
//j2go:unreachable java/lang/invoke/LambdaProxyClassArchive.* there is no class data archive
//j2go:unreachable java/lang/invoke/MethodHandle.* each signature-polymorphic call is linked on its own
//j2go:unreachable java/lang/invoke/VarHandle.* each signature-polymorphic call is linked on its own

var (
	memberNameClass = loader.ClassRef{Name: "java/lang/invoke/MemberName"}
	formEntry       = loader.FieldRef{Class: "java/lang/invoke/LambdaForm", Name: "vmentry"}
)

//j2go:native java/lang/invoke/MethodHandleNatives.objectFieldOffset(Ljava/lang/invoke/MemberName;)J
//j2go:native java/lang/invoke/MethodHandleNatives.staticFieldOffset(Ljava/lang/invoke/MemberName;)J
func fieldOffset(_ *rt.Thread, name *rt.Object) int64 { return int64(memberOf(name).field.Offset) }

//j2go:native java/lang/invoke/MethodHandleNatives.staticFieldBase(Ljava/lang/invoke/MemberName;)Ljava/lang/Object;
func staticFieldBase(_ *rt.Thread, name *rt.Object) *rt.Object {
	return memberOf(name).field.Class.StaticBase()
}

// memberInfo returns the index and the target that the JDK's assertions check.
//
//j2go:native java/lang/invoke/MethodHandleNatives.getMemberVMInfo(Ljava/lang/invoke/MemberName;)Ljava/lang/Object;
func memberInfo(t *rt.Thread, name *rt.Object) *rt.Object {
	index, target := int64(-1), name
	switch m, kind := memberOf(name), refKindOf(t, name); {
	case m.field != nil:
		index, target = int64(m.field.Offset), memberClass.Ref(t, name)
	case kind == classfile.RefInvokeVirtual || kind == classfile.RefInvokeInterface:
		index = int64(m.method.Index)
	}
	info := objectClass.Get(t).NewArray(t, 2)
	copy(rt.Elements[*rt.Object](info), []*rt.Object{loader.Box(t, abi.Long, rt.Long(index)), target})
	return info
}

// namedConstant leaves the name unset, which ends the list of constants that the JDK is to compare with its own.
//
//j2go:native java/lang/invoke/MethodHandleNatives.getNamedCon(I[Ljava/lang/Object;)I
func namedConstant(*rt.Thread, int32, *rt.Object) int32 { return 0 }

//j2go:native java/lang/invoke/MethodHandleNatives.setCallSiteTargetNormal(Ljava/lang/invoke/CallSite;Ljava/lang/invoke/MethodHandle;)V
//j2go:native java/lang/invoke/MethodHandleNatives.setCallSiteTargetVolatile(Ljava/lang/invoke/CallSite;Ljava/lang/invoke/MethodHandle;)V
func setCallSiteTarget(t *rt.Thread, site, target *rt.Object) {
	atomic.StorePointer(rt.At[unsafe.Pointer](site, callSiteTarget.Offset(t)), unsafe.Pointer(target))
}

//j2go:replace java/lang/invoke/MethodHandleNatives$CallSiteContext.make(Ljava/lang/invoke/CallSite;)Ljava/lang/invoke/MethodHandleNatives$CallSiteContext; no code depends on a call site's target, so there is nothing to clean
func noCallSiteContext(*rt.Thread, *rt.Object) *rt.Object { return nil }

//j2go:replace java/lang/invoke/LambdaForm.prepare()V forms are planned, not compiled to bytecode
//j2go:replace java/lang/invoke/MethodHandle.customize()V every handle has a plan of its own already
//j2go:replace java/lang/invoke/Invokers.checkCustomized(Ljava/lang/invoke/MethodHandle;)V every handle has a plan of its own already
func leaveAsItIs(*rt.Thread, *rt.Object) {}

//j2go:replace java/lang/invoke/LambdaForm.compileToBytecode()V forms are planned, not compiled to bytecode
func giveEntry(t *rt.Thread, form *rt.Object) {
	if formEntry.Ref(t, form) == nil {
		entry := memberNameClass.Get(t).New(t)
		rt.SetPeer(entry, &member{form: form})
		t.StoreFence()
		formEntry.SetRef(t, form, entry)
	}
}
