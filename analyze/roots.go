package analyze

// Where the search starts, and what it assumes that reflection will use.

import (
	"slices"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt/natives/catalog"
)

// corePackages are the parts of the runtime whose calls into Java any program may make.
// Another part's calls count once compiled code calls that part.
var corePackages = []string{"j2go/rt", "j2go/rt/boot", "j2go/rt/heap", "j2go/rt/loader", "j2go/rt/trace", "j2go/rt/thread", "j2go/rt/gc", "j2go/rt/interp"}

type roots struct {
	modules     []string
	providers   map[string][]string // the implementations of each service
	upcalled    map[string]bool     // by Go package
	accessModes map[string]bool
	lookups     map[lookup]bool
}

func newRoots(w *World, modules []string) roots {
	r := roots{modules: modules, providers: map[string][]string{}, upcalled: map[string]bool{}, accessModes: map[string]bool{}, lookups: map[lookup]bool{}}
	for _, module := range modules {
		for _, provides := range w.Set.JDK.Module(module).Provides {
			r.providers[provides.Service] = append(r.providers[provides.Service], provides.With...)
		}
	}
	return r
}

// embedded returns a class of the JDK, or nil if this release or this binary lacks it.
func (t *tracer) embedded(name string) *link.Class {
	c, err := t.World.Class(name)
	if err != nil || !c.IsArray() && !slices.Contains(t.roots.modules, Module(c)) {
		return nil
	}
	return c
}

func (t *tracer) addRuntimeRoots() {
	reason := Reason{Root: "the runtime uses it"}
	for _, name := range []string{"java/lang/Object", "java/lang/String", "java/lang/Class"} {
		t.instantiate(t.embedded(name), reason)
	}
	t.addProxyCallees(reason)
	for _, pkg := range corePackages {
		t.addUpcalls(pkg, reason)
	}
}

// ThrowableConstructors holds the descriptors with which the runtime constructs a throwable.
var ThrowableConstructors = []string{"()V", "(Ljava/lang/String;)V"}

// addUpcalls adds the Java classes and methods that a package of the runtime uses.
func (t *tracer) addUpcalls(goPackage string, reason Reason) {
	if t.roots.upcalled[goPackage] {
		return
	}
	t.roots.upcalled[goPackage] = true
	for _, ref := range catalog.Classes {
		if c := t.usedBy(goPackage, ref.Package, ref.Name); c != nil {
			t.initialize(c, reason)
			t.instantiate(c, reason)
		}
	}
	for _, ref := range catalog.Throwables {
		if c := t.usedBy(goPackage, ref.Package, ref.Name); c != nil {
			t.instantiate(c, reason)
			for _, desc := range ThrowableConstructors {
				t.reach(c.Method("<init>", desc), reason)
			}
		}
	}
	for _, ref := range catalog.Fields {
		c := t.usedBy(goPackage, ref.Package, ref.Class)
		t.need(c, reason)
		if f := c.FindField(ref.Name, ""); f != nil && f.IsStatic() {
			t.initialize(f.Class, reason)
		}
	}
	for _, ref := range catalog.Methods {
		c := t.usedBy(goPackage, ref.Package, ref.Class)
		if c == nil {
			continue
		}
		m := c.FindMethod(ref.Name, ref.Desc)
		t.reach(m, reason)
		if m != nil && m.Name == "<init>" {
			t.instantiate(c, reason)
		} else {
			t.invoke(m, false, reason)
		}
	}
}

func (t *tracer) usedBy(goPackage, user, class string) *link.Class {
	if user != goPackage {
		return nil
	}
	return t.embedded(class)
}

// construct assumes that reflection makes an instance of a JDK class.
func (t *tracer) construct(name string, reason Reason) {
	c := t.embedded(name)
	if c == nil {
		return
	}
	t.initialize(c, reason)
	t.instantiate(c, reason)
	for _, m := range c.Methods {
		if m.Name == "<init>" || m.Name == "provider" && m.Flags.Has(classfile.Static) {
			t.reach(m, reason)
		}
	}
}

// addProviders assumes that code which names a service loads its providers.
func (t *tracer) addProviders(service *link.Class, reason Reason) {
	providers := t.roots.providers[service.Name]
	delete(t.roots.providers, service.Name)
	for _, name := range providers {
		t.construct(name, reason)
	}
}

// traceApplication traces from every method of the application, so that reflection never meets the interpreter there.
func (t *tracer) traceApplication() error {
	shards := t.World.Shards("")
	if err := t.fetch(shards); err != nil {
		return err
	}
	reason := Reason{Root: "it is part of the application"}
	var application []*link.Class
	for _, shard := range shards {
		s := t.shards[shard]
		for _, c := range s.summary.Unverified {
			t.Unverified[s.class(c)] = true
		}
		for _, own := range s.summary.Own {
			c := s.class(own)
			application = append(application, c)
			t.initialize(c, reason)
			t.instantiate(c, reason)
			for _, m := range c.Methods {
				t.reach(m, reason)
			}
		}
	}
	t.followHabits(application)
	if err := t.run(); err != nil {
		return err
	}
	t.addFamilies()
	return t.run()
}
