package link

// Deriving a class from its class file and its supertypes (JVMS 5.3.5).

import (
	"slices"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
)

// A Definition is what Define needs. The caller has loaded the supertypes, and detects cycles.
type Definition struct {
	File        *classfile.Class
	Super       *Class
	Interfaces  []*Class
	Loader      any
	Host        *Class
	Trusted     bool
	Peer        any
	PointerSize int
}

// Define lays out a class's fields and dispatch slots. It fails if the class may not extend its
// supertypes; whether it may access them is for Resolver.CheckSupertypes.
func Define(d Definition) (*Class, error) {
	c := &Class{
		File: d.File, Name: d.File.Name, Flags: d.File.Flags, Super: d.Super, Interfaces: d.Interfaces,
		Loader: d.Loader, Host: d.Host, Trusted: d.Trusted, Peer: d.Peer,
	}
	if err := c.inherit(); err != nil {
		return nil, err
	}
	fields := make([]Field, len(d.File.Fields))
	c.Fields = make([]*Field, len(fields))
	for i := range fields {
		declared := &d.File.Fields[i]
		fields[i] = Field{Field: declared, Class: c, Index: i, Kind: abi.KindOf(declared.Desc)}
		c.Fields[i] = &fields[i]
	}
	methods := make([]Method, len(d.File.Methods))
	c.Methods = make([]*Method, len(methods))
	for i := range methods {
		methods[i] = Method{Method: &d.File.Methods[i], Class: c, Index: i, Slot: NoSlot}
		c.Methods[i] = &methods[i]
	}
	c.layOut(d.PointerSize)
	if err := c.assignSlots(); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Class) inherit() error {
	if super := c.Super; super != nil {
		switch {
		case super.IsInterface():
			return incompatible("class %s has interface %s as super class", classfile.BinaryName(c.Name), classfile.BinaryName(super.Name))
		case super.Flags.Has(classfile.Final):
			return incompatible("class %s cannot inherit from final class %s", classfile.BinaryName(c.Name), classfile.BinaryName(super.Name))
		}
		c.Depth = super.Depth + 1
		c.allInterfaces = slices.Clip(super.allInterfaces)
	}
	for _, direct := range c.Interfaces {
		if !direct.IsInterface() {
			return incompatible("class %s can not implement %s, because it is not an interface",
				classfile.BinaryName(c.Name), classfile.BinaryName(direct.Name))
		}
		c.addInterface(direct)
		for _, inherited := range direct.allInterfaces {
			c.addInterface(inherited)
		}
	}
	return nil
}

func (c *Class) addInterface(i *Class) {
	if !slices.Contains(c.allInterfaces, i) {
		c.allInterfaces = append(c.allInterfaces, i)
	}
}

// DefineArray returns a new array class. Element is nil unless kind is abi.Ref; object is
// java.lang.Object, and interfaces are Cloneable and Serializable.
func DefineArray(kind abi.Kind, element, object *Class, interfaces []*Class, peer any) *Class {
	c := &Class{
		Name: "[" + string(rune(kind)), Flags: classfile.Public | classfile.Final | classfile.Abstract,
		Super: object, Interfaces: interfaces, allInterfaces: interfaces, Depth: 1, Peer: peer,
		VTable: object.VTable, Statics: Layout{End: abi.StaticsBase}, ElementKind: kind, Element: element,
	}
	if element != nil {
		c.Name = ArrayName(element.Name)
		c.Loader = element.Loader
		c.Flags = element.Flags&classfile.Public | classfile.Final | classfile.Abstract
	}
	return c
}

// ArrayName returns the name of the array class whose elements are of the named class.
func ArrayName(element string) string {
	return "[" + classfile.DescOfClass(element)
}
