// This file lists the instructions. Each comment shows [aux] and (arguments) -> result.

package ir

import "j2go/jvm/classfile"

// An Op is the operation of a Value.
type Op uint8

// The operations.
const (
	Nop  Op = iota // does nothing; never in a finished function
	Copy           // (x) -> x; never in a finished function

	Param       // the parameter with index Int
	Const       // the constant with bits Int; see Func.Const
	ConstString // [Text] -> the interned String
	ConstClass  // [Class] -> its java.lang.Class, loaded but not initialised
	Phi         // (one value for each predecessor); phis come first in their block

	// Arithmetic wraps, and follows JVMS 2.8 for floats. Operands have the result's type.
	Add  // (x, y)
	Sub  // (x, y)
	Mul  // (x, y)
	Div  // (x, y) of integers; throws if y is 0. Without a Site, y is known not to be.
	Rem  // (x, y) likewise
	FDiv // (x, y) of floats
	FRem // (x, y) of floats, as C's fmod
	Neg  // (x)
	And  // (x, y)
	Or   // (x, y)
	Xor  // (x, y)
	Shl  // (x, int32 n); uses the low 5 or 6 bits of n
	Shr  // (x, int32 n) likewise, arithmetic
	UShr // (x, int32 n) likewise, logical

	Convert  // (x) -> another numeric type, as i2l, d2i and the like
	Narrow   // [Kind] (int32 x) -> int32, as i2b, i2c and i2s
	Bitcast  // (x) -> the same bits as the float or integer type of the same size
	FromBool // (bool c) -> int32 1 or 0
	CmpL     // (x, y) -> int32 -1, 0 or 1, as lcmp and fcmpl: -1 for NaN
	CmpG     // (x, y) of floats, as fcmpg: 1 for NaN

	// Conditions. Floats compare as in Go: only Ne holds for NaN.
	Eq         // (x, y) -> bool
	Ne         // (x, y) -> bool
	Lt         // (x, y) -> bool
	Le         // (x, y) -> bool
	Not        // (bool c) -> bool
	InstanceOf // [Class] (object) -> bool; false for null
	IsInstance // [Class] (non-null object) -> bool
	IsExact    // [Class] (non-null object) -> bool: it is of that very class
	SameClass  // (non-null object, non-null object) -> bool
	Selects    // [Method] (non-null object that has the method's slot) -> bool: a call would run that method

	// Library methods that are single operations.
	Sqrt          // (x)
	Abs           // (x) of floats
	Floor         // (x)
	Ceil          // (x)
	Rint          // (x)
	Min           // (x, y) as Math.min, which is Go's min
	Max           // (x, y)
	MulHigh       // (int64 x, y) -> the upper half of the signed product
	UMulHigh      // (int64 x, y) -> the upper half of the unsigned product
	LeadingZeros  // (x) -> int32
	TrailingZeros // (x) -> int32
	BitCount      // (x) -> int32
	RotateLeft    // (x, int32 n); n may be negative
	ReverseBytes  // (x)
	GetClass      // (non-null object) -> its java.lang.Class
	CurrentThread // -> the java.lang.Thread

	// Checks throw what the JVM specifies.
	NullCheck   // (object)
	BoundsCheck // (index, length)
	CheckCast   // [Class] (object); null passes
	StoreCheck  // [Class or nil] (non-null array, object); null passes, and so does an array of that very class
	InitClass   // [Class] initialises it (JVMS 5.5)
	Fail        // [Failure] throws it; last in an Unreachable block

	New           // [Class] -> a zeroed instance of an initialised class
	NewArray      // [Class of the array] (length); throws if length is negative
	NewMultiArray // [Class of the array] (lengths...) as multianewarray

	// Memory. Loads widen to int32 and stores truncate; a stored boolean is 0 or 1.
	// The field's flags say whether an access is volatile.
	GetField    // [Field] (object)
	PutField    // [Field] (object, x)
	GetStatic   // [Field]
	PutStatic   // [Field] (x)
	ArrayLength // (array)
	ArrayLoad   // [Kind] (array, index); Byte stands for boolean arrays too
	ArrayStore  // [Kind] (array, index, x)
	FillArray   // [Text] (primitive array) copies little-endian bytes over its first elements

	// Raw memory, as Unsafe addresses it: an object or null, and an int64 offset.
	RawLoad  // [Access] (base, offset)
	RawStore // [Access] (base, offset, x)
	RawCAS   // [Access] (base, offset, expected, x) -> bool; of Int, Long or Ref, volatile
	RawSwap  // [Access] (base, offset, x) -> the old value; likewise
	RawAdd   // [Access] (base, offset, x) -> the old value; of Int or Long, volatile

	LoadFence  // orders earlier loads before later accesses
	StoreFence // orders earlier accesses before later stores
	FullFence  // orders all accesses
	Publish    // (object) ends a constructor that set final fields: a store fence (JLS 17.5)
	KeepAlive  // (object) keeps it reachable up to here

	// Calls take the receiver first, already checked for null. The caller initialises the class.
	Call          // [Method] (arguments...) runs that very method
	CallVirtual   // [Method] (arguments...) through the method's vtable slot
	CallInterface // [Method] (arguments...) of a method that an interface declares
	CallGo        // [Text] (arguments...) of the Go function with that symbol
	// Dynamic runs the invokedynamic, signature-polymorphic call or ldc at its Site,
	// which the runtime links.
	Dynamic // (arguments...)

	MonitorEnter    // (non-null object)
	MonitorExit     // (non-null object)
	MonitorDepth    // -> int32, the number of monitors that the thread holds
	ReleaseMonitors // (depth) exits those entered since MonitorDepth gave depth

	Caught    // -> the throwable; first in each pad, and nowhere else
	LoadCell  // [Cell]; only in a pad
	StoreCell // [Cell] (x)

	numOps
)

type opFlags uint8

const (
	pure        opFlags = 1 << iota // the result depends on the arguments and Aux alone
	commutative                     // the two arguments may swap
	removable                       // not pure, yet needless when the result is unused
	throws                          // has a Site
	runsJava                        // may run any Java code
)

const anyArgs = -1

var ops = [numOps]struct {
	name  string
	args  int
	flags opFlags
}{
	Nop:         {"Nop", 0, removable},
	Copy:        {"Copy", 1, removable},
	Param:       {"Param", 0, pure},
	Const:       {"Const", 0, pure},
	ConstString: {"ConstString", 0, pure},
	ConstClass:  {"ConstClass", 0, pure},
	Phi:         {"Phi", anyArgs, removable},

	Add:  {"Add", 2, pure | commutative},
	Sub:  {"Sub", 2, pure},
	Mul:  {"Mul", 2, pure | commutative},
	Div:  {"Div", 2, throws},
	Rem:  {"Rem", 2, throws},
	FDiv: {"FDiv", 2, pure},
	FRem: {"FRem", 2, pure},
	Neg:  {"Neg", 1, pure},
	And:  {"And", 2, pure | commutative},
	Or:   {"Or", 2, pure | commutative},
	Xor:  {"Xor", 2, pure | commutative},
	Shl:  {"Shl", 2, pure},
	Shr:  {"Shr", 2, pure},
	UShr: {"UShr", 2, pure},

	Convert:  {"Convert", 1, pure},
	Narrow:   {"Narrow", 1, pure},
	Bitcast:  {"Bitcast", 1, pure},
	FromBool: {"FromBool", 1, pure},
	CmpL:     {"CmpL", 2, pure},
	CmpG:     {"CmpG", 2, pure},

	Eq:         {"Eq", 2, pure | commutative},
	Ne:         {"Ne", 2, pure | commutative},
	Lt:         {"Lt", 2, pure},
	Le:         {"Le", 2, pure},
	Not:        {"Not", 1, pure},
	InstanceOf: {"InstanceOf", 1, pure},
	IsInstance: {"IsInstance", 1, pure},
	IsExact:    {"IsExact", 1, pure},
	SameClass:  {"SameClass", 2, pure | commutative},
	Selects:    {"Selects", 1, pure},

	Sqrt:          {"Sqrt", 1, pure},
	Abs:           {"Abs", 1, pure},
	Floor:         {"Floor", 1, pure},
	Ceil:          {"Ceil", 1, pure},
	Rint:          {"Rint", 1, pure},
	Min:           {"Min", 2, pure | commutative},
	Max:           {"Max", 2, pure | commutative},
	MulHigh:       {"MulHigh", 2, pure | commutative},
	UMulHigh:      {"UMulHigh", 2, pure | commutative},
	LeadingZeros:  {"LeadingZeros", 1, pure},
	TrailingZeros: {"TrailingZeros", 1, pure},
	BitCount:      {"BitCount", 1, pure},
	RotateLeft:    {"RotateLeft", 2, pure},
	ReverseBytes:  {"ReverseBytes", 1, pure},
	GetClass:      {"GetClass", 1, pure},
	CurrentThread: {"CurrentThread", 0, pure},

	NullCheck:   {"NullCheck", 1, throws},
	BoundsCheck: {"BoundsCheck", 2, throws},
	CheckCast:   {"CheckCast", 1, throws},
	StoreCheck:  {"StoreCheck", 2, throws},
	InitClass:   {"InitClass", 0, throws | runsJava},
	Fail:        {"Fail", 0, throws},

	New:           {"New", 0, throws},
	NewArray:      {"NewArray", 1, throws},
	NewMultiArray: {"NewMultiArray", anyArgs, throws},

	GetField:    {"GetField", 1, removable},
	PutField:    {"PutField", 2, 0},
	GetStatic:   {"GetStatic", 0, removable},
	PutStatic:   {"PutStatic", 1, 0},
	ArrayLength: {"ArrayLength", 1, pure},
	ArrayLoad:   {"ArrayLoad", 2, removable},
	ArrayStore:  {"ArrayStore", 3, 0},
	FillArray:   {"FillArray", 1, 0},

	RawLoad:  {"RawLoad", 2, removable},
	RawStore: {"RawStore", 3, 0},
	RawCAS:   {"RawCAS", 4, 0},
	RawSwap:  {"RawSwap", 3, 0},
	RawAdd:   {"RawAdd", 3, 0},

	LoadFence:  {"LoadFence", 0, 0},
	StoreFence: {"StoreFence", 0, 0},
	FullFence:  {"FullFence", 0, 0},
	Publish:    {"Publish", 1, 0},
	KeepAlive:  {"KeepAlive", 1, 0},

	Call:          {"Call", anyArgs, throws | runsJava},
	CallVirtual:   {"CallVirtual", anyArgs, throws | runsJava},
	CallInterface: {"CallInterface", anyArgs, throws | runsJava},
	CallGo:        {"CallGo", anyArgs, throws | runsJava},
	Dynamic:       {"Dynamic", anyArgs, throws | runsJava},

	MonitorEnter:    {"MonitorEnter", 1, throws},
	MonitorExit:     {"MonitorExit", 1, throws},
	MonitorDepth:    {"MonitorDepth", 0, removable},
	ReleaseMonitors: {"ReleaseMonitors", 1, 0},

	Caught:    {"Caught", 0, 0},
	LoadCell:  {"LoadCell", 0, removable},
	StoreCell: {"StoreCell", 1, 0},
}

func (op Op) String() string { return ops[op].name }

// NumArgs returns the number of arguments that op takes, or a negative number if it varies.
func (op Op) NumArgs() int { return ops[op].args }

// Pure reports whether op has no effect, and gives equal results for equal operands.
func (op Op) Pure() bool { return ops[op].flags&pure != 0 }

// Commutative reports whether the two arguments of op may swap.
func (op Op) Commutative() bool { return ops[op].flags&commutative != 0 }

// Throws reports whether op can throw, and so has a Site.
func (op Op) Throws() bool { return ops[op].flags&throws != 0 }

// RunsJava reports whether op may run arbitrary Java code.
func (op Op) RunsJava() bool { return ops[op].flags&runsJava != 0 }

// IsCall reports whether op is one of the calls.
func (op Op) IsCall() bool { return Call <= op && op <= Dynamic }

// CanThrow reports whether this very instruction can throw.
func (v *Value) CanThrow() bool { return v.Site != nil }

// IsVolatile reports whether v is a load or store with an ordering.
func (v *Value) IsVolatile() bool {
	switch v.Op {
	case GetField, PutField, GetStatic, PutStatic:
		return v.Field().Flags.Has(classfile.Volatile)
	case RawLoad, RawStore, RawCAS, RawSwap, RawAdd:
		return v.Access().Order >= Release
	}
	return false
}

// HasEffect reports whether v must run even if nothing uses its result.
func (v *Value) HasEffect() bool {
	switch v.Op {
	case Div, Rem:
		return v.CanThrow()
	case New:
		return v.Class().HasFinalizer()
	case NewArray:
		return v.Args[0].Op != Const || v.Args[0].Int < 0 || v.Args[0].Int > maxHarmlessLength
	}
	return ops[v.Op].flags&(pure|removable) == 0 || v.IsVolatile()
}

// maxHarmlessLength bounds the unused arrays that may go: a program may allocate a larger
// one only to see whether memory runs out.
const maxHarmlessLength = 1 << 10
