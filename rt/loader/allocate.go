package loader

// This file makes instances and arrays of loaded classes. Those of a class that can be
// unloaded end with a pointer to it, since the class word alone would not keep it alive.

import (
	"slices"
	"strconv"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
	"j2go/rt/heap"
)

var registerFinalizer = MethodRef{Class: "java/lang/ref/Finalizer", Name: "register", Desc: "(Ljava/lang/Object;)V"}

// New is the new instruction: it initialises c and returns an instance that no constructor has run on.
func (c *Class) New(t *rt.Thread) *rt.Object {
	if c.Flags.Has(classfile.Abstract | classfile.Interface) {
		panic(NewError(t, classfile.InstantiationError, c.JavaName()))
	}
	c.Initialize(t)
	return c.Allocate(t)
}

// Allocate returns a zeroed instance of a concrete class, which it does not initialise.
func (c *Class) Allocate(t *rt.Thread) *rt.Object {
	shape := c.instanceShape()
	o := shape.New(c.Word)
	if c.unloadable {
		*rt.At[*Class](o, shape.Size()-unsafe.Sizeof(c)) = c
	}
	return c.finishInstance(t, o)
}

func (c *Class) finishInstance(t *rt.Thread, o *rt.Object) *rt.Object {
	t.StoreFence()
	if c.finalizable {
		registerFinalizer.Call(t, rt.Ref(o))
	}
	return o
}

func (c *Class) instanceShape() *heap.Shape {
	if shape := c.shape.Load(); shape != nil {
		return shape
	}
	return c.makeInstanceShape()
}

func (c *Class) makeInstanceShape() *heap.Shape {
	var words string
	if c.precompiled {
		words = c.record().Shape()
	} else {
		layout := c.members.Load().link.Instance
		if c.unloadable {
			layout.End += rt.PointerSize
			layout.Pointers = append(slices.Clip(layout.Pointers), layout.Size()-rt.PointerSize)
		}
		words = string(layout.Shape(rt.PointerSize))
	}
	shape := shapeOf(words)
	c.shape.Store(&shape)
	return &shape
}

// shapeOf converts the text of a link.Shape.
func shapeOf(words string) heap.Shape {
	pointers := make([]uintptr, 0, 32)
	for i := range len(words) {
		if words[i] == link.PointerWord {
			pointers = append(pointers, uintptr(i*rt.PointerSize))
		}
	}
	return heap.ShapeOf(uintptr(len(words)*rt.PointerSize), pointers)
}

// newStatics allocates the static fields of a class that has no Go variable for them.
func newStatics(layout link.Layout) *rt.Statics {
	header := []int{int(unsafe.Offsetof(rt.Statics{}.Mirror)), int(unsafe.Offsetof(rt.Statics{}.Class))}
	layout.Pointers = append(header, layout.Pointers...)
	return (*rt.Statics)(unsafe.Pointer(shapeOf(string(layout.Shape(rt.PointerSize))).New(0)))
}

// NewArray returns a zeroed array whose elements are of type c.
func (c *Class) NewArray(t *rt.Thread, length int32) *rt.Object {
	return c.ArrayClass(t).newInstanceOfArray(t, length)
}

func (c *Class) newInstanceOfArray(t *rt.Thread, length int32) *rt.Object {
	switch {
	case c.Element.IsPrimitive():
		return heap.NewArray(t, c.Element.Kind, length)
	case c.unloadable:
		return heap.NewRefArray(t, c.Word, length, unsafe.Pointer(c))
	}
	return heap.NewRefArray(t, c.Word, length, nil)
}

// NewMultiArray is the multianewarray instruction, for the array class c.
func (c *Class) NewMultiArray(t *rt.Thread, lengths []int32) *rt.Object {
	for _, length := range lengths {
		if length < 0 {
			panic(NewThrowable(t, "java/lang/NegativeArraySizeException", strconv.Itoa(int(length))))
		}
	}
	return c.newNestedArrays(t, lengths)
}

func (c *Class) newNestedArrays(t *rt.Thread, lengths []int32) *rt.Object {
	array := c.newInstanceOfArray(t, lengths[0])
	if len(lengths) > 1 {
		// The rows may each be small, and still too much together.
		if heap.Reserve != nil && len(lengths) == 2 {
			if bytes := uint64(lengths[0]) * c.Element.arraySize(lengths[1]); bytes >= heap.LargeSize {
				heap.Reserve(t, bytes)
			}
		}
		elements := rt.Elements[*rt.Object](array)
		for i := range elements {
			elements[i] = c.Element.newNestedArrays(t, lengths[1:])
		}
	}
	return array
}

// arraySize returns about how many bytes an instance of the array class c takes, up to 4 GB.
func (c *Class) arraySize(length int32) uint64 {
	return min(abi.ArrayBase+uint64(length)*uint64(c.Element.Kind.Size(rt.PointerSize)), 1<<32)
}

// ArrayOf returns an array of the given element class, with the conversion of each item.
func ArrayOf[T any](t *rt.Thread, element *Class, items []T, convert func(T) *rt.Object) *rt.Object {
	array := element.NewArray(t, int32(len(items)))
	elements := rt.Elements[*rt.Object](array)
	for i, item := range items {
		elements[i] = convert(item)
	}
	return array
}

// Clone returns a shallow copy of an instance or array, whether or not it is Cloneable.
func Clone(t *rt.Thread, o *rt.Object) *rt.Object {
	c := ClassOf(o)
	if !c.IsArray() {
		return c.finishInstance(t, c.instanceShape().Clone(o))
	}
	clone := c.newInstanceOfArray(t, rt.Length(o))
	if c.Element.IsPrimitive() {
		size := int(rt.Length(o)) * c.Element.Kind.Size(rt.PointerSize)
		copy(unsafe.Slice(rt.At[byte](clone, abi.ArrayBase), size), unsafe.Slice(rt.At[byte](o, abi.ArrayBase), size))
	} else {
		copy(rt.Elements[*rt.Object](clone), rt.Elements[*rt.Object](o))
	}
	return clone
}
