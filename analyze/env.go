package analyze

// The answers that lowering gets, and the record of what they depended on.

import (
	"errors"
	"slices"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/desugar"
	"j2go/jvm/link"
	"j2go/jvm/verify"
	"j2go/lower"
	"j2go/rt/natives/catalog"
)

// ErrRunTimeAccess is the failure of a reference whose fate only the running program knows:
// it may open a module, or define an absent class in one of its own packages.
// A method with such a reference is left to the interpreter.
var ErrRunTimeAccess = &classfile.Error{Class: classfile.LinkageError, Message: "decided at run time"}

// An Env is the lower.Env of one shard. It notes every class that an answer depends on.
// It is for one goroutine.
type Env struct {
	world    *World
	resolver link.Resolver
	facts    map[string]bool // by the key of a Dependency
	noted    map[*link.Class]bool
}

// NewEnv returns an Env that depends on nothing yet.
func (w *World) NewEnv() *Env {
	e := &Env{world: w, facts: map[string]bool{}, noted: map[*link.Class]bool{}}
	e.resolver = link.Resolver{World: e, Release: w.Set.JDK.Release}
	return e
}

// note records that an answer looked at c, and so at what c extends. The JDK's classes need
// no record, since the whole JDK is in every shard's key.
func (e *Env) note(c *link.Class) {
	if c == nil || c.Loader == nil || e.noted[c] {
		return
	}
	e.noted[c] = true
	if c.File != nil && c.Host == nil {
		e.facts[classKey+c.Name] = true
		if host := c.File.NestHost(); host != "" {
			e.facts[classKey+host] = true
		}
	}
	for _, other := range append([]*link.Class{c.Super, c.Host, c.Element}, c.Interfaces...) {
		e.note(other)
	}
}

// noteFailure records why a name does not load: its own file, or that of a supertype.
func (e *Env) noteFailure(name string) {
	if strings.HasPrefix(name, "[") {
		name = classfile.ClassOfDesc(strings.TrimLeft(name, "["))
	}
	if e.facts[classKey+name] {
		return
	}
	e.facts[classKey+name] = true
	if d, err := e.world.read(name); err == nil {
		for _, super := range append([]string{d.File.Super}, d.File.Interfaces...) {
			_, _ = e.Class(super) // only for the record
		}
	}
}

// Class returns the class that the application loader gives for a name.
func (e *Env) Class(name string) (*link.Class, error) {
	c, err := e.world.Class(name)
	if err != nil {
		e.noteFailure(name)
	}
	e.note(c)
	return c, err
}

// Load implements link.World.
func (e *Env) Load(from *link.Class, name string) (*link.Class, error) {
	if from.Loader == nil {
		c, err := e.world.Class(name)
		if err != nil || c.Loader != nil {
			return nil, notFound(name)
		}
		return c, nil
	}
	c, err := e.Class(name)
	var failure *classfile.Error
	if errors.As(err, &failure) && failure.Class == classfile.NoClassDefFoundError && e.hasPackage(classfile.PackageOf(failure.Message)) {
		return nil, ErrRunTimeAccess
	}
	return c, err
}

func (e *Env) hasPackage(pkg string) bool {
	e.facts[packageKey+pkg] = true
	return e.world.shardsOf("")[Group{Package: pkg}] != nil
}

// CheckModuleAccess implements link.World.
func (e *Env) CheckModuleAccess(from, to *link.Class) error {
	switch {
	case from.Loader == nil:
		return nil
	case to.Loader == nil && !e.world.exported(Module(to))[to.Package()] && !slices.Contains(e.world.Exports, to.Package()):
		return ErrRunTimeAccess
	}
	return nil
}

// exported returns the packages that a JDK module exports to all.
func (w *World) exported(module string) map[string]bool {
	return w.exports.once(module, func() map[string]bool {
		packages := map[string]bool{}
		for _, export := range w.Set.JDK.Module(module).Exports {
			packages[export.Package] = len(export.To) == 0
		}
		return packages
	})
}

// Locate implements link.World.
func (e *Env) Locate(a, b *link.Class) string {
	place := func(c *link.Class) string {
		if c.Loader == nil && !c.IsArray() {
			return "module " + Module(c) + " of loader 'bootstrap'"
		}
		return "unnamed module of loader 'app'"
	}
	nameA, nameB := classfile.BinaryName(a.Name), classfile.BinaryName(b.Name)
	if place(a) == place(b) {
		return nameA + " and " + nameB + " are in " + place(a)
	}
	return nameA + " is in " + place(a) + "; " + nameB + " is in " + place(b)
}

// ResolveClass implements lower.Env.
func (e *Env) ResolveClass(from *link.Class, name string) (*link.Class, error) {
	return e.resolver.ResolveClass(from, name)
}

// ResolveNew implements lower.Env.
func (e *Env) ResolveNew(from *link.Class, name string) (*link.Class, error) {
	return e.resolver.ResolveNew(from, name)
}

// ResolveField implements lower.Env.
func (e *Env) ResolveField(from *link.Method, ref classfile.MemberRef, static, write bool) (*link.Field, error) {
	return e.resolver.ResolveField(from, ref, static, write)
}

// ResolveMethod implements lower.Env.
func (e *Env) ResolveMethod(from *link.Class, ref classfile.MemberRef, invoke link.Invoke) (link.Call, error) {
	return e.resolver.ResolveMethod(from, ref, invoke)
}

// FindClass implements lower.Env.
func (e *Env) FindClass(from *link.Class, name string) *link.Class {
	c, _ := e.Load(from, name)
	return c
}

// Verify implements lower.Env. As on HotSpot, the JDK's own classes are trusted.
func (e *Env) Verify(c *link.Class) error {
	if c.Loader == nil || c.File == nil || c.Host != nil {
		return nil
	}
	for _, super := range slices.Backward(c.Supertypes()) {
		if super.Loader == nil {
			continue
		}
		o := e.world.verified(super)
		for _, key := range o.verifyLoads {
			e.facts[key] = true
		}
		if o.verifyErr != nil {
			return o.verifyErr
		}
	}
	return nil
}

func (w *World) verified(c *link.Class) *origin {
	o := originOf(c)
	o.verifyOnce.Do(func() {
		env := w.NewEnv()
		var failure *classfile.Error
		if errors.As(verify.Class(c, env), &failure) {
			o.verifyErr = failure
		}
		for key := range env.facts {
			o.verifyLoads = append(o.verifyLoads, key)
		}
	})
	return o
}

// Desugar implements lower.Env.
func (e *Env) Desugar(from *link.Method, pc int) (*link.Method, error) {
	target, ok := desugar.Site(from.Class.File, from.Index, pc)
	if !ok {
		return nil, nil
	}
	if target.Referent != nil {
		if _, err := e.ResolveMethod(from.Class, *target.Referent, target.Invoke); err != nil {
			return nil, err
		}
	}
	if c, err := e.Class(target.Class); err == nil {
		return c.Method(target.Name, target.Desc), nil
	}
	return nil, nil
}

// Binding implements lower.Env.
func (e *Env) Binding(m *link.Method) (lower.Binding, bool) {
	e.facts[nativesKey+m.Class.Name] = true
	entry, ok := e.world.Natives.Lookup(m.Class.Name, m.Name, m.Desc)
	if !ok || entry.Kind != catalog.Replace && !m.Flags.Has(classfile.Native) || entry.Symbol == "" {
		return lower.Binding{}, false
	}
	if entry.Kind == catalog.Empty {
		return lower.Binding{}, true
	}
	return lower.Binding{Symbol: entry.Symbol}, true
}

// Implementations implements lower.Env.
func (e *Env) Implementations(m *link.Method, limit int) []*link.Method {
	if m.Class.Loader != nil {
		e.facts[subtypesKey+m.Class.Name] = true
	}
	var found []*link.Method
	for _, name := range e.world.subtypes(m.Class) {
		c := e.FindClass(m.Class, name)
		if c == nil || !c.IsConcrete() || !c.IsSubtypeOf(m.Class) {
			continue
		}
		if selected, err := c.Select(m); err == nil && !slices.Contains(found, selected) {
			if len(found) == limit {
				return nil
			}
			found = append(found, selected)
		}
	}
	return found
}

// InJDK implements lower.Env.
func (e *Env) InJDK(c *link.Class) bool { return c.Loader == nil }

// PointerSize implements lower.Env.
func (e *Env) PointerSize() int { return e.world.PointerSize }
