package loader

// This file defines Class, and builds its row.

import (
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/heap"
)

// A Class is a loaded class, interface, array class or primitive type.
type Class struct {
	Name       string // in internal form; that of a hidden class lacks its suffix
	Flags      classfile.Flags
	Kind       abi.Kind // abi.Ref unless the class is a primitive type
	wraps      abi.Kind // of Integer and its like
	Word       abi.Word
	Super      *Class // Object for an interface or array; nil for Object and the primitive types
	Interfaces []*Class
	Element    *Class // of an array
	Loader     *Loader

	// Interp belongs to rt/interp.
	Interp unsafe.Pointer

	statics *rt.Statics
	module  *Module
	host    *Class // the class that this one was desugared from

	nameInFile string // of a hidden class that was defined under another name

	depth, slots    int32
	entry           int32 // among the source's entries, of a class from the application
	nameHash        uint32
	interfaceFilter uint64 // a Bloom filter of the interfaces that the class implements
	interfaceBits   uint64 // what an interface sets in the filters of its subtypes

	origin      origin
	precompiled bool // statics.Index is its ClassID
	hidden      bool
	unloadable  bool
	finalizable bool
	inDisplay   bool // subclasses have it in rt.Row.Display

	declaresDefaults bool // an interface with an instance method that has a body
	reachesDefaults  bool // it or a superinterface does

	modifiers      atomic.Uint32 // complemented; zero until first asked for
	verified       atomic.Bool
	initialization initialization

	shape      atomic.Pointer[heap.Shape]
	array      atomic.Pointer[Class]
	members    atomic.Pointer[members]
	selections cache[rt.Selector, rt.Slot] // those with no room in rt.Selections
	early      []*Method                   // made before members; guarded by defineLock

	domain, signers atomic.Pointer[rt.Object]
}

// An origin is where a class's bytes came from.
type origin uint8

const (
	fromProgram origin = iota // given to defineClass; also arrays and primitive types
	fromJDK
	fromApplication
)

// defineLock guards the publication of classes and of their members. No Java code runs under it.
var defineLock sync.Mutex

// ClassOf returns the class of an object, which must not be null.
func ClassOf(o *rt.Object) *Class { return *(**Class)(unsafe.Pointer(&rt.RowAt(o.Class).Class)) }

// IsArray reports whether c is an array class.
func (c *Class) IsArray() bool { return c.Element != nil }

// IsInterface reports whether c is an interface.
func (c *Class) IsInterface() bool { return c.Flags.Has(classfile.Interface) }

// IsPrimitive reports whether c is a primitive type or void.
func (c *Class) IsPrimitive() bool { return c.Kind != abi.Ref }

// IsHidden reports whether c is a hidden class, as the class of a lambda is.
func (c *Class) IsHidden() bool { return c.hidden }

// IsUnloadable reports whether c goes away once nothing refers to it or its loader.
func (c *Class) IsUnloadable() bool { return c.unloadable }

// IsJDK reports whether c is a class of the JDK, or was desugared from one.
func (c *Class) IsJDK() bool { return c.origin == fromJDK }

// Host returns the class that c was desugared from, or nil.
func (c *Class) Host() *Class { return c.host }

// Module returns the module of c. That of an array is its element's.
func (c *Class) Module() *Module { return c.module }

// StaticBase returns the object from which the offsets of c's static fields count.
func (c *Class) StaticBase() *rt.Object { return &c.statics.Object }

// JavaName returns what Class.getName does, in modified UTF-8.
func (c *Class) JavaName() string {
	element := c.Innermost()
	name := classfile.BinaryName(c.Name)
	if !element.hidden {
		return name
	}
	name, isArray := strings.CutSuffix(name, ";")
	if element.host != nil {
		name = lambdaName(name)
	}
	name += "/0x" + hexadecimal(uint64(element.Word), 16)
	if isArray {
		name += ";"
	}
	return name
}

// Descriptor returns c as a field descriptor, or "V".
func (c *Class) Descriptor() string {
	if c.IsPrimitive() {
		return string(rune(c.Kind))
	}
	return classfile.DescOfClass(c.Name)
}

// Innermost returns c without its array dimensions.
func (c *Class) Innermost() *Class {
	for c.Element != nil {
		c = c.Element
	}
	return c
}

// inherit works out what follows from c's name and supertypes.
func (c *Class) inherit() {
	c.nameHash = abi.Hash(c.Name)
	if c.IsInterface() {
		c.interfaceBits = abi.InterfaceBits(c.Name)
	}
	verified := c.verified.Load()
	if c.Super != nil {
		c.depth = c.Super.depth + 1
		c.interfaceFilter = c.Super.interfaceFilter
		verified = verified && c.Super.verified.Load()
	}
	c.reachesDefaults = c.declaresDefaults
	for _, direct := range c.Interfaces {
		c.interfaceFilter |= direct.interfaceFilter | direct.interfaceBits
		c.reachesDefaults = c.reachesDefaults || direct.reachesDefaults
		verified = verified && direct.verified.Load()
	}
	c.verified.Store(verified)
	c.inDisplay = c.depth < abi.DisplayDepth && !c.IsInterface() && !c.IsArray()
	if c.origin == fromJDK {
		c.wraps = wrappedKind(c.Name)
	}
}

// buildRow gives c a row, unless it has a fixed word, and fills in all but the virtual slots
// that c overrides or adds. It reports false if the arena is full.
func (c *Class) buildRow() bool {
	if c.Word == 0 {
		space, ok := allocateRow(int(c.slots))
		if !ok {
			return false
		}
		c.Word = space.start
		if c.unloadable {
			runtime.AddCleanup(c, remains.unload, c.remains(space))
		}
	}
	row := rt.RowAt(c.Word)
	row.Class, row.Interfaces = uintptr(unsafe.Pointer(c)), c.interfaceFilter
	if c.Super != nil {
		inherited := rt.RowAt(c.Super.Word)
		row.Display = inherited.Display
		copy(row.Virtual[:c.slots], inherited.Virtual[:c.Super.slots])
	}
	if c.depth < abi.DisplayDepth {
		row.Display[c.depth] = c.Word
	}
	if c.IsArray() && !c.Element.IsPrimitive() {
		row.Element = c.Element.Word
	}
	return true
}

// publish makes c's row and static fields visible through its rt.Statics. It needs defineLock.
func (c *Class) publish() {
	c.statics.Object.Class = rt.RowAt(c.Word).Display[0]
	atomic.StoreUint32(&c.statics.Word, c.Word)
	atomic.StorePointer(&c.statics.Class, unsafe.Pointer(c))
	if c.origin != fromProgram && c.host == nil {
		packageIndex.pending = append(packageIndex.pending, c)
	}
}

// remains is what is left to tidy once a class has been collected.
type remains struct {
	space   block
	counted bool   // array classes are not
	name    string // only for -verbose:class
}

func (c *Class) remains(space block) remains {
	r := remains{space: space, counted: !c.IsArray()}
	if config.Verbose != nil {
		r.name = strings.Clone(c.JavaName())
	}
	return r
}

func (r remains) unload() {
	r.space.release()
	if r.counted {
		classesUnloaded.Add(1)
		if config.Verbose != nil {
			logClass("unload", "unloading class "+r.name)
		}
	}
}

// arenaFull returns the error for a class that has no room for its row.
func arenaFull(t *rt.Thread) *rt.Object {
	return NewThrowable(t, "java/lang/OutOfMemoryError", "Metaspace")
}

// hexadecimal formats x with at least the given number of digits.
func hexadecimal(x uint64, digits int) string {
	text := strconv.FormatUint(x, 16)
	return strings.Repeat("0", max(digits-len(text), 0)) + text
}
