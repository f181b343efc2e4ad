// This file reads a class's initialiser to learn what its static final fields will hold.

package lower

import (
	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
	"j2go/lower/opt"
)

// countStores returns how many instructions of a class store to a static field of each name.
func countStores(c *link.Class) map[string]int {
	stores := map[string]int{}
	for _, m := range c.Methods {
		if code := m.Code(); code != nil {
			for in := range code.Instructions() {
				if in.Op == cf.OpPutstatic {
					stores[c.File.Pool.Member(in.Index).Name]++
				}
			}
		}
	}
	return stores
}

// numStores returns how many instructions can store to a static final field, which only its class may do.
func (u *Unit) numStores(field *link.Field) int {
	info := u.classInfo(field.Class)
	if info.stores == nil {
		info.stores = countStores(field.Class)
	}
	return info.stores[field.Name]
}

// constantValue returns the pool index of the value that a static field always has, or 0.
func (u *Unit) constantValue(field *link.Field) uint16 {
	if index := field.ConstantValue(); index != 0 && field.Flags.Has(cf.Final) && u.numStores(field) == 0 {
		return index
	}
	return 0
}

// maxInitializerBytes bounds the initialisers that are read.
const maxInitializerBytes = 12 << 10

// initialValue returns the instruction of a class's initialiser whose result is the only object
// that a static final field ever holds, or nil. Until that store, the field is null.
func (u *Unit) initialValue(field *link.Field) *ir.Value {
	// System's streams are final only in name.
	if field.Flags&(cf.Static|cf.Final) != cf.Static|cf.Final || field.Class.Name == "java/lang/System" {
		return nil
	}
	info := u.classInfo(field.Class)
	if info.initialValues == nil {
		info.initialValues = map[*link.Field]*ir.Value{}
		u.readInitializer(field.Class, info.initialValues)
	}
	if v := info.initialValues[field]; v != nil && u.numStores(field) == 1 && field.ConstantValue() == 0 {
		return v
	}
	return nil
}

func (u *Unit) readInitializer(c *link.Class, values map[*link.Field]*ir.Value) {
	m := c.Initializer()
	if m == nil || m.Code() == nil || len(m.Code().Bytes) > maxInitializerBytes {
		return
	}
	f, err := u.Build(m)
	if err != nil {
		return
	}
	opt.Tidy(f)
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if v.Op == ir.PutStatic && v.Args[0].Type == ir.Ref {
				values[v.Field()] = v.Args[0]
			}
		}
	}
}
