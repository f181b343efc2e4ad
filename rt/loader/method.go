package loader

// This file defines Method, and binds it to compiled code, a Go function or the interpreter.

import (
	"slices"
	"strings"
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
	"j2go/rt/program"
)

// A Method is a method of a loaded class.
type Method struct {
	Class      *Class
	Name, Desc string
	Flags      classfile.Flags
	Result     abi.Kind
	Params     []abi.Kind // the receiver first, if there is one
	Index      int        // in the class file

	// Interp belongs to rt/interp.
	Interp unsafe.Pointer

	slot  int // in the vtable, or link.NoSlot
	body  atomic.Pointer[body]
	types atomic.Pointer[[]*Class]
	route atomic.Pointer[route]
}

// A body is what runs for a method. If it has neither function, the interpreter does.
type body struct {
	native   func(t *rt.Thread, args []rt.Value) rt.Value
	compiled rt.Func
	adapter  *rt.Adapter // calls compiled
}

var interpretedBody body

// erase fills in the kinds of m's descriptor. It appends Params to a buffer, and returns that.
func (m *Method) erase(buffer []abi.Kind) []abi.Kind {
	start := len(buffer)
	if !m.IsStatic() {
		buffer = append(buffer, abi.Ref)
	}
	end := len("()")
	for param := range classfile.Params(m.Desc) {
		buffer = append(buffer, abi.KindOf(param))
		end += len(param)
	}
	m.Params, m.Result = slices.Clip(buffer[start:]), abi.KindOf(m.Desc[end:])
	return buffer
}

// IsStatic reports whether m has no receiver.
func (m *Method) IsStatic() bool { return m.Flags.Has(classfile.Static) }

// Link returns the jvm/link form of m.
func (m *Method) Link(t *rt.Thread) *link.Method { return m.Class.Link(t).Methods[m.Index] }

// ParamTypes returns the classes of m's parameters, without the receiver.
func (m *Method) ParamTypes(t *rt.Thread) []*Class {
	if types := m.types.Load(); types != nil {
		return *types
	}
	types := make([]*Class, 0, len(m.Params))
	for param := range classfile.Params(m.Desc) {
		types = append(types, m.Class.Loader.TypeOf(t, param))
	}
	m.types.Store(&types)
	return types
}

// HasAnnotation reports whether m has a run-time annotation of the type with that descriptor.
func (m *Method) HasAnnotation(t *rt.Thread, desc string) bool {
	return m.Class.File(t).HasAnnotation(m.Link(t).Attributes, desc)
}

// String returns the form java/lang/String.length()I.
func (m *Method) String() string { return m.Class.Name + "." + m.Name + m.Desc }

// IsInterpreted reports whether calling m runs its bytecode in the interpreter.
func (m *Method) IsInterpreted(*rt.Thread) bool { return m.bound() == &interpretedBody }

// Compiled returns m's compiled function and the adapter that calls it, or nil.
// It lets a caller that keeps them skip the steps of Call.
func (m *Method) Compiled() (rt.Func, *rt.Adapter) { return m.bound().compiled, m.bound().adapter }

// Call runs exactly m. It does not initialise the class, and does not keep args.
func (m *Method) Call(t *rt.Thread, args ...rt.Value) rt.Value {
	b := m.bound()
	switch {
	case b.compiled != nil:
		return b.adapter.Call(t, b.compiled, rt.Borrow(args))
	case b.native != nil:
		return b.native(t, rt.Borrow(args))
	}
	return config.Interpret(t, m, rt.Borrow(args))
}

// Original returns a new copy of a replaced method, which runs the bytecode.
func (m *Method) Original() *Method {
	original := &Method{Class: m.Class, Name: m.Name, Desc: m.Desc, Flags: m.Flags, Result: m.Result, Params: m.Params, Index: m.Index, slot: m.slot}
	original.body.Store(&interpretedBody)
	return original
}

// New makes an instance of m's class and runs the constructor m on it.
func (m *Method) New(t *rt.Thread, args ...rt.Value) *rt.Object {
	o := m.Class.New(t)
	m.Call(t, append(append(make([]rt.Value, 0, 8), rt.Ref(o)), args...)...)
	return o
}

func (m *Method) bound() *body {
	if b := m.body.Load(); b != nil {
		return b
	}
	return m.bind()
}

func (m *Method) bind() *body {
	b := m.findBody()
	m.body.Store(b)
	return b
}

func (m *Method) findBody() *body {
	if m.Class.precompiled && !mustInterpret(m.Class.Name, m.Name, m.Desc) {
		if id, signature := m.Class.record().Method(m.Index); id != program.NoFunc {
			return &body{compiled: config.Program.Func(id), adapter: config.Program.Adapters[signature]}
		}
	}
	isNative := m.Flags.Has(classfile.Native)
	if m.Class.origin == fromJDK || isNative && m.Class.origin == fromApplication {
		if binding := findBinding(m.String()); binding != nil && (isNative || binding.Replaces) {
			return &body{native: binding.Call}
		}
	}
	switch {
	case isNative:
		return &body{native: m.throwUnsatisfied}
	case m.Flags.Has(classfile.Abstract):
		return &body{native: m.throwAbstract}
	}
	return &interpretedBody
}

func findBinding(name string) *rt.Binding {
	for _, table := range config.Bindings {
		i, found := slices.BinarySearchFunc(table, name, func(b rt.Binding, name string) int { return strings.Compare(b.Name, name) })
		if found {
			return &table[i]
		}
	}
	return nil
}

func (m *Method) quoted() string {
	return "'" + classfile.SourceMethod(m.Class.Name, m.Name, m.Desc) + "'"
}

func (m *Method) throwUnsatisfied(t *rt.Thread, _ []rt.Value) rt.Value {
	message := m.quoted()
	if config.Unbound != nil && m.Class.origin == fromJDK {
		if reason := config.Unbound(m.Class.Name, m.Name, m.Desc); reason != "" {
			message += ": " + reason
		}
	}
	panic(NewError(t, "java/lang/UnsatisfiedLinkError", message))
}

func (m *Method) throwAbstract(t *rt.Thread, _ []rt.Value) rt.Value {
	panic(NewError(t, classfile.AbstractMethodError, m.quoted()))
}
