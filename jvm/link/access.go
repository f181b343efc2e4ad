package link

// Access control (JVMS 5.4.4).

import (
	"slices"

	"j2go/jvm/classfile"
)

// accessor returns the class whose rights c has.
func (c *Class) accessor() *Class {
	if c.Host != nil {
		return c.Host
	}
	return c
}

// CheckClassAccess fails if from may not name the class to.
func (r Resolver) CheckClassAccess(from, to *Class) error {
	for to.Element != nil {
		to = to.Element
	}
	switch {
	case from.Trusted || from.Host != nil || to.IsArray() || from.SamePackage(to):
		// A desugared class stands for a JDK class, and its host has resolved what it names.
		return nil
	case to.Flags.Has(classfile.Public):
		return r.World.CheckModuleAccess(from, to)
	}
	return illegalAccess("failed to access class %s from class %s (%s)", classfile.BinaryName(to.Name), classfile.BinaryName(from.Name), r.World.Locate(to, from))
}

// CheckSupertypes fails if c may not access a direct supertype, or a sealed one does not permit it.
func (r Resolver) CheckSupertypes(c *Class) error {
	if c.Super == nil {
		return nil
	}
	if err := r.checkSupertype(c, c.Super, "superclass", "inherit from sealed class"); err != nil {
		return err
	}
	for _, i := range c.Interfaces {
		if err := r.checkSupertype(c, i, "superinterface", "implement sealed interface"); err != nil {
			return err
		}
	}
	return nil
}

func (r Resolver) checkSupertype(c, super *Class, role, verb string) error {
	if permitted := super.File.PermittedSubclasses(); len(permitted) > 0 {
		if c.Loader != super.Loader || !slices.Contains(permitted, c.Name) || !c.Flags.Has(classfile.Public) && !c.SamePackage(super) {
			return incompatible("class %s cannot %s %s", classfile.BinaryName(c.Name), verb, classfile.BinaryName(super.Name))
		}
	}
	err := r.CheckClassAccess(c, super)
	if err != nil && !super.Flags.Has(classfile.Public) {
		return illegalAccess("class %s cannot access its %s %s (%s)", classfile.BinaryName(c.Name), role, classfile.BinaryName(super.Name), r.World.Locate(c, super))
	}
	return err
}

// CanAccessMember reports whether from may use a member of declaring, referred to through named.
func (r Resolver) CanAccessMember(from, named, declaring *Class, flags classfile.Flags) bool {
	if flags.Has(classfile.Public) || from == declaring || from.Trusted {
		return true
	}
	if from.Host != nil && declaring.Loader == nil && declaring.Name == "java/lang/StringConcatHelper" {
		return true // a desugared class stands for one that the JDK would make in java.lang
	}
	from = from.accessor()
	switch {
	case flags.Has(classfile.Private):
		return from == declaring || r.NestHost(from) == r.NestHost(declaring)
	case from.SamePackage(declaring):
		return true
	case !flags.Has(classfile.Protected) || from.IsInterface() || !from.IsSubtypeOf(declaring):
		return false
	}
	return flags.Has(classfile.Static) || named.IsSubtypeOf(from) || from.IsSubtypeOf(named)
}

// NestHost returns the host of c's nest: c itself, unless the host that it names accepts it.
func (r Resolver) NestHost(c *Class) *Class {
	c = c.accessor()
	if known := c.nestHost.Load(); known != nil {
		return known
	}
	host := c
	if c.File != nil && c.File.NestHost() != "" {
		named, err := r.World.Load(c, c.File.NestHost())
		if err == nil && named.File != nil && named.SamePackage(c) && slices.Contains(named.File.NestMembers(), c.Name) {
			host = named
		}
	}
	c.nestHost.CompareAndSwap(nil, host)
	return c.nestHost.Load()
}

// SetNestHost puts a hidden class in a nest.
func (c *Class) SetNestHost(host *Class) { c.nestHost.Store(host) }

func accessName(flags classfile.Flags) string {
	switch {
	case flags.Has(classfile.Private):
		return "private "
	case flags.Has(classfile.Protected):
		return "protected "
	}
	return ""
}
