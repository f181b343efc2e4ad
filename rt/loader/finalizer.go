package loader

// This file tells rt/gc which objects have finalizers, and what they refer to.

import (
	"iter"
	"strings"
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
)

// HasFinalizer reports whether instances of c have a finalize method that does something.
func (c *Class) HasFinalizer() bool { return c.finalizable }

// References yields the objects in the fields or elements of o, which other threads may be changing.
// It yields none for an object that the runtime has a part in, such as a Class, a Reference or a running Thread.
func References(o *rt.Object) iter.Seq[*rt.Object] {
	return func(yield func(*rt.Object) bool) {
		c := ClassOf(o)
		start, end := c.referenceRange(o)
		for offset := start; offset < end; offset += unsafe.Sizeof(o) {
			if !c.IsArray() && !c.instanceShape().HasPointerAt(offset) {
				continue
			}
			if target := rt.At[atomic.Pointer[rt.Object]](o, offset).Load(); target != nil && !yield(target) {
				return
			}
		}
	}
}

// referenceRange returns the offsets between which every pointer in o, an instance of c, is a Java reference.
func (c *Class) referenceRange(o *rt.Object) (start, end uintptr) {
	if c.IsArray() {
		if c.Element.IsPrimitive() {
			return 0, 0
		}
		return abi.ArrayBase, abi.ArrayBase + uintptr(rt.Length(o))*unsafe.Sizeof(o)
	}
	if end = c.instanceShape().Size(); c.unloadable {
		end -= unsafe.Sizeof(c)
	}
	root := c
	for root.Super != nil && root.Super.Super != nil {
		root = root.Super
	}
	// The classes that have a peer all extend Object directly, and are all in these packages.
	switch name := root.Name; {
	case name == "java/lang/Record", !strings.HasPrefix(name, "java/lang/") && !strings.HasPrefix(name, "jdk/internal/reflect/"):
		return abi.HeaderSize, end
	case name == "java/lang/Thread" && atomic.LoadPointer(rt.At[unsafe.Pointer](o, abi.PeerOffset)) == nil:
		return abi.PeerOffset + unsafe.Sizeof(o), end
	}
	return 0, 0
}
