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
		mirror := args[0].object()
		return p.emit(checker(loader.FromMirror(mirror), &classCast, mirror), args[1]), true
	case m.method == newArray.Get(t) && args[0].object() != nil && !loader.FromMirror(args[0].object()).IsPrimitive():
		element := loader.FromMirror(args[0].object())
		return p.emit(func(t *rt.Thread, args []rt.Value) rt.Value { return rt.Ref(element.NewArray(t, args[0].Int())) }, args[1]), true
	case !inInvokePackage(m.method.Class):
	case name == "getElementL" || name == "setElementL":
		return p.emit(elementAccessor(m), args...), true
	case name == "checkExactType":
		return p.emit(func(t *rt.Thread, args []rt.Value) rt.Value {
			if handle := args[0].Ref; handle != nil && handleType.Ref(t, handle) == args[1].Ref {
				return rt.Value{}
			}
			return m.call(t, args)
		}, args...), true
	case name == "invokeBasic" && args[0].object() != nil:
		return p.handle(args[0].object(), args[1:]), true
	case name == "selectAlternative":
		return p.emit(selectAlternative, args...), true
	case name == "profileBoolean" || strings.HasPrefix(name, "identity_") && len(args) == 1:
		return args[0], true
	case name == "checkCustomized" || name == "identity_V" || strings.HasPrefix(name, "zero_"):
		return constantOperand(rt.Value{}), true
	}
	return operand{}, false
}

// elementAccessor is the getter or setter of Object[], which spreading and collecting use. It leaves failures to m.
func elementAccessor(m *member) callable {
	return func(t *rt.Thread, args []rt.Value) rt.Value {
		array, i := args[0].Ref, args[1].Int()
		switch {
		case array == nil || uint32(i) >= uint32(rt.Length(array)):
		case len(args) == 2:
			return rt.Ref(rt.Elements[*rt.Object](array)[i])
		case array.Class == abi.ObjectArrayWord:
			rt.Elements[*rt.Object](array)[i] = args[2].Ref
			return rt.Value{}
		}
		return m.call(t, args)
	}
}

func selectAlternative(_ *rt.Thread, args []rt.Value) rt.Value {
	if args[0].Bool() {
		return args[1]
	}
	return args[2]
}

// exceptionIdiom plans the three names by which a form catches exceptions, if they come next. The first boxes
// the arguments, the second calls a helper with them and some handles, and the third unboxes the result.
func (p *planner) exceptionIdiom(names []*rt.Object, values []operand) (result operand, ok bool) {
	if len(names) < 3 {
		return operand{}, false
	}
	helper := helperOf(p.t, nameFunction.Ref(p.t, names[1]))
	if helper == nil || memberOf(helper).method == nil {
		return operand{}, false
	}
	var call callable
	switch m := memberOf(helper).method; {
	case m.Class.Name != "java/lang/invoke/MethodHandleImpl":
		return operand{}, false
	case m.Name == "guardWithCatch":
		call = guardWithCatch
	case m.Name == "tryFinally":
		call = tryFinally
	default:
		return operand{}, false
	}
	handles := p.arguments(names[1], values)
	return p.emit(call, append(handles[:len(handles)-1], p.arguments(names[0], values)[1:]...)...), true
}

// guardWithCatch takes a target, a class of exception, a handler, and the target's arguments.
func guardWithCatch(t *rt.Thread, args []rt.Value) (result rt.Value) {
	thrown := rt.Try(t, func() { result = invokeHandle(t, args[0].Ref, args[3:]) })
	switch {
	case thrown == nil:
		return result
	case !loader.FromMirror(args[1].Ref).IsInstance(thrown):
		panic(thrown)
	}
	return invokeHandle(t, args[2].Ref, append([]rt.Value{rt.Ref(thrown)}, args[3:]...))
}

// tryFinally takes a target, a cleanup, and the target's arguments.
func tryFinally(t *rt.Thread, args []rt.Value) (result rt.Value) {
	target, cleanup, rest := args[0].Ref, args[1].Ref, args[2:]
	thrown := rt.Try(t, func() { result = invokeHandle(t, target, rest) })
	outcome := append(make([]rt.Value, 0, 8), rt.Ref(thrown))
	if int(rt.Length(parameterTypes.Ref(t, handleType.Ref(t, cleanup)))) > 1+len(rest) { // the target is not void
		outcome = append(outcome, result)
	}
	result = invokeHandle(t, cleanup, append(outcome, rest...))
	if thrown != nil {
		panic(thrown)
	}
	return result
}
