package loader

// This file derives a class from a class file (JVMS 5.3.5).

import (
	"cmp"
	"strings"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
)

// A Definition is a request from Java code to define a class.
type Definition struct {
	Name   string     // the name that the class must have, or ""
	Data   string     // the class file
	Domain *rt.Object // the ProtectionDomain, or null
	Source string     // for -verbose:class

	// Lookup is the lookup class, if the request comes through MethodHandles.Lookup.
	Lookup   *Class
	Hidden   bool
	Nestmate bool // a hidden class joins the nest of Lookup
	Strong   bool // a hidden class lives as long as its loader
}

// Define makes a class with l as its defining loader.
func (l *Loader) Define(t *rt.Thread, d Definition) *Class {
	c := &Class{Name: d.Name, Loader: l, hidden: d.Hidden, unloadable: !l.IsBuiltin() || d.Hidden && !d.Strong}
	c.domain.Store(d.Domain)
	l.synchronized(t, func() { c = derive(t, c, d.Data, d) })
	return c
}

// derive completes c from its class file. When two threads load a class from the
// source at once, both get the class of the one that finishes first.
func derive(t *rt.Thread, c *Class, data string, d Definition) *Class {
	file := c.parse(t, data)
	if c.hidden && c.Name != "" && c.Name != file.Name {
		c.nameInFile, file.Name = file.Name, c.Name
	}
	c.Name, c.Flags, c.Kind = file.Name, file.Flags, abi.Ref
	if c.module == nil {
		c.module = c.Loader.moduleOf(classfile.PackageOf(c.Name))
	}
	if c.hidden {
		c.loadSupertypes(t, file)
	} else {
		c.Loader.whileDeriving(t, c.Name, func() { c.loadSupertypes(t, file) })
	}

	linked := c.defineLink(t, file, c.isGeneratedAccessor())
	c.slots, c.declaresDefaults = int32(len(linked.VTable)), linked.DeclaresDefaults()
	c.finalizable = linked.HasFinalizer()
	c.statics = newStatics(linked.Statics)
	c.verified.Store(c.isTrusted() || linked.Trusted)
	c.inherit()
	c.setMembers(linked)
	if c.origin != fromJDK {
		throwIf(t, Resolver(t).CheckSupertypes(linked))
	}
	if d.Nestmate {
		linked.SetNestHost(Resolver(t).NestHost(d.Lookup.Link(t)))
	} else if c.hidden && c.host == nil {
		linked.SetNestHost(linked)
	}
	return c.register(t, d)
}

// isTrusted reports whether c's bytes are the JDK's or the runtime's own, and need no checking.
func (c *Class) isTrusted() bool { return c.origin == fromJDK || c.Loader == Boot() || c.host != nil }

// isGeneratedAccessor reports whether c is one of the accessors that reflection generates
// up to JDK 21, which are exempt from verification and access checks.
func (c *Class) isGeneratedAccessor() bool {
	if c.Loader.IsBuiltin() || c.Super == nil || !c.Super.IsJDK() {
		return false
	}
	loaderClass := ClassOf(c.Loader.object.Load())
	return loaderClass.IsJDK() && loaderClass.Name == "jdk/internal/reflect/DelegatingClassLoader"
}

func (c *Class) parse(t *rt.Thread, data string) *classfile.Class {
	if !c.isTrusted() {
		throwIf(t, classfile.CheckVersion(data, c.Name, release, config.Preview))
	}
	file, err := classfile.Parse(data)
	throwIf(t, err)
	if !c.isTrusted() {
		throwIf(t, file.Check())
	}
	switch {
	case file.Flags.Has(classfile.ModuleInfo) && file.Major >= classfile.Java9:
		panic(NewError(t, classfile.NoClassDefFoundError, file.Name+" is not a class because access_flag ACC_MODULE is set"))
	case c.Name != "" && c.Name != file.Name && !c.hidden:
		panic(NewError(t, classfile.NoClassDefFoundError, c.Name+" (wrong name: "+file.Name+")"))
	case c.Loader.rank < platformRank && strings.HasPrefix(file.Name, "java/"):
		panic(NewError(t, "java/lang/SecurityException", "Class loader (instance of): "+c.Loader.describe(t)+
			" tried to load prohibited package name: "+classfile.BinaryName(classfile.PackageOf(file.Name))))
	}
	return file
}

func (c *Class) loadSupertypes(t *rt.Thread, file *classfile.Class) {
	c.Interfaces = make([]*Class, len(file.Interfaces))
	for i, name := range file.Interfaces {
		direct := c.loadSupertype(t, name, "superinterface check failed: ")
		if !direct.IsInterface() {
			panic(NewError(t, classfile.IncompatibleClassChangeError, "class "+c.JavaName()+" can not implement "+
				direct.JavaName()+", because it is not an interface ("+direct.describePlace(t)+")"))
		}
		c.Interfaces[i] = direct
	}
	if file.Super != "" {
		c.Super = c.loadSupertype(t, file.Super, "superclass access check failed: ")
	}
}

// loadSupertype throws, with a message that starts with failure, if c's module may not use the supertype.
func (c *Class) loadSupertype(t *rt.Thread, name, failure string) *Class {
	super := c.Loader.Load(t, name)
	if super.Flags.Has(classfile.Public) {
		if reason := moduleRefusal(t, c, super); reason != "" {
			panic(NewError(t, classfile.IllegalAccessError, failure+reason))
		}
	}
	if file := super.File(t); release >= 25 && c.module != super.module && file != nil && len(file.PermittedSubclasses()) > 0 {
		panic(NewError(t, classfile.IncompatibleClassChangeError, "Failed same module check: subclass "+c.describeModule(t)+
			", and sealed class "+super.describeModule(t)))
	}
	return super
}

func (c *Class) describeModule(t *rt.Thread) string {
	return c.JavaName() + " is in module '" + cmp.Or(c.module.Name, "unnamed module") + "' with loader " + c.Loader.describe(t)
}

// register gives c a row and enters it in its loader, or in its host if it was desugared.
func (c *Class) register(t *rt.Thread, d Definition) *Class {
	if !c.hidden {
		c.Loader.checkConstraint(t, c)
	}
	defineLock.Lock()
	rival := c.rival()
	built := rival == nil && c.buildRow()
	if built {
		c.fillSlots()
		c.publish()
		c.enter(d.Strong)
	}
	defineLock.Unlock()

	switch {
	case built:
		c.noteLoaded(d.Source)
		return c
	case rival == nil:
		panic(arenaFull(t))
	case c.origin != fromProgram || c.host != nil:
		return rival
	}
	panic(NewError(t, classfile.LinkageError, "loader "+c.Loader.describe(t)+" attempted duplicate "+link.KindName(c.Flags)+
		" definition for "+c.JavaName()+". ("+rival.describePlaceAndParent(t)+")"))
}

// rival returns the class that has taken c's name already, or nil. It needs defineLock.
func (c *Class) rival() *Class {
	switch {
	case c.host != nil:
		return c.host.members.Load().desugared[c.Name]
	case c.hidden:
		return nil
	}
	return c.Loader.Loaded(c.Name)
}

// enter needs defineLock.
func (c *Class) enter(strong bool) {
	if c.host != nil {
		host := c.host.members.Load()
		if host.desugared == nil {
			host.desugared = map[string]*Class{}
		}
		host.desugared[c.Name] = c
		return
	}
	l := c.Loader
	l.lock.Lock()
	defer l.lock.Unlock()
	switch {
	case !c.hidden:
		l.put(c)
	case strong:
		l.hidden = append(l.hidden, c)
	}
}

func (c *Class) describePlaceAndParent(t *rt.Thread) string {
	return c.describePlace(t) + c.Loader.describeParent(t)
}

func (l *Loader) describeParent(t *rt.Thread) string {
	if l.IsBuiltin() {
		return ""
	}
	return ", parent loader " + LoaderOf(loaderParent.Ref(t, l.Object(t))).describe(t)
}
