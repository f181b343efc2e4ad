package loader

// This file finds the classes of the three built-in loaders. They come straight from the
// program's tables or the source, so that no Java code has to open a jar or the JDK's image.

import (
	"slices"

	"j2go/jvm/classfile"
	"j2go/rt"
)

// findBuiltin returns the class that delegation from l leads to, or nil.
func (l *Loader) findBuiltin(t *rt.Thread, name string) *Class {
	if name != "" && name[0] == '[' {
		return findArray(t, name, func(element string) *Class { return l.findBuiltin(t, element) })
	}
	for rank := l.rank; rank <= bootRank; rank++ {
		parent := &builtins[rank]
		parent.lock.RLock()
		c := parent.classes[name]
		parent.lock.RUnlock()
		if c != nil {
			return c
		}
	}
	if id, ok := findPrecompiled(name); ok {
		if c := loadedClass(config.Program.Statics(id)); c != nil && c.host == nil && l.sees(c.module) {
			return c
		}
		record := config.Program.Class(id)
		if isDesugared(record) || !l.sees(moduleOfRecord(record)) {
			return nil
		}
		return Precompiled(t, id)
	}
	return l.loadFromSource(t, name)
}

// sees reports whether the built-in loader l delegates for the classes of a module, which may be nil.
// The platform loader does so for every named module, whichever loader has it.
func (l *Loader) sees(m *Module) bool {
	return m != nil && (m.Loader.rank >= l.rank || l == Platform() && m.Name != "")
}

func (l *Loader) loadFromSource(t *rt.Thread, name string) *Class {
	pkg := classfile.PackageOf(name)
	if module := jdkModuleOf(pkg); module != nil {
		if !l.sees(module) {
			return nil
		}
		if c := module.Loader.Loaded(name); c != nil {
			return c
		}
		data, _, ok := config.Source.JDKClass(name)
		if !ok {
			if config.Source.Trimmed(name) {
				panic(trimmedError(t, name))
			}
			return nil
		}
		return derive(t, &Class{Name: name, Loader: module.Loader, module: module, origin: fromJDK}, data, Definition{})
	}

	module := App().declaredModule(pkg)
	if !l.sees(module) {
		return nil
	}
	if c := App().Loaded(name); c != nil {
		return c
	}
	data, entry, ok := config.Source.AppClass(name)
	if !ok {
		return nil
	}
	c := &Class{Name: name, Loader: App(), module: module, origin: fromApplication, entry: int32(entry)}
	c.joinPackage(t)
	return derive(t, c, data, Definition{})
}

// FindDefined returns the class of that name if the built-in loader l is the one to define it, or nil.
func (l *Loader) FindDefined(t *rt.Thread, name string) *Class {
	if c := l.findBuiltin(t, name); c != nil && c.Loader == l && !c.IsArray() {
		return c
	}
	return nil
}

// missingModuleAdvice explains the absence of a class whose JDK module was left out of the binary.
func missingModuleAdvice(name string) string {
	module, ok := config.Source.PackageModule(classfile.PackageOf(name))
	if !ok || slices.Contains(config.Source.Modules(), module) {
		return ""
	}
	return " (module " + module + " is not in this binary; build it with --add-modules " + module + ")"
}

// trimmedError is an Error even for Class.forName, so that no program takes the class for optional.
func trimmedError(t *rt.Thread, name string) *rt.Object {
	return NewError(t, classfile.NoClassDefFoundError, name+" (its class file was left out by --closed-world; build without that flag)")
}

// findJDKClass returns a class that Go code names, or nil. That is a class of any JDK module
// in the boot layer, or for the natives of an application, one of its own.
func findJDKClass(t *rt.Thread, name string) *Class {
	if c := Platform().findBuiltin(t, name); c != nil {
		return c
	}
	if _, inJDK := config.Source.PackageModule(classfile.PackageOf(name)); inJDK {
		return nil
	}
	return App().findBuiltin(t, name)
}

func jdkClass(t *rt.Thread, name string) *Class {
	c := findJDKClass(t, name)
	if c == nil {
		if name == classfile.NoClassDefFoundError || objectClass.class.Load() == nil {
			panic("the JDK's class library has no " + name)
		}
		panic(NewError(t, classfile.NoClassDefFoundError, name))
	}
	return c
}

func findJDKMethod(t *rt.Thread, class, name, desc string) *Method {
	if m := precompiledMethod(t, class, name, desc); m != nil {
		return m
	}
	// The program's tables hold every method of a precompiled JDK class that a MethodRef names.
	if c := findJDKClass(t, class); c != nil && (!c.precompiled || !c.IsJDK()) {
		if m := c.Link(t).FindMethod(name, desc); m != nil && (name != "<init>" || m.Class.Name == class) {
			return MethodOfLink(t, m)
		}
	}
	return nil
}

// hasJDKField reads no class file for a precompiled JDK class: the program's
// tables hold every field that a FieldRef names, except the constants.
func hasJDKField(t *rt.Thread, class, name string) bool {
	if c := findJDKClass(t, class); c != nil && c.precompiled && c.IsJDK() {
		return precompiledField(t, class, name) != nil
	}
	return findJDKField(t, class, name) != nil
}

func findJDKField(t *rt.Thread, class, name string) *Field {
	if f := precompiledField(t, class, name); f != nil {
		return f
	}
	if c := findJDKClass(t, class); c != nil {
		if f := c.Link(t).FindField(name, ""); f != nil {
			return FieldOfLink(t, f)
		}
	}
	return nil
}
