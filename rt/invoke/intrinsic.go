package invoke

// This file plans direct method handles, and the helpers of LambdaForms that have a shorter way than a call.

import (
	"strings"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

var (
	directMember      = loader.FieldRef{Class: "java/lang/invoke/DirectMethodHandle", Name: "member"}
	checkReceiver     = loader.MethodRef{Class: "java/lang/invoke/DirectMethodHandle", Name: "checkReceiver", Desc: "(Ljava/lang/Object;)Ljava/lang/Object;"}
	specialCaller     = loader.FieldRef{Class: "java/lang/invoke/DirectMethodHandle$Special", Name: "caller"}
	interfaceReceiver = loader.FieldRef{Class: "java/lang/invoke/DirectMethodHandle$Interface", Name: "refc"}
	constructedClass  = loader.FieldRef{Class: "java/lang/invoke/DirectMethodHandle$Constructor", Name: "instanceClass"}
	allocateInstance  = loader.MethodRef{Class: "java/lang/invoke/DirectMethodHandle", Name: "allocateInstance", Desc: "(Ljava/lang/Object;)Ljava/lang/Object;"}
	newArray          = loader.MethodRef{Class: "java/lang/reflect/Array", Name: "newInstance", Desc: "(Ljava/lang/Class;I)Ljava/lang/Object;"}
	classCast         = loader.MethodRef{Class: "java/lang/Class", Name: "cast", Desc: "(Ljava/lang/Object;)Ljava/lang/Object;"}
)

func (p *planner) direct(handle *rt.Object, args []operand) operand {
	t := p.t
	name := directMember.Ref(t, handle)
	switch loader.ClassOf(handle).Name {
	case "java/lang/invoke/DirectMethodHandle$Constructor":
		instance := p.emit(allocator(handle, loader.FromMirror(constructedClass.Ref(t, handle))))
		p.emit(memberOf(name).call, append([]operand{instance}, args...)...)
		return instance
	case "java/lang/invoke/DirectMethodHandle$Special":
		if caller := loader.FromMirror(specialCaller.Ref(t, handle)); caller.IsInterface() {
			p.emit(checker(caller, &checkReceiver, handle), args[0])
		}
	case "java/lang/invoke/DirectMethodHandle$Interface":
		p.emit(checker(loader.FromMirror(interfaceReceiver.Ref(t, handle)), &checkReceiver, handle), args[0])
	}
	return p.member(name, args)
}

func allocator(handle *rt.Object, class *loader.Class) callable {
	if class.Flags.Has(classfile.Abstract) { // the JDK knows what to throw
		return func(t *rt.Thread, _ []rt.Value) rt.Value { return allocateInstance.Call(t, rt.Ref(handle)) }
	}
	return func(t *rt.Thread, _ []rt.Value) rt.Value { return rt.Ref(class.New(t)) }
}

// checker returns its argument if that is null or of a class. Otherwise it has a method of owner throw.
func checker(class *loader.Class, complain *loader.MethodRef, owner *rt.Object) callable {
	return func(t *rt.Thread, args []rt.Value) rt.Value { return check(t, class, args[0].Ref, complain, owner) }
}

func check(t *rt.Thread, class *loader.Class, o *rt.Object, complain *loader.MethodRef, owner *rt.Object) rt.Value {
	if o == nil || class.IsInstance(o) {
		return rt.Ref(o)
	}
	return complain.CallVirtual(t, rt.Ref(owner), rt.Ref(o))
}

func (p *planner) cast(mirror *rt.Object, o operand) operand {
	class := loader.FromMirror(mirror)
	if s := p.source(o); s != nil && s.class != nil && s.class.IsSubtypeOf(class) || class.IsInstance(o.object()) {
		return o
	}
	o = p.emit(checker(class, &classCast, mirror), o)
	s := p.source(o)
	s.action, s.target, s.class = castObject, class, class
	return o
}

// simplify plans a use of a member without calling it, if it can.
func (p *planner) simplify(m *member, args []operand) (result operand, ok bool) {
	t := p.t
	if f := m.field; f != nil {
		if inInvokePackage(f.Class) && f.Flags.Has(classfile.Final) && !f.IsStatic() && len(args) == 1 && args[0].object() != nil {
			return constantOperand(f.Get(t, args[0].object())), true // what a handle is bound to
		}
		return operand{}, false
	}
	switch name := m.method.Name; {
	case m.method == classCast.Get(t) && args[0].object() != nil:
		return p.cast(args[0].object(), args[1]), true
	case m.method == newArray.Get(t) && args[0].object() != nil && args[1].index == isConstant:
		if element := loader.FromMirror(args[0].object()); !element.IsPrimitive() {
			return p.collect(element, args[1].constant.Int()), true
		}
	case !inInvokePackage(m.method.Class):
	case len(name) == len("getElementL") && strings.HasPrefix(name[1:], "etElement"):
		return p.accessElement(m, abi.Kind(name[len(name)-1]), args), true
	case name == "checkExactType":
		return p.emit(func(t *rt.Thread, args []rt.Value) rt.Value {
			if handle := args[0].Ref; handle != nil && handleType.Ref(t, handle) == args[1].Ref {
				return rt.Value{}
			}
			return m.call(t, args)
		}, args...), true
	case name == "invokeBasic" && args[0].object() != nil:
		return p.handle(args[0].object(), args[1:]), true
	case name == "profileBoolean" || strings.HasPrefix(name, "identity_") && len(args) == 1:
		return args[0], true
	case name == "checkCustomized" || name == "identity_V" || strings.HasPrefix(name, "zero_"):
		return constantOperand(rt.Value{}), true
	}
	return operand{}, false
}
