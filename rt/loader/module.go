package loader

// This file keeps the modules of each loader, and checks access between them (JVMS 5.3.6, 5.4.4).
// What a module reads and exports is recorded once, in java.lang.Module, and asked for there.

import (
	"slices"
	"sync"
	"sync/atomic"

	"j2go/jvm/classfile"
	"j2go/rt"
)

// A Module is a named module, or the unnamed module of a loader.
type Module struct {
	Name    string // empty if unnamed
	Version string // may be empty
	Loader  *Loader

	isJDK  bool
	object atomic.Pointer[rt.Object]
	usable sync.Map // the accessGrants that this module has been found to hold
}

// An accessGrant is a package of a built-in loader's module. Once granted it is never withdrawn.
type accessGrant struct {
	module *Module
	pkg    string
}

var (
	javaBase Module

	unnamedModuleField = FieldRef{Class: "java/lang/ClassLoader", Name: "unnamedModule"}
	moduleLoaderField  = FieldRef{Class: "java/lang/Module", Name: "loader"}
	moduleNameField    = FieldRef{Class: "java/lang/Module", Name: "name"}
	canReadMethod      = MethodRef{Class: "java/lang/Module", Name: "canRead", Desc: "(Ljava/lang/Module;)Z"}
	isExportedMethod   = MethodRef{Class: "java/lang/Module", Name: "isExported", Desc: "(Ljava/lang/String;Ljava/lang/Module;)Z"}
	hashCodeMethod     = MethodRef{Class: "java/lang/Object", Name: "hashCode", Desc: "()I"}
)

// IsJDK reports whether m is one of the JDK's modules.
func (m *Module) IsJDK() bool { return m.isJDK }

// Object returns the java.lang.Module. That of a bootstrap module is null early in start-up.
func (m *Module) Object(t *rt.Thread) *rt.Object {
	if m.Name == "" && m.Loader != Boot() {
		return unnamedModuleField.Ref(t, m.Loader.Object(t))
	}
	return m.object.Load()
}

// SetBootUnnamedModule records the java.lang.Module of the bootstrap loader's unnamed module.
func SetBootUnnamedModule(object *rt.Object) { Boot().unnamed.object.Store(object) }

// DefineModule records a named java.lang.Module. The function gives its packages, in internal form.
func DefineModule(t *rt.Thread, object *rt.Object, version string, packages func() []string) {
	name := ModifiedUTF8(moduleNameField.Ref(t, object))
	l := LoaderOf(moduleLoaderField.Ref(t, object))
	if name == javaBase.Name && javaBase.object.Load() == nil {
		javaBase.Version = version
		setJavaBase(t, object)
		return
	}
	m := &Module{Name: name, Version: version, Loader: l}
	m.object.Store(object)
	// The source knows the JDK's packages already, and there are some hundreds of them.
	var owned []string
	if _, inSource := slices.BinarySearch(config.Source.Modules(), name); inSource && l.IsBuiltin() && jdkModule(name) == nil {
		m.isJDK = true
	} else {
		owned = packages()
	}
	if conflict := l.addModule(m, owned); conflict != "" {
		panic(NewError(t, "java/lang/IllegalStateException", conflict))
	}
}

// addModule returns the reason if l cannot have m.
func (l *Loader) addModule(m *Module, packages []string) (conflict string) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.modules[m.Name] != nil {
		return "Module " + m.Name + " is already defined"
	}
	for _, pkg := range packages {
		if other := l.packages[pkg]; other != nil {
			return "Package " + pkg + " for module " + m.Name + " is already in another module, " + other.Name + ", defined to the class loader"
		}
	}
	if l.modules == nil {
		l.modules, l.packages = map[string]*Module{}, map[string]*Module{}
	}
	l.modules[m.Name] = m
	for _, pkg := range packages {
		l.packages[pkg] = m
	}
	return ""
}

// jdkModule returns a JDK module, or nil if it is not in the boot layer.
func jdkModule(name string) *Module {
	if name == javaBase.Name {
		return &javaBase
	}
	for rank := bootRank; rank >= appRank; rank-- {
		l := &builtins[rank]
		l.lock.RLock()
		m := l.modules[name]
		l.lock.RUnlock()
		if m != nil && m.isJDK {
			return m
		}
	}
	return nil
}

// jdkModuleOf returns the JDK module in the boot layer that holds a package, or nil.
func jdkModuleOf(pkg string) *Module {
	if name, ok := config.Source.PackageModule(pkg); ok {
		return jdkModule(name)
	}
	return nil
}

// moduleOf returns the module of the classes that l defines in a package.
func (l *Loader) moduleOf(pkg string) *Module {
	if l.IsBuiltin() {
		if m := jdkModuleOf(pkg); m != nil && m.Loader == l {
			return m
		}
	}
	return l.declaredModule(pkg)
}

// declaredModule is moduleOf for a package that is not the JDK's.
func (l *Loader) declaredModule(pkg string) *Module {
	l.lock.RLock()
	defer l.lock.RUnlock()
	if m := l.packages[pkg]; m != nil {
		return m
	}
	return &l.unnamed
}

// describe says where a class of m is, as HotSpot's messages do.
func (m *Module) describe(t *rt.Thread) string {
	name := "module " + m.Name
	switch {
	case m.Name == "":
		name = "unnamed module"
	case m.Version != "" && !m.isJDK:
		name += "@" + m.Version
	}
	return name + " of loader " + m.Loader.describe(t)
}

// identify names m as HotSpot's messages about modules do.
func (m *Module) identify(t *rt.Thread) string {
	if m.Name != "" {
		return "module " + m.Name
	}
	return "unnamed module @0x" + hexadecimal(uint64(uint32(hashCodeMethod.Call(t, rt.Ref(m.Object(t))).Int())), 1)
}

// moduleRefusal returns "" if from's module reads that of the public class to, and is exported
// its package. Otherwise it returns the message of the IllegalAccessError.
func moduleRefusal(t *rt.Thread, from, to *Class) string {
	user, owner := from.module, to.module
	if user == owner || from.origin == fromJDK || user.Name == "" && owner.Name == "" {
		return ""
	}
	grant := accessGrant{owner, classfile.PackageOf(to.Name)}
	if _, ok := user.usable.Load(grant); ok || to.IsPrimitive() || owner == &javaBase && grant.pkg == "java/lang" {
		return ""
	}
	pkg := classfile.BinaryName(grant.pkg)
	var reason string
	switch {
	case user.Name != "" && !canReadMethod.Call(t, rt.Ref(user.Object(t)), rt.Ref(owner.Object(t))).Bool():
		reason = user.identify(t) + " does not read " + owner.identify(t)
	case !isExportedMethod.Call(t, rt.Ref(owner.Object(t)), rt.Ref(NewStringMUTF8(t, pkg)), rt.Ref(user.Object(t))).Bool():
		reason = owner.identify(t) + " does not export " + pkg + " to " + user.identify(t)
	default:
		if owner.Loader.IsBuiltin() {
			user.usable.Store(grant, nil)
		}
		return ""
	}
	return "class " + from.JavaName() + " (in " + user.identify(t) +
		") cannot access class " + to.JavaName() + " (in " + owner.identify(t) + ") because " + reason
}
