package loader

// This file gives a class its fields and methods, which need its class file.

import (
	"sync"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
	"j2go/rt/program"
)

// members is the part of a class that a precompiled one gets on demand.
type members struct {
	link    *link.Class
	fields  []*Field
	methods []*Method
	vtable  []*Method

	selected   cache[Method, *Method]      // for each interface method
	bySelector cache[rt.Selector, *Method] // for the stubs that compiled code calls
	desugared  map[string]*Class           // guarded by defineLock
	failures   sync.Map                    // the LinkageError for each class name that has failed to resolve
}

// Link returns the jvm/link form of c, which must not be a primitive type.
func (c *Class) Link(t *rt.Thread) *link.Class { return c.linked(t).link }

// ClassOfLink is the inverse of Link.
func ClassOfLink(c *link.Class) *Class { return c.Peer.(*Class) }

// MethodOfLink is the inverse of Method.Link.
func MethodOfLink(t *rt.Thread, m *link.Method) *Method {
	return ClassOfLink(m.Class).linked(t).methods[m.Index]
}

// FieldOfLink is the inverse of Field.Link.
func FieldOfLink(t *rt.Thread, f *link.Field) *Field {
	return ClassOfLink(f.Class).linked(t).fields[f.Index]
}

// File returns c's class file, or nil for an array class or a primitive type.
func (c *Class) File(t *rt.Thread) *classfile.Class {
	if c.IsPrimitive() || c.IsArray() {
		return nil
	}
	return c.Link(t).File
}

// SourceFile returns the name of the file that c was compiled from, or "".
func (c *Class) SourceFile(t *rt.Thread) string {
	if file := c.File(t); file != nil {
		return file.SourceFile()
	}
	return ""
}

// Fields returns the fields that c declares, in the order of its class file.
func (c *Class) Fields(t *rt.Thread) []*Field { return c.linked(t).fields }

// Methods returns the methods that c declares, in the order of its class file.
func (c *Class) Methods(t *rt.Thread) []*Method { return c.linked(t).methods }

// Field returns the first field of that name that c declares, or nil.
func (c *Class) Field(t *rt.Thread, name string) *Field {
	for _, f := range c.Fields(t) {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Method returns a method that c declares, or nil.
func (c *Class) Method(t *rt.Thread, name, desc string) *Method {
	if c.precompiled && c.members.Load() == nil {
		if m := precompiledMethod(t, c.Name, name, desc); m != nil && m.Class == c {
			return m
		}
	}
	if c.IsPrimitive() {
		return nil
	}
	if m := c.Link(t).Method(name, desc); m != nil {
		return c.Methods(t)[m.Index]
	}
	return nil
}

func (c *Class) linked(t *rt.Thread) *members {
	if m := c.members.Load(); m != nil {
		return m
	}
	return c.linkLate(t)
}

// linkLate makes the members of a class that was loaded without them.
func (c *Class) linkLate(t *rt.Thread) *members {
	var linked *link.Class
	switch {
	case c.IsPrimitive():
		return &members{}
	case c.IsArray():
		var element *link.Class
		if !c.Element.IsPrimitive() {
			element = c.Element.Link(t)
		}
		linked = link.DefineArray(c.Element.Kind, element, c.Super.Link(t), links(t, c.Interfaces), c)
	default:
		file, err := classfile.Parse(c.classFile(t))
		throwIf(t, err)
		linked = c.defineLink(t, file, false)
		c.storeConstants(t, linked, func(f *link.Field) bool { return f.Flags.Has(classfile.Final) })
	}
	defineLock.Lock()
	defer defineLock.Unlock()
	if c.members.Load() == nil {
		c.setMembers(linked)
	}
	return c.members.Load()
}

func links(t *rt.Thread, classes []*Class) []*link.Class {
	linked := make([]*link.Class, len(classes))
	for i, c := range classes {
		linked[i] = c.Link(t)
	}
	return linked
}

// defineLink lays out c, whose supertypes are loaded.
func (c *Class) defineLink(t *rt.Thread, file *classfile.Class, trusted bool) *link.Class {
	d := link.Definition{File: file, Interfaces: links(t, c.Interfaces), Trusted: trusted, Peer: c, PointerSize: rt.PointerSize}
	if c.Super != nil {
		d.Super = c.Super.Link(t)
	}
	if c.host != nil {
		d.Host = c.host.Link(t)
	}
	if c.Loader != Boot() {
		d.Loader = c.Loader
	}
	linked, err := link.Define(d)
	throwIf(t, err)
	return linked
}

// setMembers needs defineLock if another thread can see c.
func (c *Class) setMembers(linked *link.Class) {
	all := &members{
		link: linked, fields: make([]*Field, len(linked.Fields)),
		methods: make([]*Method, len(linked.Methods)), vtable: make([]*Method, len(linked.VTable)),
	}
	fields := make([]Field, len(linked.Fields))
	for i, f := range linked.Fields {
		fields[i] = Field{Class: c, Name: f.Name, Desc: f.Desc, Flags: f.Flags, Index: i, Kind: f.Kind, Offset: uintptr(f.Offset)}
		all.fields[i] = &fields[i]
	}
	methods := make([]Method, len(linked.Methods))
	kinds := make([]abi.Kind, 0, 3*len(methods))
	for i, declared := range linked.Methods {
		m := &methods[i]
		m.Class, m.Name, m.Desc, m.Flags, m.Index, m.slot = c, declared.Name, declared.Desc, declared.Flags, i, declared.Slot
		kinds = m.erase(kinds)
		all.methods[i] = m
	}
	for _, m := range c.early {
		all.methods[m.Index] = m
	}
	for slot, m := range linked.VTable {
		if m.Class == linked {
			all.vtable[slot] = all.methods[m.Index]
		} else {
			all.vtable[slot] = c.Super.members.Load().vtable[slot]
		}
	}
	c.early = nil
	c.members.Store(all)
}

// storeRemainingConstants gives static fields their ConstantValue (JVMS 4.7.2). Compiled code
// folds the final ones, so a precompiled class stores those when its class file is read.
func (c *Class) storeRemainingConstants(t *rt.Thread) {
	if !c.precompiled || c.record().Has(program.HasVariableConstants) {
		c.storeConstants(t, c.Link(t), func(f *link.Field) bool { return !c.precompiled || !f.Flags.Has(classfile.Final) })
	}
}

func (c *Class) storeConstants(t *rt.Thread, linked *link.Class, chosen func(*link.Field) bool) {
	pool := &linked.File.Pool
	for _, f := range linked.Fields {
		index := f.ConstantValue()
		switch {
		case index == 0 || !chosen(f):
		case f.Kind == abi.Ref:
			Store(c.StaticBase(), uintptr(f.Offset), f.Kind, rt.Ref(c.Literal(t, pool.String(index))))
		default:
			Store(c.StaticBase(), uintptr(f.Offset), f.Kind, rt.Value{Bits: pool.Bits(index)})
		}
	}
}
