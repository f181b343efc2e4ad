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

// A FuncWord is a Func that the collector does not see. Whoever stores one keeps the Func alive.
type FuncWord uintptr

// WordOf returns the word to store in a row for f.
func WordOf(f Func) FuncWord { return *(*FuncWord)(unsafe.Pointer(&f)) }

// A Row is what compiled code needs of a loaded class to dispatch and to test types.
// Only as much of Virtual as the class uses is reserved. The row of a class that can have
// instances is preceded by its Selections.
type Row struct {
	Class   uintptr                    // the *loader.Class, kept alive by its loader and its instances
	Mirror  *Object                    // a copy of Statics.Mirror, which keeps it alive; nil until first needed
	Element abi.Word                   // of a reference array, the element class
	Display [abi.DisplayDepth]abi.Word // the class and its superclasses by depth, Object at 0; zero beyond
	Seen    [abi.SeenSlots]abi.Word    // other types that the class is known to be a subtype of, by abi.SeenSlot
	Virtual [1 << 16]FuncWord          // by link.Method.Slot
}

// A Selection caches the method that a class selects for an interface method.
// It is written once: Func, then Key atomically.
type Selection struct {
	Func FuncWord
	Key  uintptr // the address of the Selector
}

// Selections is a class's interface method cache, by abi.SelectionSlot.
type Selections [abi.SelectionSlots]Selection

// A Selector is the variable that identifies an interface method called by compiled code.
type Selector struct {
	Index uint32 // in the program's tables
}

// Arena holds every Row. It has no pointers, and untouched pages cost nothing.
var Arena [128 << 20 / 8]uint64

// RowAt returns the row of a class word.
func RowAt(word abi.Word) *Row { return (*Row)(unsafe.Add(unsafe.Pointer(&Arena), word)) }

// SelectionsAt returns the interface method cache of a class word.
func SelectionsAt(word abi.Word) *Selections {
	return (*Selections)(unsafe.Add(unsafe.Pointer(&Arena), uintptr(word)-unsafe.Sizeof(Selections{})))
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

// A Target is a method that compiled code enters through an Adapter.
type Target interface {
	Call(t *Thread, args ...Value) Value
}

// An Adapter converts between the two calling conventions, for one signature.
type Adapter struct {
	Signature abi.Signature
	// Call calls a compiled function. It is nil if the program has none of this signature.
	Call func(t *Thread, f Func, args []Value) Value
	// Enter makes a function that calls target. It is nil if no compiled code dispatches on this signature.
	Enter func(target Target) Func
}
