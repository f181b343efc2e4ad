package invoke

// This file resolves a MemberName that gives a class, a name and a type (JVMS 5.4.3.2 to 5.4.3.4).

import (
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

//j2go:native java/lang/invoke/MethodHandleNatives.resolve(Ljava/lang/invoke/MemberName;Ljava/lang/Class;IZ)Ljava/lang/invoke/MemberName;
func resolveMember(t *rt.Thread, name, callerMirror *rt.Object, _ int32, speculative bool) *rt.Object {
	r := request{
		named: loader.FromMirror(memberClass.Ref(t, name)),
		name:  loader.ModifiedUTF8(memberName.Ref(t, name)),
		desc:  descriptorOf(t, memberType.Ref(t, name)),
		kind:  refKindOf(t, name),
	}
	if callerMirror != nil {
		r.caller = loader.FromMirror(callerMirror)
	}
	var failure *classfile.Error
	if memberFlags.Int(t, name)&isField != 0 {
		failure = r.resolveField(t, name)
	} else {
		failure = r.resolveMethod(t, name)
	}
	switch {
	case failure == nil:
		return name
	case speculative:
		return nil
	}
	panic(loader.Throwable(t, failure))
}

// descriptorOf returns the descriptor of a MemberName's type: a MethodType, a Class or a String.
func descriptorOf(t *rt.Thread, o *rt.Object) string {
	switch loader.ClassOf(t.NonNull(o)).Name {
	case "java/lang/Class":
		return loader.FromMirror(o).Descriptor()
	case "java/lang/String":
		return loader.ModifiedUTF8(o)
	}
	var params []string
	for _, param := range rt.Elements[*rt.Object](parameterTypes.Ref(t, o)) {
		params = append(params, loader.FromMirror(param).Descriptor())
	}
	return classfile.MethodDesc(params, loader.FromMirror(returnType.Ref(t, o)).Descriptor())
}

// A request is an unresolved MemberName. It looks in the named class first, as that needs no class file.
type request struct {
	named, caller *loader.Class // the caller is nil if it is trusted
	name, desc    string
	kind          classfile.RefKind
}

// resolveField checks no access: MethodHandles.Lookup does.
func (r *request) resolveField(t *rt.Thread, name *rt.Object) *classfile.Error {
	var f *loader.Field
	if !r.named.IsPrimitive() {
		if f = r.named.Field(t, r.name); f == nil || f.Desc != r.desc {
			f = nil
			if found := r.named.Link(t).FindField(r.name, r.desc); found != nil {
				f = loader.FieldOfLink(t, found)
			}
		}
	}
	if f == nil {
		return &classfile.Error{Class: classfile.NoSuchFieldError, Message: r.name}
	}
	bindField(t, name, f, r.kind >= classfile.RefPutField)
	return nil
}

func (r *request) resolveMethod(t *rt.Thread, name *rt.Object) *classfile.Error {
	m := r.findMethod(t, r.named)
	if m != nil && r.kind == classfile.RefInvokeSpecial && r.name != "<init>" &&
		r.caller != nil && r.caller != r.named && !r.named.IsInterface() && r.caller.IsSubtypeOf(r.named) {
		m = r.findMethod(t, r.caller.Super) // JVMS 6.5, invokespecial
	}
	failure := func(class, problem string) *classfile.Error {
		return &classfile.Error{Class: class, Message: problem + "'" + classfile.SourceMethod(r.named.Name, r.name, r.desc) + "'"}
	}
	switch static := r.kind == classfile.RefInvokeStatic; {
	case r.kind == classfile.RefInvokeVirtual && r.named.IsInterface():
		return classfile.Errorf(classfile.IncompatibleClassChangeError, "Found interface %s, but class was expected", r.named.JavaName())
	case r.kind == classfile.RefInvokeInterface && !r.named.IsInterface():
		return classfile.Errorf(classfile.IncompatibleClassChangeError, "Found class %s, but interface was expected", r.named.JavaName())
	case m == nil || r.name == "<init>" && m.Class != r.named || isPolymorphic(m) && linkPrimitive(r.name) == nil:
		return failure(classfile.NoSuchMethodError, "")
	case !r.canAccess(t, m):
		return failure(classfile.IllegalAccessError, "class "+r.caller.JavaName()+" tried to access method ")
	case static && !m.IsStatic():
		return failure(classfile.IncompatibleClassChangeError, "Expected static method ")
	case !static && m.IsStatic():
		return failure(classfile.IncompatibleClassChangeError, "Expecting non-static method ")
	case r.kind == classfile.RefInvokeSpecial && m.Flags.Has(classfile.Abstract):
		return failure(classfile.AbstractMethodError, "")
	}
	m.Class.Verify(t)
	bindMethod(t, name, m, r.named, r.kind == classfile.RefInvokeSpecial)
	return nil
}

func (r *request) findMethod(t *rt.Thread, class *loader.Class) *loader.Method {
	if class.IsPrimitive() {
		return nil
	}
	if m := class.Method(t, r.name, r.desc); m != nil {
		return m
	}
	if found := class.Link(t).FindMethod(r.name, r.desc); found != nil {
		return loader.MethodOfLink(t, found)
	}
	return nil
}

func (r *request) canAccess(t *rt.Thread, m *loader.Method) bool {
	if r.caller == nil || r.caller == m.Class || m.Flags.Has(classfile.Public) || r.named.IsArray() && m.Name == "clone" {
		return true
	}
	return loader.Resolver(t).CanAccessMember(r.caller.Link(t), r.named.Link(t), m.Class.Link(t), m.Flags)
}
