package link

// Overriding (JVMS 5.4.5) and method selection (JVMS 5.4.6).

import (
	"slices"

	"j2go/jvm/classfile"
)

const publicOrProtected = classfile.Public | classfile.Protected

func (c *Class) assignSlots() error {
	if c.Super != nil {
		c.VTable = slices.Clone(c.Super.VTable)
	}
	for _, m := range c.Methods {
		if !m.IsVirtual() {
			continue
		}
		if err := c.override(m); err != nil {
			return err
		}
		if m.Slot == NoSlot && m.IsOverridable() && !c.IsInterface() {
			m.Slot = len(c.VTable)
			c.VTable = append(c.VTable, m)
		}
	}
	return nil
}

// override puts m in the slots of the methods that it overrides. It adopts one of those slots
// as its own only if exactly the same subclasses can override both methods.
func (c *Class) override(m *Method) error {
	for super := c.Super; super != nil; super = super.Super {
		old := super.Method(m.Name, m.Desc)
		if old == nil || !old.IsVirtual() || old.Flags&publicOrProtected == 0 && !c.SamePackage(super) {
			continue
		}
		if old.Flags.Has(classfile.Final) {
			return incompatible("class %s overrides final method %s.%s%s", classfile.BinaryName(c.Name), classfile.BinaryName(super.Name), m.Name, m.Desc)
		}
		if c.IsInterface() {
			continue
		}
		c.VTable[old.Slot] = m
		if old.fillsSeveralSlots {
			for slot, held := range c.Super.VTable {
				if held == old {
					c.VTable[slot] = m
				}
			}
		}
		if m.Slot == NoSlot && (m.Flags&publicOrProtected == 0) == (old.Flags&publicOrProtected == 0) {
			m.Slot = old.Slot
		}
		m.fillsSeveralSlots = m.fillsSeveralSlots || old.fillsSeveralSlots || m.Slot != old.Slot
	}
	return nil
}

// Select returns the method that a virtual or interface call runs on an instance of c,
// given the method that the call resolved to. It does not check that c is a subtype of the callee's class.
func (c *Class) Select(resolved *Method) (*Method, error) {
	selected := resolved
	switch {
	case resolved.Slot != NoSlot:
		selected = c.VTable[resolved.Slot]
	case resolved.Class.IsInterface() && resolved.IsVirtual():
		if selected = c.findVirtual(resolved.Name, resolved.Desc); selected == nil {
			return c.selectDefault(resolved)
		}
		if !selected.Flags.Has(classfile.Public) {
			return nil, illegalAccess("'%s'", classfile.SourceMethod(c.Name, resolved.Name, resolved.Desc))
		}
	}
	if selected.IsAbstract() {
		return nil, c.abstractMethod(resolved)
	}
	return selected, nil
}

func (c *Class) findVirtual(name, desc string) *Method {
	for ; c != nil; c = c.Super {
		if m := c.Method(name, desc); m != nil && m.IsVirtual() {
			return m
		}
	}
	return nil
}

func (c *Class) selectDefault(resolved *Method) (*Method, error) {
	defaults := slices.DeleteFunc(c.maximallySpecific(resolved.Name, resolved.Desc), (*Method).IsAbstract)
	switch len(defaults) {
	case 0:
		return nil, c.abstractMethod(resolved)
	case 1:
		return defaults[0], nil
	}
	return nil, incompatible("Conflicting default methods: %s.%s %s.%s",
		defaults[0].Class.Name, resolved.Name, defaults[1].Class.Name, resolved.Name)
}

// maximallySpecific returns the superinterface methods that no other one overrides (JVMS 5.4.3.3).
func (c *Class) maximallySpecific(name, desc string) []*Method {
	var found []*Method
	for _, i := range c.allInterfaces {
		m := i.Method(name, desc)
		if m == nil || !m.IsVirtual() || slices.ContainsFunc(found, func(f *Method) bool { return f.Class.IsSubtypeOf(i) }) {
			continue
		}
		found = append(slices.DeleteFunc(found, func(f *Method) bool { return i.IsSubtypeOf(f.Class) }), m)
	}
	return found
}

// selectSpecial returns the method that invokespecial in from runs (JVMS 6.5, invokespecial).
func selectSpecial(from, named *Class, resolved *Method) (*Method, error) {
	if resolved.Name == "<init>" {
		return resolved, nil
	}
	start := named
	if !named.IsInterface() && from != named && from.IsSubtypeOf(named) {
		start = from.Super
	}
	for c := start; c != nil; c = c.Super {
		m := c.Method(resolved.Name, resolved.Desc)
		if m == nil || m.IsStatic() || c != start && start.IsInterface() && !m.Flags.Has(classfile.Public) {
			continue
		}
		if m.IsAbstract() {
			return nil, classfile.Errorf(classfile.AbstractMethodError, "'%s'", classfile.SourceMethod(named.Name, m.Name, m.Desc))
		}
		return m, nil
	}
	return start.selectDefault(resolved)
}
