package rt

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
)

// Statics starts the variable that identifies a class; its static fields follow, at abi.StaticsBase.
// A precompiled class has a Go variable for this, and any other class a heap block.
type Statics struct {
	Object          // lets Unsafe use the variable as the base of static fields
	Word   abi.Word // abi.Unloaded until the class is loaded
	Ready  uint32   // not zero once the class is initialised; stored atomically
	Index  uint32   // of a precompiled class in the program's tables
	_      [20 - 2*PointerSize]byte
	Mirror *Object        // the java.lang.Class, nil until first needed
	Class  unsafe.Pointer // the *loader.Class, nil until loaded
}

// Initialized reports whether the class is initialised, with acquire ordering.
func (s *Statics) Initialized() bool { return atomic.LoadUint32(&s.Ready) != 0 }

// A Func is a Go function whose true type is given by a Java method's abi.Signature.
type Func = func()

// A Slot is a dispatched method, laid out as a Go closure: its address is a Func. So a call
// reads the address of the code from the slot itself, with no other load that could miss the cache.
type Slot struct {
	Code uintptr
	// Key is the variable that a stub captures. In Selections it is the address of the Selector.
	// In a Row it is the word of the class that declares a compiled method, or else odd.
	Key uintptr
}

// A Row is what compiled code needs of a loaded class to dispatch and to test types.
// Only as much of Virtual as the class uses is reserved.
type Row struct {
	Class      uintptr                    // the *loader.Class, kept alive by its loader and its instances
	Mirror     *Object                    // a copy of Statics.Mirror, which keeps it alive; nil until first needed
	Interfaces uint64                     // a Bloom filter of the superinterfaces, by abi.InterfaceBits
	Element    abi.Word                   // of a reference array, the element class
	Display    [abi.DisplayDepth]abi.Word // the class and its superclasses by depth, Object at 0; zero beyond
	Seen       [abi.SeenSlots]abi.Word    // other types that the class is known to be a subtype of, by abi.SeenSlot
	_          uint32
	Virtual    [1 << 16]Slot // by link.Method.Slot
}

// A Selector is the variable that identifies an interface method called by compiled code.
type Selector struct {
	Index uint32 // in the program's tables
	Slot  uint32 // its abi.SelectionSlot
}

const arenaSize = 128 << 20

// Arena holds every Row. It has no pointers, and untouched pages cost nothing.
var Arena [arenaSize / 8]uint64

// RowAt returns the row of a class word.
func RowAt(word abi.Word) *Row { return (*Row)(unsafe.Add(unsafe.Pointer(&Arena), word)) }

// Selections holds every class's cache of interface methods. The caches are sparse, so they overlap:
// no two start at the same place, and so only its own class looks for a key where that key is.
var Selections [arenaSize>>abi.SelectionShift/unsafe.Sizeof(Slot{}) + abi.SelectionSlots]Slot

// SelectionsAt returns the cache of a class word, by abi.SelectionSlot.
func SelectionsAt(word abi.Word) *[abi.SelectionSlots]Slot {
	return (*[abi.SelectionSlots]Slot)(unsafe.Add(unsafe.Pointer(&Selections), word>>abi.SelectionShift))
}

// A Literal is a string constant of compiled code.
type Literal struct {
	String *Object // interned on first use
	Text   string  // modified UTF-8
}

// A DynamicSite is an instruction of compiled code that links through java.lang.invoke.
type DynamicSite struct {
	Linked unsafe.Pointer // belongs to rt/invoke
	Class  *Statics
	Method uint16 // index in the class file
	BCI    uint16
}

// An Adapter converts between the two calling conventions, for one signature.
type Adapter struct {
	Signature abi.Signature
	// Call calls a compiled function. It is nil if the program has none of this signature.
	Call func(t *Thread, f Func, args []Value) Value
	// Stub makes a closure that calls Hooks.Dispatch with key, the only variable that it captures.
	// It is nil if no compiled code dispatches on this signature.
	Stub func(key uintptr) Func
}
