package invoke

// This file links the access modes of VarHandle.
//
// Each kind of VarHandle has a class with a static method for each mode. A call whose erased types
// are that method's goes straight to it, and makes no MethodType. The JDK links any other.

import (
	"sync/atomic"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

var (
	varHandleClass = loader.ClassRef{Name: "java/lang/invoke/VarHandle"}
	varHandleForm  = loader.FieldRef{Class: "java/lang/invoke/VarHandle", Name: "vform"}
	varHandleExact = loader.FieldRef{Class: "java/lang/invoke/VarHandle", Name: "exact"}
	implementation = loader.FieldRef{Class: "java/lang/invoke/VarForm", Name: "implClass"}
	lazyTarget     = loader.MethodRef{Class: "java/lang/invoke/LazyInitializingVarHandle", Name: "target", Desc: "()Ljava/lang/invoke/VarHandle;"}
	modeNamed      = loader.MethodRef{Class: "java/lang/invoke/VarHandle$AccessMode", Name: "valueFromMethodName", Desc: "(Ljava/lang/String;)Ljava/lang/invoke/VarHandle$AccessMode;"}
	modeType       = loader.MethodRef{Class: "java/lang/invoke/VarHandle", Name: "accessModeType", Desc: "(Ljava/lang/invoke/VarHandle$AccessMode;)Ljava/lang/invoke/MethodType;"}
	linkMethod     = loader.MethodRef{Class: "java/lang/invoke/MethodHandleNatives", Name: "linkMethod",
		Desc: "(Ljava/lang/Class;ILjava/lang/Class;Ljava/lang/String;Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/invoke/MemberName;"}
)

// An accessSite is a call of an access mode.
type accessSite struct {
	caller  *loader.Class
	ref     classfile.MemberRef
	routes  atomic.Pointer[route]
	matched atomic.Pointer[rt.Object] // the last handle found to have exactly the types of the call
	general atomic.Pointer[callable]
}

// A route is how an accessSite serves one kind of VarHandle. It refers only to
// the JDK's classes and the caller's, so it keeps none from unloading.
type route struct {
	class  *loader.Class
	form   *rt.Object
	method *loader.Method // nil if the JDK must adapt the call
	lazy   bool           // the handle initialises a class and then stands for another
	result *loader.Class  // to cast to, or nil
	next   *route
}

func linkAccess(caller *loader.Class, ref classfile.MemberRef) callable {
	return (&accessSite{caller: caller, ref: ref}).call
}

func (s *accessSite) call(t *rt.Thread, args []rt.Value) rt.Value {
	handle := t.NonNull(args[0].Ref)
	r := s.routeFor(t, handle)
	if r.method == nil || varHandleExact.Bool(t, handle) && !s.matchesExactly(t, handle) {
		return s.callGeneral(t, args)
	}
	if r.lazy {
		args = append(append(make([]rt.Value, 0, 6), lazyTarget.Call(t, args[0])), args[1:]...)
	}
	result := r.method.Call(t, args...)
	if r.result != nil {
		return check(t, r.result, result.Ref, &classCast, r.result.Mirror(t))
	}
	return result
}

func (s *accessSite) matchesExactly(t *rt.Thread, handle *rt.Object) bool {
	if s.matched.Load() != handle {
		mode := modeNamed.Call(t, rt.Ref(loader.Literal(t, s.ref.Name)))
		if modeType.Call(t, rt.Ref(handle), mode).Ref != methodType(t, s.caller, s.ref.Desc) {
			return false
		}
		s.matched.Store(handle)
	}
	return true
}

func (s *accessSite) routeFor(t *rt.Thread, handle *rt.Object) *route {
	class, form := loader.ClassOf(handle), varHandleForm.Ref(t, handle)
	const indirect = "java/lang/invoke/IndirectVarHandle"
	for r := s.routes.Load(); r != nil; r = r.next {
		if r.class == class && (r.form == form || r.form == nil) {
			return r
		}
	}
	r := &route{class: class, next: s.routes.Load(), lazy: class.Name == "java/lang/invoke/LazyInitializingVarHandle"}
	if class.Name != indirect { // each of those has a form of its own
		r.form = form
		r.method = s.findMode(t, loader.FromMirror(implementation.Ref(t, form)))
	}
	if result := classfile.Result(s.ref.Desc); classfile.IsReference(result) && result != objectDesc {
		r.result = s.caller.Loader.TypeOf(t, result)
	}
	s.routes.Store(r)
	return r
}

const objectDesc = "Ljava/lang/Object;"

func erase(desc string) string {
	if classfile.IsReference(desc) {
		return objectDesc
	}
	return desc
}

// findMode returns the method of class that has the call's name and erased types, or nil.
func (s *accessSite) findMode(t *rt.Thread, class *loader.Class) *loader.Method {
	params := "(Ljava/lang/invoke/VarHandle;"
	for param := range classfile.Params(s.ref.Desc) {
		params += erase(param)
	}
	params += ")"
	result := erase(classfile.Result(s.ref.Desc))
	class.Initialize(t)
	for ; class != varHandleClass.Get(t) && class != nil; class = class.Super {
		for _, m := range class.Methods(t) {
			if m.Name == s.ref.Name && m.IsStatic() && len(m.Desc) > len(params) && m.Desc[:len(params)] == params &&
				(m.Desc[len(params):] == result || result == "V") {
				return m
			}
		}
	}
	return nil
}

func (s *accessSite) callGeneral(t *rt.Thread, args []rt.Value) rt.Value {
	if s.general.Load() == nil {
		s.general.Store(new(s.linkGeneral(t)))
	}
	return (*s.general.Load())(t, rt.Borrow(args))
}

func (s *accessSite) linkGeneral(t *rt.Thread) callable {
	appendix := objectClass.Get(t).NewArray(t, 1)
	linker := memberOf(linkMethod.Call(t, rt.Ref(s.caller.Mirror(t)), rt.Int(int32(classfile.RefInvokeVirtual)), rt.Ref(varHandleClass.Mirror(t)),
		rt.Ref(loader.Literal(t, s.ref.Name)), rt.Ref(methodType(t, s.caller, s.ref.Desc)), rt.Ref(appendix)).Ref)
	call, descriptor := linker.call, rt.Ref(rt.Elements[*rt.Object](appendix)[0])
	if linker.form != nil {
		call = planForm(t, linker.form)
	}
	return func(t *rt.Thread, args []rt.Value) rt.Value {
		return call(t, rt.Borrow(append(append(make([]rt.Value, 0, 8), args...), descriptor)))
	}
}
