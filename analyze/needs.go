package analyze

// What a program needs of the JDK's class files. This search reads bytecode, since any method may be interpreted.

import (
	"maps"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt/natives/catalog"
)

// NeededClasses returns the classes that the program can load, reflection apart.
func (r *Reach) NeededClasses(modules []string) ClassSet {
	t := r.World.newSearch(modules, nil).newTracer(func(c *link.Class) bool { return !r.plain || !inOutskirts(c) })
	reason := Reason{Root: "it may run"}
	t.addRuntimeRoots()
	for c := range r.Classes {
		t.need(c, reason)
	}
	for c := range r.Instantiated {
		t.instantiate(c, reason)
	}
	for m := range r.Funcs {
		t.reach(m, reason)
	}
	for _, module := range modules {
		for _, name := range r.World.Set.JDK.Classes(module) {
			if isLoadedByName(name, module) || !r.plain && isProtocolHandler(name) {
				t.construct(name, reason)
			}
		}
	}
	env := r.World.NewEnv()
	for i := 0; i < len(t.queue); i++ {
		t.scan(env, t.queue[i].method, reason)
	}
	needed := maps.Clone(startUpClasses())
	for c := range t.Classes {
		for _, name := range relatives(c) {
			if relative := t.embedded(name); relative != nil && t.isBuilt(relative) {
				for _, super := range relative.Supertypes() {
					needed[super.Name] = true
				}
			}
		}
	}
	if r.Essential == nil {
		r.World.completePackages(needed, modules)
	}
	return needed
}

// completePackages adds the other classes of each package in a set. Most that the JDK reaches by
// reflection lies beside what it reaches by bytecode, and only a small program gains much by leaving it out.
func (w *World) completePackages(classes ClassSet, modules []string) {
	packages := map[string]bool{}
	for name := range classes {
		packages[classfile.PackageOf(name)] = true
	}
	for _, module := range modules {
		for _, name := range w.Set.JDK.Classes(module) {
			if module != "jdk.localedata" && packages[classfile.PackageOf(name)] {
				classes[name] = true
			}
		}
	}
}

func isProtocolHandler(class string) bool {
	return strings.HasPrefix(class, "sun/net/www/protocol/") && strings.HasSuffix(class, "/Handler")
}

// relatives names c and the classes that looking at it loads. Access checks and getSimpleName load
// those that enclose it. The JDK's own reflection, as in ServiceLoader, loads those in its members' signatures.
func relatives(c *link.Class) (names []string) {
	for name := c.Name; name != ""; name = name[:max(strings.LastIndexByte(name, '$'), 0)] {
		names = append(names, name)
	}
	if c.IsArray() {
		return names
	}
	var descs []string
	for _, f := range c.File.Fields {
		descs = append(descs, f.Desc)
	}
	for _, m := range c.File.Methods {
		params, result := classfile.SplitMethodDesc(m.Desc)
		descs, names = append(append(descs, params...), result), append(names, m.Exceptions()...)
	}
	for _, desc := range descs {
		if element := strings.TrimLeft(desc, "["); strings.HasPrefix(element, "L") {
			names = append(names, classfile.ClassOfDesc(element))
		}
	}
	return names
}

// isLoadedByName reports whether the JDK finds a class by a name that it puts
// together at run time, whatever the locale: formatting any number or date needs some.
func isLoadedByName(class, module string) bool {
	switch pkg := classfile.PackageOf(class); module {
	case "java.base":
		return strings.HasPrefix(pkg, "sun/text/resources") || strings.HasPrefix(pkg, "sun/util/resources") ||
			strings.HasPrefix(class, "sun/util/locale/provider/") && strings.HasSuffix(class, "Adapter")
	case "jdk.localedata":
		return strings.HasSuffix(pkg, "/provider")
	}
	return false
}

// scan follows what a method's bytecode, or the Go function in its place, refers to.
func (t *tracer) scan(env *Env, m *link.Method, reason Reason) {
	t.need(m.Class, reason)
	if entry, ok := t.World.Natives.Lookup(m.Class.Name, m.Name, m.Desc); ok && entry.Symbol != "" && (entry.Kind == catalog.Replace || m.Code() == nil) {
		t.addUpcalls(entry.Package(), reason)
		return
	}
	code, pool := m.Code(), &m.Class.File.Pool
	if code == nil {
		return
	}
	named := func(name string) *link.Class {
		c, _ := t.World.Class(name)
		t.need(c, reason)
		return c
	}
	for _, handler := range code.Handlers {
		named(pool.Class(handler.CatchType))
	}
	for in := range code.Instructions() {
		switch in.Op {
		case classfile.OpNew:
			if c := named(pool.Class(in.Index)); c != nil {
				t.instantiate(c, reason)
			}
		case classfile.OpLdc:
			if c := named(pool.Class(in.Index)); c != nil {
				t.addProviders(c, reason)
			} else if name, ok := t.World.classNamedBy(pool.String(in.Index)); ok {
				t.construct(name, reason)
			}
		case classfile.OpAnewarray, classfile.OpMultianewarray, classfile.OpCheckcast, classfile.OpInstanceof:
			named(pool.Class(in.Index))
		case classfile.OpGetstatic, classfile.OpPutstatic, classfile.OpGetfield, classfile.OpPutfield:
			ref := pool.Member(in.Index)
			if f := named(ref.Class).FindField(ref.Name, ref.Desc); f != nil && f.IsStatic() {
				t.initialize(f.Class, reason)
			}
		case classfile.OpInvokevirtual, classfile.OpInvokespecial, classfile.OpInvokestatic, classfile.OpInvokeinterface:
			ref := pool.Member(in.Index)
			if c := named(ref.Class); c != nil {
				t.invoke(c.FindMethod(ref.Name, ref.Desc), in.Op == classfile.OpInvokespecial, reason)
			}
		case classfile.OpInvokedynamic:
			target, _ := env.Desugar(m, in.PC)
			t.reach(target, reason)
		}
	}
}
