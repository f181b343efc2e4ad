package codegen

// Everything that generated code knows of how objects, arrays and class rows lie in memory.

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"j2go/jvm/abi"
	"j2go/jvm/link"
)

type structKey struct {
	class  *link.Class
	static bool
}

// A fieldStruct is a shard's view of the fields of one class: those it uses, at their offsets.
// Nothing is ever allocated with this type.
type fieldStruct struct {
	name   string
	fields []*link.Field
	names  map[*link.Field]string
	taken  scope
}

func (fs *fieldStruct) declaration(pointerSize int) expr {
	slices.SortFunc(fs.fields, func(a, b *link.Field) int { return a.Offset - b.Offset })
	// A struct that cannot be compared spares Go the writing of an equality function.
	members := []jen.Code{jen.Id("_").Index(number(0)).Func().Params()}
	end := 0
	for _, f := range fs.fields {
		if f.Offset > end {
			members = append(members, jen.Id("_").Index(number(f.Offset-end)).Byte())
		}
		members = append(members, jen.Id(fs.names[f]).Id(goType(f.Kind)))
		end = f.Offset + f.Kind.Size(pointerSize)
	}
	return jen.Type().Id(fs.name).Op("=").Struct(members...)
}

// field returns a field of the object, or the rt.Statics, at an address.
func (s *Shard) field(base jen.Code, f *link.Field) expr {
	key := structKey{f.Class, f.IsStatic()}
	fs := s.structOf[key]
	if fs == nil {
		name, _ := className(f.Class)
		suffix := "_fields"
		if key.static {
			suffix = "_statics"
		}
		fs = &fieldStruct{name: s.names.claim(name + suffix), names: map[*link.Field]string{}, taken: scope{}}
		s.structOf[key] = fs
		s.structs = append(s.structs, fs)
	}
	if fs.names[f] == "" {
		fs.names[f] = fs.taken.claim(words(f.Name, "_"))
		fs.fields = append(fs.fields, f)
	}
	return view(jen.Id(fs.name), pointer(base)).Dot(fs.names[f])
}

func arrayLength(array jen.Code) expr { return view(rt("Array"), pointer(array)).Dot("Length") }

// element returns an array element, unchecked. The index is a uint32.
func element(kind abi.Kind, array, index jen.Code) expr {
	return view(rt(kindName(kind)+"Array"), pointer(array)).Dot("At").Index(index)
}

// elementBytes returns the first n bytes of an array's elements, as a slice.
func elementBytes(array jen.Code, n int) expr {
	return view(jen.Index(number(n)).Byte(), offsetBy(pointer(array), number(abi.ArrayBase))).Index(jen.Op(":"))
}

// arrayShape returns the shape of an array of a known length.
func (s *Shard) arrayShape(kind abi.Kind, length int) link.Shape {
	layout := link.Layout{End: max(abi.ArrayBase+length*kind.Size(s.PointerSize), abi.MinArraySize)}
	if kind == abi.Ref {
		for i := range length {
			layout.Pointers = append(layout.Pointers, abi.ArrayBase+i*s.PointerSize)
		}
	}
	return layout.Shape(s.PointerSize)
}

// hasFixedWord reports whether c is an array class whose word is a constant.
func hasFixedWord(c *link.Class) bool {
	return c.IsArray() && (c.Element == nil || c.Element.Super == nil)
}

// row returns the rt.Row of a class word. It spells out rt.RowAt, since a call
// would leave Go to inline it, at a cost in compile time and binary size.
func row(word jen.Code) expr { return view(rt("Row"), offsetBy(pointer(addressOf(rt("Arena"))), word)) }

// virtualSlot returns the rt.Slot of a class for a virtual method.
func virtualSlot(word jen.Code, m *link.Method) expr {
	return row(word).Dot("Virtual").Index(number(m.Slot))
}

// cachedSelection returns the address of the rt.Slot in which a class caches an interface method.
func (s *Shard) cachedSelection(word jen.Code, m *link.Method) expr {
	start := convert("uintptr", word).Op(">>").Add(number(abi.SelectionShift))
	slot := abi.SelectionSlot(m.Class.Name, m.Index) * 2 * s.PointerSize
	return view(rt("Slot"), offsetBy(offsetBy(pointer(addressOf(rt("Selections"))), number(slot)), start))
}

// staticsType returns the type of the variable that holds a class's statics, and a name for that type.
func staticsType(statics link.Layout, pointerSize int) (name string, typ expr) {
	refs := len(statics.Pointers)
	scalars := (statics.Size() - abi.StaticsBase - refs*pointerSize) / 4
	fields := []jen.Code{jen.Id("Align").Index(number(0)).Qual(atomicPath, "Int64"), rt("Statics")}
	if refs > 0 {
		fields = append(fields, jen.Id("Refs").Index(number(refs)).Id("ref"))
	}
	if scalars > 0 {
		fields = append(fields, jen.Id("Scalars").Index(number(scalars)).Uint32())
	}
	return "statics_" + itoa(refs) + "_" + itoa(scalars), jen.Struct(fields...)
}
