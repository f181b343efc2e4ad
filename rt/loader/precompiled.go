package loader

// This file loads classes from the program's tables, without their class files.

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/program"
)

func findPrecompiled(name string) (program.ClassID, bool) {
	if config.Program == nil {
		return program.NoClass, false
	}
	return config.Program.FindClass(name)
}

// loadedPrecompiled returns the precompiled class of that name if it is loaded already, or nil.
func loadedPrecompiled(name string) *Class {
	if id, ok := findPrecompiled(name); ok {
		if c := loadedClass(config.Program.Statics(id)); c != nil && c.precompiled && c.host == nil {
			return c
		}
	}
	return nil
}

func loadedClass(statics *rt.Statics) *Class { return (*Class)(atomic.LoadPointer(&statics.Class)) }

func (c *Class) record() program.Class { return config.Program.Class(program.ClassID(c.statics.Index)) }

func isDesugared(record program.Class) bool { return record.Host() != program.NoClass }

// moduleOfRecord returns the module of a class, or nil if that is not in the boot layer.
func moduleOfRecord(record program.Class) *Module {
	if name := record.Module(); name != "" {
		return jdkModule(name)
	}
	return App().declaredModule(classfile.PackageOf(record.Name()))
}

// ClassOfStatics returns the class that compiled code identifies by a variable, loading it if need be.
func ClassOfStatics(t *rt.Thread, statics *rt.Statics) *Class {
	if c := loadedClass(statics); c != nil {
		return c
	}
	return loadPrecompiled(t, program.ClassID(statics.Index))
}

// Precompiled returns a class of the program's tables, loading it if need be.
func Precompiled(t *rt.Thread, id program.ClassID) *Class {
	if c := loadedClass(config.Program.Statics(id)); c != nil {
		return c
	}
	return loadPrecompiled(t, id)
}

func loadPrecompiled(t *rt.Thread, id program.ClassID) *Class {
	record := config.Program.Class(id)
	if name := record.Name(); name[0] == '[' {
		if record.Element() == program.NoClass {
			return Primitive(abi.Kind(name[1])).ArrayClass(t)
		}
		return Precompiled(t, record.Element()).ArrayClass(t)
	}
	c := classOfRecord(t, record)
	c.statics = config.Program.Statics(id)

	defineLock.Lock()
	if loadedClass(c.statics) == nil && c.buildRow() {
		c.fillPrecompiledSlots(record)
		c.publish()
	}
	defineLock.Unlock()
	switch loadedClass(c.statics) {
	case nil:
		panic(arenaFull(t))
	case c:
		c.noteLoaded("")
	}
	return loadedClass(c.statics)
}

// classOfRecord loads the supertypes of a class and returns it, still without a row.
func classOfRecord(t *rt.Thread, record program.Class) *Class {
	c := &Class{
		Name: record.Name(), Flags: classfile.Flags(record.Flags()), Kind: abi.Ref,
		precompiled: true, slots: int32(record.VTableSize()),
		finalizable: record.Has(program.HasFinalizer), declaresDefaults: record.Has(program.DeclaresDefaults),
	}
	if isDesugared(record) {
		c.adoptHost(Precompiled(t, record.Host()))
	} else {
		if c.module = moduleOfRecord(record); c.module == nil {
			panic(NewError(t, classfile.NoClassDefFoundError, c.Name))
		}
		c.Loader, c.origin = c.module.Loader, fromJDK
		if !c.module.isJDK {
			c.origin, c.entry = fromApplication, int32(record.Entry())
			c.joinPackage(t)
		}
	}
	if count := record.NumInterfaces(); count > 0 {
		c.Interfaces = make([]*Class, count)
		for i := range count {
			c.Interfaces[i] = Precompiled(t, record.Interface(i))
		}
	}
	if super := record.Super(); super != program.NoClass {
		c.Super = Precompiled(t, super)
	}
	c.verified.Store(record.Has(program.Verified))
	c.inherit()
	return c
}

// classFile returns the bytes of a precompiled class.
func (c *Class) classFile(t *rt.Thread) string {
	var data string
	var ok bool
	switch {
	case c.host != nil:
		return c.host.generate(t, c.Name)
	case c.origin == fromJDK:
		data, _, ok = config.Source.JDKClass(c.Name)
	default:
		data, _, ok = config.Source.AppClass(c.Name)
	}
	if !ok {
		panic(trimmedError(t, c.Name))
	}
	return data
}

// runInitializer runs c's <clinit>, if it has one.
func (c *Class) runInitializer(t *rt.Thread) {
	if config.Initializing != nil {
		config.Initializing(c)
	}
	if c.precompiled {
		record := c.record()
		if !record.Has(program.HasInitializer) {
			return
		}
		if id := record.Initializer(); id != program.NoFunc && !mustInterpret(c.Name, "<clinit>", "()V") {
			f := config.Program.Func(id)
			(*(*func(*rt.Thread))(unsafe.Pointer(&f)))(t)
			return
		}
	}
	if initializer := c.Link(t).Initializer(); initializer != nil {
		MethodOfLink(t, initializer).Call(t)
	}
}

func mustInterpret(class, name, desc string) bool {
	return config.Interpreted != nil && config.Interpreted(class, name, desc)
}

// precompiledMember returns a member that was resolved at build time, and the class that declares it.
func precompiledMember(t *rt.Thread, class, name, desc string) (program.Member, *Class) {
	if config.Program != nil {
		member, ok := config.Program.FindMember(class, name, desc)
		if ok && moduleOfRecord(config.Program.Class(member.Class)) != nil {
			return member, Precompiled(t, member.Class)
		}
	}
	return program.Member{}, nil
}

func precompiledField(t *rt.Thread, class, name string) *Field {
	member, c := precompiledMember(t, class, name, "")
	if c == nil {
		return nil
	}
	return &Field{
		Class: c, Name: name, Flags: classfile.Flags(member.Flags), Index: member.Index,
		Kind: abi.Kind(member.Kind), Offset: uintptr(member.Place),
	}
}

// precompiledMethod makes a Method ahead of its class's other members, which adopt it later.
func precompiledMethod(t *rt.Thread, class, name, desc string) *Method {
	member, c := precompiledMember(t, class, name, desc)
	if c == nil {
		return nil
	}
	defineLock.Lock()
	defer defineLock.Unlock()
	if members := c.members.Load(); members != nil {
		return members.methods[member.Index]
	}
	for _, m := range c.early {
		if m.Index == member.Index {
			return m
		}
	}
	m := &Method{Class: c, Name: name, Desc: desc, Flags: classfile.Flags(member.Flags), Index: member.Index, slot: member.Place}
	m.erase(nil)
	c.early = append(c.early, m)
	return m
}
