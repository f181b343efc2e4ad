package reflect

// This file is the short way that compiled code takes for Method.invoke (lower/opt/reflection.go).
// It only repeats calls that the JDK's own code has allowed, and leaves every error to that code.

import (
	"sync/atomic"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

var accessOverridden = loader.FieldRef{Class: "java/lang/reflect/AccessibleObject", Name: "override"}

// A warmMethod is the peer of a java.lang.reflect.Method that has been invoked.
type warmMethod struct {
	*loader.Method
	parameters []warmParameter
	isStatic   bool
	override   uintptr // the offset of the flag that setAccessible sets
	// caller is the latest class to pass the access check. It is compiled, so it is never unloaded.
	caller atomic.Pointer[rt.Object]
}

// A warmParameter knows the class of the arguments that need no test or conversion.
type warmParameter struct {
	*loader.Class
	exact abi.Word
	kind  abi.Kind
}

func newWarmMethod(t *rt.Thread, m *loader.Method) *warmMethod {
	w := &warmMethod{Method: m, isStatic: m.IsStatic(), override: accessOverridden.Offset(t)}
	for _, class := range m.ParamTypes(t) {
		exact := class.Word
		if class.IsPrimitive() {
			exact = loader.Box(t, class.Kind, rt.Value{}).Class
		}
		w.parameters = append(w.parameters, warmParameter{class, exact, class.Kind})
	}
	return w
}

func (p *warmParameter) isExact(argument *rt.Object) bool {
	return argument != nil && argument.Class == p.exact
}

func (w *warmMethod) isOverridden(method *rt.Object) bool { return *rt.At[bool](method, w.override) }

// NoteColdCall follows a call of Method.invoke that has returned.
func NoteColdCall(t *rt.Thread, caller, method *rt.Object) {
	w := rt.Peer[warmMethod](method)
	if w == nil {
		m := loader.MethodOfReflected(t, method)
		if !m.Class.IsInitialized() { // other threads must still wait for it
			return
		}
		w = newWarmMethod(t, m)
		t.StoreFence()
		rt.SetPeer(method, w)
	}
	// Access to a protected method depends on the receiver too.
	if !w.isOverridden(method) && !w.Flags.Has(classfile.Protected) {
		w.caller.Store(caller)
	}
}

// unspread returns the arguments that a count and its references stand for.
func unspread(count int32, references *[abi.MaxSpreadArguments]*rt.Object) []*rt.Object {
	if count == abi.UnspreadArguments {
		return elementsOrNone(references[0])
	}
	return references[:count]
}

// AcceptsWarmCall returns 1 if a call is sure to reach its target, and 0 if not.
func AcceptsWarmCall(_ *rt.Thread, caller, method, receiver *rt.Object, count int32, a, b, c *rt.Object) int32 {
	w := rt.Peer[warmMethod](method)
	if w == nil || w.caller.Load() != caller && !w.isOverridden(method) {
		return 0
	}
	if !w.isStatic && (receiver == nil || receiver.Class != w.Class.Word && !w.Class.IsInstance(receiver)) {
		return 0
	}
	arguments := unspread(count, &[...]*rt.Object{a, b, c})
	if len(arguments) != len(w.parameters) {
		return 0
	}
	for i, argument := range arguments {
		if p := &w.parameters[i]; !p.isExact(argument) {
			if _, ok := convert(argument, p.Class); !ok {
				return 0
			}
		}
	}
	return 1
}

// MakeWarmCall makes a call that AcceptsWarmCall has accepted.
func MakeWarmCall(t *rt.Thread, method, receiver *rt.Object, count int32, a, b, c *rt.Object) *rt.Object {
	w := rt.Peer[warmMethod](method)
	values := make([]rt.Value, 0, abi.MaxSpreadArguments+1)
	if !w.isStatic {
		values = append(values, rt.Ref(receiver))
	}
	for i, argument := range unspread(count, &[...]*rt.Object{a, b, c}) {
		switch p := &w.parameters[i]; {
		case !p.isExact(argument): // checked again, since another thread can change the array
			values = append(values, convertOrRefuse(t, argument, p.Class, refuseAsNative))
		case p.kind == abi.Ref:
			values = append(values, rt.Ref(argument))
		default:
			values = append(values, loader.Load(argument, abi.HeaderSize, p.kind))
		}
	}
	return callWrappingFailure(t, w.Method, values)
}
