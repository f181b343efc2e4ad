package invoke

// This file ties each resolved java.lang.invoke.MemberName to a method or field.

import (
	"strings"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

// The bits of MemberName.flags above the modifiers.
const (
	isMethod = 1 << (16 + iota)
	isConstructor
	isField
	_
	callerSensitive
	trustedFinal

	refKindShift = 24
	refKindMask  = 15
)

var (
	memberClass = loader.FieldRef{Class: "java/lang/invoke/MemberName", Name: "clazz"}
	memberName  = loader.FieldRef{Class: "java/lang/invoke/MemberName", Name: "name"}
	memberType  = loader.FieldRef{Class: "java/lang/invoke/MemberName", Name: "type"}
	memberFlags = loader.FieldRef{Class: "java/lang/invoke/MemberName", Name: "flags"}

	parameterTypes = loader.FieldRef{Class: "java/lang/invoke/MethodType", Name: "ptypes"}
	returnType     = loader.FieldRef{Class: "java/lang/invoke/MethodType", Name: "rtype"}
)

// A member is the peer of a MemberName. One of its fields is set.
type member struct {
	method *loader.Method
	field  *loader.Field
	form   *rt.Object // the LambdaForm whose vmentry this is
}

func memberOf(name *rt.Object) *member { return rt.Peer[member](name) }

func refKindOf(t *rt.Thread, name *rt.Object) classfile.RefKind {
	return classfile.RefKind(memberFlags.Int(t, name) >> refKindShift & refKindMask)
}

// call calls exactly the method.
func (m *member) call(t *rt.Thread, args []rt.Value) rt.Value {
	if m.method.IsStatic() {
		m.method.Class.Initialize(t)
	} else {
		t.NonNull(args[0].Ref)
	}
	return m.method.Call(t, args...)
}

// link returns what the member does as a reference of a kind (JVMS 5.4.3.5).
func (m *member) link(kind classfile.RefKind) callable {
	method, field := m.method, m.field
	switch {
	case kind == classfile.RefGetField || kind == classfile.RefGetStatic:
		return m.get
	case field != nil:
		return m.put
	case isPolymorphic(method):
		return linkPrimitive(method.Name)
	case kind == classfile.RefInvokeVirtual || kind == classfile.RefInvokeInterface:
		return func(t *rt.Thread, args []rt.Value) rt.Value { return method.CallVirtual(t, args...) }
	}
	return m.call
}

func (m *member) holder(t *rt.Thread, args []rt.Value) *rt.Object {
	if m.field.IsStatic() {
		m.field.Class.Initialize(t)
		return nil
	}
	return t.NonNull(args[0].Ref)
}

func (m *member) get(t *rt.Thread, args []rt.Value) rt.Value {
	return m.field.Get(t, m.holder(t, args))
}

func (m *member) put(t *rt.Thread, args []rt.Value) rt.Value {
	m.field.Set(t, m.holder(t, args), args[len(args)-1])
	return rt.Value{}
}

func isPolymorphic(m *loader.Method) bool {
	return m.Flags.Has(classfile.Native) && m.Flags.Has(classfile.Varargs) && inInvokePackage(m.Class)
}

func inInvokePackage(c *loader.Class) bool {
	return c.Loader == loader.Boot() && strings.HasPrefix(c.Name, "java/lang/invoke/")
}

// bindMethod fills in a MemberName. named is the class in which m was looked up,
// and special tells that the call does not dispatch.
func bindMethod(t *rt.Thread, name *rt.Object, m *loader.Method, named *loader.Class, special bool) {
	flags, kind, class := int32(isMethod), classfile.RefInvokeVirtual, m.Class
	switch {
	case m.IsStatic():
		kind = classfile.RefInvokeStatic
	case m.Name == "<init>":
		flags, kind = isConstructor, classfile.RefInvokeSpecial
	case special || m.Flags.Has(classfile.Private|classfile.Final) || class.Flags.Has(classfile.Final):
		kind = classfile.RefInvokeSpecial
	case class.IsInterface() && named.IsInterface():
		kind = classfile.RefInvokeInterface
	case class.IsInterface():
		class = named // as HotSpot, which gives the method a slot in that class
	}
	// The helpers of forms are not caller-sensitive, and looking would read their class files.
	isHelper := inInvokePackage(m.Class) && !m.Class.Flags.Has(classfile.Public)
	if m.Class.IsJDK() && !isHelper && m.HasAnnotation(t, "Ljdk/internal/reflect/CallerSensitive;") {
		flags |= callerSensitive
	}
	bind(t, name, &member{method: m}, class, flags|int32(m.Flags), kind)
}

func bindField(t *rt.Thread, name *rt.Object, f *loader.Field, setter bool) {
	flags, kind := isField|int32(f.Flags), classfile.RefGetField
	if f.IsStatic() {
		kind = classfile.RefGetStatic
	}
	if setter {
		kind += classfile.RefPutField - classfile.RefGetField
	}
	if f.IsTrustedFinal(t) {
		flags |= trustedFinal
	}
	bind(t, name, &member{field: f}, f.Class, flags, kind)
}

func bind(t *rt.Thread, name *rt.Object, m *member, class *loader.Class, flags int32, kind classfile.RefKind) {
	rt.SetPeer(name, m)
	memberClass.SetRef(t, name, class.Mirror(t))
	memberFlags.SetInt(t, name, flags|int32(kind)<<refKindShift)
}

//j2go:native java/lang/invoke/MethodHandleNatives.init(Ljava/lang/invoke/MemberName;Ljava/lang/Object;)V
func initMember(t *rt.Thread, name, reflected *rt.Object) {
	if loader.ClassOf(t.NonNull(reflected)).Name == "java/lang/reflect/Field" {
		bindField(t, name, loader.FieldOfReflected(t, reflected), false)
	} else if m := loader.MethodOfReflected(t, reflected); !isPolymorphic(m) { // the JDK deals with those
		bindMethod(t, name, m, m.Class, false)
	}
}

//j2go:native java/lang/invoke/MethodHandleNatives.expand(Ljava/lang/invoke/MemberName;)V
func expandMember(t *rt.Thread, name *rt.Object) {
	var class *loader.Class
	var text string
	var desc *rt.Object
	switch m := memberOf(name); {
	case m == nil || m.form != nil:
		panic(t.Error("java/lang/InternalError", "nothing to expand"))
	case m.field != nil:
		class, text = m.field.Class, m.field.Name
		desc = class.Loader.TypeOf(t, m.field.Link(t).Desc).Mirror(t)
	default:
		class, text, desc = m.method.Class, m.method.Name, loader.NewStringMUTF8(t, m.method.Desc)
	}
	fill := func(field *loader.FieldRef, value *rt.Object) {
		if field.Ref(t, name) == nil {
			field.SetRef(t, name, value)
		}
	}
	fill(&memberClass, class.Mirror(t))
	fill(&memberName, class.Literal(t, text))
	fill(&memberType, desc)
}
