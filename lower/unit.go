// Package lower translates verified bytecode into optimised SSA (lower/ir).
//
// What it gives for a method depends only on the answers of its Env, and never on
// which methods it lowered before.
package lower

import (
	"fmt"

	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
	"j2go/lower/opt"
)

// A Unit lowers methods, and keeps what it learns about the methods that they call.
// It is not safe for concurrent use.
type Unit struct {
	env       Env
	classes   map[*link.Class]*classInfo
	templates map[*link.Method]*opt.Template
	leaves    map[*link.Method]bool
	targets   map[*link.Method][]*link.Method
}

// NewUnit returns a Unit that learns of classes from env.
func NewUnit(env Env) *Unit {
	return &Unit{
		env:       env,
		classes:   map[*link.Class]*classInfo{},
		templates: map[*link.Method]*opt.Template{},
		targets:   map[*link.Method][]*link.Method{},
		leaves:    map[*link.Method]bool{},
	}
}

// Lower returns the optimised body of a method. If it fails, the method must be left to the interpreter.
func (u *Unit) Lower(m *link.Method) (*ir.Func, error) {
	f, err := u.Build(m)
	if err != nil {
		return nil, err
	}
	opt.Optimize(f, u.Program())
	return f, nil
}

// Build returns the body of a method before any pass has run.
func (u *Unit) Build(m *link.Method) (*ir.Func, error) {
	if m.IsAbstract() {
		return nil, fmt.Errorf("%v is abstract", m)
	}
	if f := u.buildWithoutBytecode(m); f != nil {
		return f, nil
	}
	return u.build(m, m.Code())
}

// buildWithoutBytecode returns the body of a method whose bytecode is absent or must not be used, or else nil.
func (u *Unit) buildWithoutBytecode(m *link.Method) *ir.Func {
	if intrinsic := u.intrinsicOf(m); intrinsic != nil {
		e := u.newEmitter(m, ir.NativeBCI)
		e.leaveMethod(intrinsic(&e, e.f.Params))
		return e.f
	}
	binding, bound := u.env.Binding(m)
	err := u.env.Verify(m.Class)
	if err == nil && !bound {
		if !m.Flags.Has(cf.Native) {
			return nil
		}
		err = cf.Errorf("java/lang/UnsatisfiedLinkError", "'%s'", cf.SourceMethod(m.Class.Name, m.Name, m.Desc))
	}
	e := u.newEmitter(m, ir.NativeBCI)
	if e.fails(err) {
		return e.f
	}
	e.enterMethod()
	var result *ir.Value
	if binding.Symbol != "" {
		if call := e.emit(ir.CallGo, e.f.Result, binding.Symbol, e.f.Params...); call.Type != ir.Void {
			result = call
		}
	}
	e.leaveMethod(result)
	return e.f
}

// Program returns the view that lower/opt has of the unit.
func (u *Unit) Program() opt.Program { return program{u.env, u} }

type program struct {
	Env
	unit *Unit
}

// maxTemplateBytes is the most bytecode that could come out small enough to inline.
const maxTemplateBytes = 325

func (p program) Template(m *link.Method) *opt.Template {
	t, known := p.unit.templates[m]
	if known {
		return t
	}
	if f := p.unit.buildUnscopedAccess(m); f != nil {
		t = opt.NewTemplate(f, p)
		t.Eager = true
	} else if code := m.Code(); code == nil || len(code.Bytes) <= maxTemplateBytes && !p.hasAnnotation(m, "vm/annotation/DontInline") {
		if f, err := p.unit.Build(m); err == nil {
			if t = opt.NewTemplate(f, p); t != nil {
				t.Eager = p.hasAnnotation(m, "vm/annotation/ForceInline")
			}
		}
	}
	p.unit.templates[m] = t
	return t
}

// hasAnnotation reports whether a method of the JDK has an annotation from under jdk.internal.
func (p program) hasAnnotation(m *link.Method, name string) bool {
	return p.InJDK(m.Class) && m.Class.File.HasAnnotation(m.Attributes, "Ljdk/internal/"+name+";")
}

func (p program) IsCallerSensitive(m *link.Method) bool {
	return p.hasAnnotation(m, "reflect/CallerSensitive")
}

func (p program) IsLeaf(m *link.Method) bool {
	leaf, known := p.unit.leaves[m]
	if known {
		return leaf
	}
	leaf = true
	if code := m.Code(); code != nil {
		for in := range code.Instructions() {
			leaf = leaf && !in.Op.IsInvoke()
		}
	}
	p.unit.leaves[m] = leaf
	return leaf
}

// maxTargets is the most implementations of a method that are worth knowing.
const maxTargets = 4

func (p program) Targets(m *link.Method) []*link.Method {
	targets, known := p.unit.targets[m]
	// Object's methods have many overriders, and listing every class to learn so is slow.
	if !known && m.Class.Super != nil {
		targets = p.Implementations(m, maxTargets)
		p.unit.targets[m] = targets
	}
	return targets
}

func (p program) InitialValue(field *link.Field) *ir.Value { return p.unit.initialValue(field) }

func (p program) NeedsInit(c *link.Class) bool { return p.unit.classInfo(c).needsInit }

func (p program) RunsInitialized(m *link.Method, c *link.Class) bool {
	return p.unit.runsInitialized(m, c)
}
