// Package abi holds the layout constants that the compiler and the runtime must agree on.
// Every shard is compiled against it, so a change here recompiles them all.
package abi

// Byte offsets and sizes within objects. They are the same on 32-bit and 64-bit targets.
const (
	HeaderSize = 8 // the class word and the lock word
	PeerOffset = 8 // the hidden Go pointer of the few classes that have one

	// MinObjectSize keeps objects out of Go's tiny allocator, whose shared blocks
	// would keep a weak reference from clearing.
	MinObjectSize = 16

	ArrayLengthOffset = 8
	ArrayBase         = 16
	// MinArraySize keeps the element address of an empty array inside the array.
	MinArraySize = 24

	StaticsBase = 40 // where a class's static fields start in its rt.Statics variable
)

// Sizes of the parts of a class's row.
const (
	DisplayDepth = 8 // superclasses less deep than this are tested with one compare
	SeenSlots    = 8 // cached answers for interfaces, arrays and deeper classes
)

// A class's cache of interface methods has SelectionSlots slots, and starts in rt.Selections
// at the byte offset that is its word shifted right by SelectionShift.
const (
	SelectionSlots = 1024
	SelectionShift = 1
)

// How compiled code passes the arguments of a warm Method.invoke: as a count and so many references.
const (
	MaxSpreadArguments = 3
	UnspreadArguments  = -1 // a count which says that the first reference is their array
)

// A Word is the offset of a class's row in the arena, and the first word of each of its instances.
type Word = uint32

// fixedRowSize is the room reserved for each class whose word is a constant.
const fixedRowSize = 320

// The class words that are known at compile time.
const (
	// Unloaded is the word of every class that is not loaded yet. Its row is all zeros
	// and no object has it, so type tests need not load the class that they test for.
	Unloaded Word = (iota + 1) * fixedRowSize
	ObjectArrayWord
	ByteArrayWord
	IntArrayWord
	CharArrayWord
	LongArrayWord
	BooleanArrayWord
	ShortArrayWord
	FloatArrayWord
	DoubleArrayWord

	// FirstFreeByte is where the rest of the arena starts.
	FirstFreeByte = (iota + 1) * fixedRowSize
)

// ArrayWord returns the class word of the array of a primitive kind, or of Object[] for Ref.
func ArrayWord(element Kind) Word {
	switch element {
	case Byte:
		return ByteArrayWord
	case Int:
		return IntArrayWord
	case Char:
		return CharArrayWord
	case Long:
		return LongArrayWord
	case Boolean:
		return BooleanArrayWord
	case Short:
		return ShortArrayWord
	case Float:
		return FloatArrayWord
	case Double:
		return DoubleArrayWord
	}
	return ObjectArrayWord
}

// Hash is 32-bit FNV-1a. Cache slots derive from names, not from numbering,
// so that a shard's text is the same in every program.
func Hash(text string) uint32 {
	h := uint32(2166136261)
	for i := range len(text) {
		h = (h ^ uint32(text[i])) * 16777619
	}
	return h ^ h>>15
}

// SeenSlot returns the slot of Row.Seen that caches tests against the named class.
func SeenSlot(className string) int { return int(Hash(className) % SeenSlots) }

// InterfaceBits returns the bits that the named interface sets in the Row.Interfaces of its subtypes.
func InterfaceBits(interfaceName string) uint64 {
	h := Hash(interfaceName)
	return 1<<(h>>3%64) | 1<<(h>>9%64) | 1<<(h>>15%64)
}

// SelectionSlot returns the slot that caches the method at an index of the named interface.
// The methods of one interface take consecutive slots, so that they do not collide.
func SelectionSlot(interfaceName string, index int) int {
	return int((Hash(interfaceName) + uint32(index)) % SelectionSlots)
}
