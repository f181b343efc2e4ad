package link

// Field layout. Offsets are explicit, so that a long is 8-aligned on 32-bit targets too.

import (
	"slices"

	"j2go/jvm/abi"
)

// A Layout places the instance fields or the static fields of a class.
type Layout struct {
	End      int   // the offset after the last field
	Pointers []int // the offsets of all references, inherited and hidden ones included, ascending
}

// Size returns the number of bytes to allocate.
func (l Layout) Size() int { return max(alignUp(l.End, 8), abi.MinObjectSize) }

// A Shape has one letter for each pointer-sized word of an allocation: PointerWord or ScalarWord.
// Classes of one shape can share a Go type.
type Shape string

// The letters of a Shape.
const (
	PointerWord = 'p'
	ScalarWord  = 's'
)

// Shape returns the shape of an allocation with this layout.
func (l Layout) Shape(pointerSize int) Shape {
	words := slices.Repeat([]byte{ScalarWord}, l.Size()/pointerSize)
	for _, offset := range l.Pointers {
		words[offset/pointerSize] = PointerWord
	}
	return Shape(words)
}

const accessibleObject = "java/lang/reflect/AccessibleObject"

// hasPeer reports whether instances of c hold a hidden Go pointer, at abi.PeerOffset.
// None of these classes inherits a field.
func (c *Class) hasPeer() bool {
	switch c.Name {
	case "java/lang/Class", "java/lang/ClassLoader", "java/lang/Module", "java/lang/Thread", "java/lang/Throwable",
		"java/lang/ref/Reference", "java/lang/invoke/MemberName", "java/lang/invoke/ResolvedMethodName",
		"java/lang/invoke/MethodHandle", "java/lang/ClassFrameInfo", accessibleObject,
		"jdk/internal/reflect/DirectMethodHandleAccessor", "jdk/internal/reflect/DirectConstructorHandleAccessor":
		return c.Loader == nil
	case "java/lang/StackFrameInfo":
		return c.Loader == nil && c.Depth == 1
	}
	return false
}

func (c *Class) layOut(pointerSize int) {
	c.Instance = Layout{End: abi.HeaderSize}
	if c.Super != nil {
		c.Instance = Layout{End: c.Super.Instance.End, Pointers: slices.Clip(c.Super.Instance.Pointers)}
	}
	if c.hasPeer() {
		c.Instance = Layout{End: abi.PeerOffset + pointerSize, Pointers: []int{abi.PeerOffset}}
	}
	c.Statics = Layout{End: abi.StaticsBase}
	var instance, static []*Field
	for _, f := range c.Fields {
		if f.IsStatic() {
			static = append(static, f)
		} else {
			instance = append(instance, f)
		}
	}
	// Libraries set the flag override through Unsafe, at the offset that it has in their own
	// copy of this class, which is after one pointer. Here that pointer is the peer.
	if c.Name == accessibleObject && c.hasPeer() {
		c.Instance.place(instance[:1], pointerSize)
		instance = instance[1:]
	}
	c.Instance.place(instance, pointerSize)
	c.Statics.place(static, pointerSize)
}

// place puts references first, since Go's collector stops scanning at the last pointer, and
// then primitives from the widest down. Small fields fill any gap that alignment would leave.
func (l *Layout) place(fields []*Field, pointerSize int) {
	rank := func(f *Field) int {
		if f.Kind == abi.Ref {
			return 16
		}
		return f.Kind.Size(pointerSize)
	}
	slices.SortStableFunc(fields, func(a, b *Field) int { return rank(b) - rank(a) })
	for len(fields) > 0 {
		next := max(slices.IndexFunc(fields, func(f *Field) bool { return l.End%f.Kind.Size(pointerSize) == 0 }), 0)
		f := fields[next]
		copy(fields[1:next+1], fields[:next])
		fields = fields[1:]
		size := f.Kind.Size(pointerSize)
		f.Offset = alignUp(l.End, size)
		l.End = f.Offset + size
		if f.Kind == abi.Ref {
			l.Pointers = append(l.Pointers, f.Offset)
		}
	}
}

func alignUp(n, to int) int { return (n + to - 1) / to * to }
