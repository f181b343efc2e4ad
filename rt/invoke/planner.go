package invoke

// This file flattens a method handle into a plan. What a handle is bound to never changes,
// so the planner reads it once, and expands in place the handles that it finds there.

import (
	"slices"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

// maxExpansions bounds a plan. A handle met after that many is called, through a plan of its own.
const maxExpansions = 32

var (
	handleForm    = loader.FieldRef{Class: "java/lang/invoke/MethodHandle", Name: "form"}
	formNames     = loader.FieldRef{Class: "java/lang/invoke/LambdaForm", Name: "names"}
	formArity     = loader.FieldRef{Class: "java/lang/invoke/LambdaForm", Name: "arity"}
	formResult    = loader.FieldRef{Class: "java/lang/invoke/LambdaForm", Name: "result"}
	nameClass     = loader.ClassRef{Name: "java/lang/invoke/LambdaForm$Name"}
	nameIndex     = loader.FieldRef{Class: "java/lang/invoke/LambdaForm$Name", Name: "index"}
	nameFunction  = loader.FieldRef{Class: "java/lang/invoke/LambdaForm$Name", Name: "function"}
	nameArguments = loader.FieldRef{Class: "java/lang/invoke/LambdaForm$Name", Name: "arguments"}

	functionMember = loader.FieldRef{Class: "java/lang/invoke/LambdaForm$NamedFunction", Name: "member"}
	functionHandle = loader.MethodRef{Class: "java/lang/invoke/LambdaForm$NamedFunction", Name: "resolvedHandle", Desc: "()Ljava/lang/invoke/MethodHandle;"}
	functionType   = loader.MethodRef{Class: "java/lang/invoke/LambdaForm$NamedFunction", Name: "methodType", Desc: "()Ljava/lang/invoke/MethodType;"}

	delegatingClass = loader.ClassRef{Name: "java/lang/invoke/DelegatingMethodHandle"}
	delegate        = loader.MethodRef{Class: "java/lang/invoke/DelegatingMethodHandle", Name: "getTarget", Desc: "()Ljava/lang/invoke/MethodHandle;"}
	directClass     = loader.ClassRef{Name: "java/lang/invoke/DirectMethodHandle"}
)

type planner struct {
	t          *rt.Thread
	arity      int
	steps      []step
	expansions int
}

// planHandle returns what a handle does to its arguments.
func planHandle(t *rt.Thread, handle *rt.Object, arity int) *plan {
	p := planner{t: t, arity: arity}
	return p.finish(p.handle(handle, p.parameters()))
}

// planForm returns what a LambdaForm does to its arguments.
func planForm(t *rt.Thread, form *rt.Object) callable {
	p := planner{t: t, arity: int(formArity.Int(t, form))}
	return p.finish(p.form(form, p.parameters())).call
}

func (p *planner) parameters() []operand {
	params := make([]operand, p.arity)
	for i := range params {
		params[i].index = i
	}
	return params
}

func (p *planner) finish(result operand) *plan {
	widest := 0
	for _, s := range p.steps {
		widest = max(widest, len(s.args))
	}
	forwards := len(p.steps) == 1 && p.steps[0].first == 0 && widest == p.arity && result.index == p.arity
	return &plan{steps: p.steps, result: result, size: p.arity + len(p.steps) + widest, forwards: forwards}
}

// emit adds a call and returns its result.
func (p *planner) emit(call callable, args ...operand) operand {
	s := step{call: call}
	s.setArguments(args)
	p.steps = append(p.steps, s)
	return operand{index: p.arity + len(p.steps) - 1}
}

// source returns the step whose result o is, or nil.
func (p *planner) source(o operand) *step {
	if o.index < p.arity {
		return nil
	}
	return &p.steps[o.index-p.arity]
}

func (p *planner) handle(handle *rt.Object, args []operand) operand {
	t := p.t
	for delegatingClass.Get(t).IsInstance(handle) {
		handle = delegate.CallVirtual(t, rt.Ref(handle)).Ref
	}
	if directClass.Get(t).IsInstance(handle) {
		return p.direct(handle, args)
	}
	args = slices.Insert(slices.Clip(args), 0, constantOperand(rt.Ref(handle)))
	if p.expansions++; p.expansions > maxExpansions {
		return p.emit(invokeBasic, args...)
	}
	return p.form(handleForm.Ref(t, handle), args)
}

func (p *planner) form(form *rt.Object, args []operand) operand {
	t := p.t
	names := rt.Elements[*rt.Object](formNames.Ref(t, form))
	values := append(make([]operand, 0, len(names)), args...)
	for len(values) < len(names) {
		rest := names[len(values):]
		if result, length := p.controlIdiom(rest, values); length > 0 {
			values = append(values[:len(values)+length-1], result)
			continue
		}
		values = append(values, p.apply(nameFunction.Ref(t, rest[0]), p.arguments(rest[0], values)))
	}
	if result := formResult.Int(t, form); result >= 0 {
		return values[result]
	}
	return constantOperand(rt.Value{})
}

// arguments returns the operands of a LambdaForm.Name, given those of the names before it.
func (p *planner) arguments(name *rt.Object, values []operand) []operand {
	t := p.t
	arguments := rt.Elements[*rt.Object](nameArguments.Ref(t, name))
	args := make([]operand, len(arguments))
	for i, argument := range arguments {
		if nameClass.Get(t).IsInstance(argument) {
			if index := int(nameIndex.Short(t, argument)); index < len(values) {
				args[i] = values[index]
			}
			continue
		}
		args[i] = constantOperand(rt.Ref(argument))
		params := parameterTypes.Ref(t, functionType.Call(t, rt.Ref(nameFunction.Ref(t, name))).Ref)
		if loader.FromMirror(rt.Elements[*rt.Object](params)[i]).IsPrimitive() {
			args[i].constant, _ = loader.Unbox(argument)
		}
	}
	return args
}

// helperOf returns the MemberName of a NamedFunction that is one of the JDK's helpers for forms, or else nil.
// The member of any other function need not be all that its handle does.
func helperOf(t *rt.Thread, function *rt.Object) *rt.Object {
	name := functionMember.Ref(t, function)
	if name == nil || memberOf(name) == nil || refKindOf(t, name) == classfile.RefNewInvokeSpecial ||
		!inInvokePackage(loader.FromMirror(memberClass.Ref(t, name))) {
		return nil
	}
	return name
}

func (p *planner) apply(function *rt.Object, args []operand) operand {
	if name := helperOf(p.t, function); name != nil {
		return p.member(name, args)
	}
	return p.handle(functionHandle.Call(p.t, rt.Ref(function)).Ref, args)
}

func (p *planner) member(name *rt.Object, args []operand) operand {
	m := memberOf(name)
	if result, ok := p.simplify(m, args); ok {
		return result
	}
	kind := refKindOf(p.t, name)
	result := p.emit(m.link(kind), args...)
	switch s, method := p.source(result), m.method; {
	case kind == classfile.RefGetField && m.field.Kind == abi.Ref && !m.field.Flags.Has(classfile.Volatile):
		s.action, s.offset = loadReference, m.field.Offset
	case (kind == classfile.RefInvokeSpecial || kind == classfile.RefInvokeStatic && method.Class.IsInitialized()) && !isPolymorphic(method):
		if f, adapter := method.Compiled(); f != nil {
			s.action, s.compiled, s.adapter = callInstance, f, adapter.Call
			if method.IsStatic() {
				s.action = callStatic
			}
		}
	}
	return result
}
