package modules

// This file makes ModuleDescriptor objects, through the builder that the JDK has for trusted input.

import (
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

var (
	objectClass = loader.ClassRef{Name: "java/lang/Object"}
	setOf       = loader.MethodRef{Class: "java/util/Set", Name: "of", Desc: "([Ljava/lang/Object;)Ljava/util/Set;"}
	listOf      = loader.MethodRef{Class: "java/util/List", Name: "of", Desc: "([Ljava/lang/Object;)Ljava/util/List;"}

	requiresTransitive = loader.FieldRef{Class: "java/lang/module/ModuleDescriptor$Requires$Modifier", Name: "TRANSITIVE"}
	requiresStatic     = loader.FieldRef{Class: "java/lang/module/ModuleDescriptor$Requires$Modifier", Name: "STATIC"}
	requiresMandated   = loader.FieldRef{Class: "java/lang/module/ModuleDescriptor$Requires$Modifier", Name: "MANDATED"}

	newBuilder  = loader.MethodRef{Class: "jdk/internal/module/Builder", Name: "<init>", Desc: "(Ljava/lang/String;)V"}
	setVersion  = loader.MethodRef{Class: "jdk/internal/module/Builder", Name: "version", Desc: "(Ljava/lang/String;)Ljdk/internal/module/Builder;"}
	build       = loader.MethodRef{Class: "jdk/internal/module/Builder", Name: "build", Desc: "(I)Ljava/lang/module/ModuleDescriptor;"}
	newRequires = loader.MethodRef{Class: "jdk/internal/module/Builder", Name: "newRequires", Desc: "(Ljava/util/Set;Ljava/lang/String;Ljava/lang/String;)Ljava/lang/module/ModuleDescriptor$Requires;"}
	newExports  = loader.MethodRef{Class: "jdk/internal/module/Builder", Name: "newExports", Desc: "(Ljava/util/Set;Ljava/lang/String;Ljava/util/Set;)Ljava/lang/module/ModuleDescriptor$Exports;"}
	newOpens    = loader.MethodRef{Class: "jdk/internal/module/Builder", Name: "newOpens", Desc: "(Ljava/util/Set;Ljava/lang/String;Ljava/util/Set;)Ljava/lang/module/ModuleDescriptor$Opens;"}
	newProvides = loader.MethodRef{Class: "jdk/internal/module/Builder", Name: "newProvides", Desc: "(Ljava/lang/String;Ljava/util/List;)Ljava/lang/module/ModuleDescriptor$Provides;"}

	builderOpen      = loader.FieldRef{Class: "jdk/internal/module/Builder", Name: "open"}
	builderRequires  = loader.FieldRef{Class: "jdk/internal/module/Builder", Name: "requires"}
	builderExports   = loader.FieldRef{Class: "jdk/internal/module/Builder", Name: "exports"}
	builderOpens     = loader.FieldRef{Class: "jdk/internal/module/Builder", Name: "opens"}
	builderPackages  = loader.FieldRef{Class: "jdk/internal/module/Builder", Name: "packages"}
	builderUses      = loader.FieldRef{Class: "jdk/internal/module/Builder", Name: "uses"}
	builderProvides  = loader.FieldRef{Class: "jdk/internal/module/Builder", Name: "provides"}
	builderMainClass = loader.FieldRef{Class: "jdk/internal/module/Builder", Name: "mainClass"}
)

// mandated marks the requires directive that every module has for java.base (JVMS 4.7.25).
const mandated classfile.Flags = 0x8000

// usualNames is about how many names the modules of a small program have.
const usualNames = 400

// A describer makes the Java form of declarations. It makes each name once.
type describer struct {
	t       *rt.Thread
	strings map[string]*rt.Object
	empty   *rt.Object // Set.of()
}

func newDescriber(t *rt.Thread) *describer {
	d := &describer{t: t, strings: make(map[string]*rt.Object, usualNames)}
	d.empty = setOf.Call(t, rt.Ref(objectClass.Get(t).NewArray(t, 0))).Ref
	return d
}

// name returns the String for the name of a module, package or class, with dots. It is null for "".
func (d *describer) name(internal string) *rt.Object {
	s, ok := d.strings[internal]
	if !ok && internal != "" {
		s = loader.NewStringMUTF8(d.t, classfile.BinaryName(internal))
		d.strings[internal] = s
	}
	return s
}

func (d *describer) names(internal []string) *rt.Object { return set(d, internal, d.name) }

func set[T any](d *describer, items []T, convert func(T) *rt.Object) *rt.Object {
	if len(items) == 0 {
		return d.empty
	}
	return setOf.Call(d.t, rt.Ref(loader.ArrayOf(d.t, objectClass.Get(d.t), items, convert))).Ref
}

func (d *describer) descriptor(m module) *rt.Object {
	t := d.t
	builder := newBuilder.New(t, rt.Ref(loader.Literal(t, m.Name))) // the JDK compares some module names by identity
	if m.Version != "" {
		setVersion.Call(t, rt.Ref(builder), rt.Ref(d.name(m.Version)))
	}
	builderOpen.SetBool(t, builder, m.Flags.Has(classfile.OpenModule))
	builderMainClass.SetRef(t, builder, d.name(m.MainClass))
	builderPackages.SetRef(t, builder, d.names(m.Packages))
	builderUses.SetRef(t, builder, d.names(m.Uses))
	builderRequires.SetRef(t, builder, set(d, m.Requires, d.requires))
	builderExports.SetRef(t, builder, set(d, m.Exports, d.grant(&newExports)))
	builderOpens.SetRef(t, builder, set(d, m.Opens, d.grant(&newOpens)))
	builderProvides.SetRef(t, builder, set(d, m.Provides, d.provides))
	return build.Call(t, rt.Ref(builder), rt.Int(0)).Ref // zero leaves the hash code to be computed
}

func (d *describer) requires(r classfile.Requires) *rt.Object {
	var modifiers []*loader.FieldRef
	if r.Flags.Has(classfile.Transitive) {
		modifiers = append(modifiers, &requiresTransitive)
	}
	if r.Flags.Has(classfile.StaticPhase) {
		modifiers = append(modifiers, &requiresStatic)
	}
	if r.Flags.Has(mandated) {
		modifiers = append(modifiers, &requiresMandated)
	}
	modifierSet := set(d, modifiers, func(constant *loader.FieldRef) *rt.Object { return constant.Ref(d.t, nil) })
	return newRequires.Call(d.t, rt.Ref(modifierSet), rt.Ref(d.name(r.Module)), rt.Ref(d.name(r.Version))).Ref
}

// grant returns the converter for exports or opens directives, given the builder's factory for them.
func (d *describer) grant(factory *loader.MethodRef) func(classfile.Exports) *rt.Object {
	return func(e classfile.Exports) *rt.Object {
		return factory.Call(d.t, rt.Ref(d.empty), rt.Ref(d.name(e.Package)), rt.Ref(d.names(e.To))).Ref
	}
}

func (d *describer) provides(p classfile.Provides) *rt.Object {
	providers := listOf.Call(d.t, rt.Ref(loader.ArrayOf(d.t, objectClass.Get(d.t), p.With, d.name))).Ref
	return newProvides.Call(d.t, rt.Ref(d.name(p.Service)), rt.Ref(providers)).Ref
}

var newHashes = loader.MethodRef{Class: "jdk/internal/module/ModuleHashes", Name: "<init>", Desc: "(Ljava/lang/String;Ljava/util/Map;)V"}

// hashes returns what the ModuleHashes attribute of m records about the modules of g, or null.
func (d *describer) hashes(g graph, m module) *rt.Object {
	attribute, ok := m.file.Attributes.Find("ModuleHashes")
	if !ok {
		return nil
	}
	t, r := d.t, classfile.NewReader(attribute)
	algorithm, hashes := m.file.Pool.Utf8(r.U2()), newHashMap.New(t)
	for range r.U2() {
		name, hash := m.file.Pool.Module(r.U2()), r.Bytes(int(r.U2()))
		if _, present := g.find(name); present {
			putInHashMap.Call(t, rt.Ref(hashes), rt.Ref(d.name(name)), rt.Ref(loader.NewBytes(t, hash)))
		}
	}
	return newHashes.New(t, rt.Ref(d.name(algorithm)), rt.Ref(hashes))
}
