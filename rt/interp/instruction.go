package interp

// This file defines the register code that methods are translated to.

import (
	"sync/atomic"
	"unsafe"

	"j2go/rt"
)

// A register is the byte offset of an rt.Value within a frame. Only the half of a
// Value that its type uses is meaningful; the other half may be stale.
type register = int32

const (
	registerSize    = register(unsafe.Sizeof(rt.Value{}))
	instructionSize = int32(unsafe.Sizeof(instruction{}))
)

// An instruction is one operation on registers. One that names a constant pool entry starts
// as an unresolved opcode and is quickened in place: its operands first, then op, atomically.
type instruction struct {
	op    opcode
	a     int32 // the destination register, or the byte distance of a branch
	c, d  int32 // adjacent, so that together they can hold a 64-bit constant
	b     register
	bci   uint16
	index uint16 // in the constant pool
	p     unsafe.Pointer
}

type opcode uint32

// In the pictures, a, b, c and d are registers, and K is the constant held by c and d.
// An int is kept sign-extended, so ints and longs share the bitwise operations and the branches.
// Floats share the loads and stores of ints, and doubles those of longs.
const (
	opMoveBits opcode = iota // a = b
	opMoveRef
	opMoveTwo   // a, a+1 = b, c
	opMoveThree // a, a+1, a+2 = b, c, d
	opConst     // a = K
	opConstRef  // a = p

	// a = b OP c. Each is followed by its form a = b OP K.
	opIntAdd
	opIntAddK
	opIntMul
	opIntMulK
	opIntDiv
	opIntDivK
	opIntRem
	opIntRemK
	opIntShl
	opIntShlK
	opIntShr
	opIntShrK
	opIntUshr
	opIntUshrK
	opLongAdd
	opLongAddK
	opLongMul
	opLongMulK
	opLongDiv
	opLongDivK
	opLongRem
	opLongRemK
	opLongShl
	opLongShlK
	opLongShr
	opLongShrK
	opLongUshr
	opLongUshrK
	opAnd
	opAndK
	opOr
	opOrK
	opXor
	opXorK

	// a = b OP c
	opIntSub
	opLongSub
	opFloatAdd
	opFloatSub
	opFloatMul
	opFloatDiv
	opDoubleAdd
	opDoubleSub
	opDoubleMul
	opDoubleDiv
	opLongCompare
	opFloatCompareLess
	opFloatCompareGreater
	opDoubleCompareLess
	opDoubleCompareGreater

	// a = OP b
	opToInt
	opToByte
	opToChar
	opToShort
	opLongToFloat
	opLongToDouble
	opFloatToInt
	opFloatToLong
	opFloatToDouble
	opDoubleToInt
	opDoubleToLong
	opDoubleToFloat

	// if b OP c goto a, in the order of the bytecodes. Each is followed by its form with K for c.
	opIfEqual
	opIfEqualK
	opIfNotEqual
	opIfNotEqualK
	opIfLess
	opIfLessK
	opIfGreaterEqual
	opIfGreaterEqualK
	opIfGreater
	opIfGreaterK
	opIfLessEqual
	opIfLessEqualK

	opIfSame
	opIfNotSame
	opIfNull
	opIfNotNull
	opGoto
	opIncrementGoto // b += K; goto a
	opTableSwitch   // on b, through the switchTable p whose lowest key is c; a is the default
	opLookupSwitch

	opArrayLength // a = b.length
	opLoadByte    // a = b[c]
	opLoadChar
	opLoadShort
	opLoad32
	opLoad64
	opLoadRef
	opStoreByte // b[c] = a
	opStore16
	opStore32
	opStore64
	opStoreRef

	opGetByte // a = the field at offset c of b
	opGetChar
	opGetShort
	opGet32
	opGet64
	opGetRef
	opGetVolatile32
	opGetVolatile64
	opGetVolatileRef
	opPutBoolean // the field at offset c of b = a
	opPutByte
	opPut16
	opPut32
	opPut64
	opPutRef
	opGetStaticByte // a = *p
	opGetStatic32
	opGetStatic64
	opGetStaticRef
	opPutStatic32 // *p = a
	opPutStatic64
	opPutStaticRef

	// These test b against the class p, whose word c a subtype's row has at offset d.
	opCheckCast       // a = b
	opInstanceOfExact // a = the answer; a row that lacks the word is of no subtype
	opInstanceOf      // a row that lacks the word may just not have cached it

	// a = the routine p applied to the c registers from b. d is the set of temporaries that hold references.
	opCallStatic
	opCallExact   // checks the receiver for null
	opCallVirtual // p is a callSite
	opReturnBits  // return b
	opReturnRef
	opReturn

	opNew // a = new p

	// The rest need the runtime, and advance leaves them to step.

	opCallDynamic
	opNewArray          // a = new p[b]; d as for a call
	opNewPrimitiveArray // a = new kind c[b]; d as for a call
	opNewMultiArray     // a = new array with the c lengths from b
	opGetField          // a = b.p, for any field
	opPutField
	opGetStatic
	opPutStatic
	opFloatRem
	opDoubleRem
	opThrow
	opMonitorEnter
	opMonitorExit
	opEnterLocking // starts a method that uses monitors
	opLeaveLocking // precedes its returns
	opStoreFence
	opCount // adds c calls and d bytecodes to the method's statistics

	opResolveConstant
	opResolveField
	opResolveType
	opResolveCall

	// advance returns these when it stops for a reason other than an instruction.

	opPoll     // a branch has used the last fuel
	opFinished // the activation's first frame is at its return
)

// A switchTable holds the cases of a switch. A dense one has no keys.
type switchTable struct {
	keys      []int32
	distances []int32
}

func (in *instruction) opcode() opcode { return opcode(atomic.LoadUint32((*uint32)(&in.op))) }

// publish quickens the instruction. Of threads that race to, the first to give a p wins.
func (in *instruction) publish(op opcode, p unsafe.Pointer) {
	atomic.CompareAndSwapPointer(&in.p, nil, p)
	atomic.StoreUint32((*uint32)(&in.op), uint32(op))
}

func (in *instruction) constant() int64 { return *(*int64)(unsafe.Pointer(&in.c)) }

func (in *instruction) setConstant(k int64) { *(*int64)(unsafe.Pointer(&in.c)) = k }

// plus returns the instruction a number of bytes away.
func (in *instruction) plus(distance int32) *instruction {
	return (*instruction)(unsafe.Add(unsafe.Pointer(in), distance))
}

// registers is the base of a frame. Its methods are small enough that Go inlines them anywhere.
type registers struct{ base unsafe.Pointer }

func (r registers) value(x register) *rt.Value { return (*rt.Value)(unsafe.Add(r.base, x)) }
func (r registers) long(x register) *int64     { return (*int64)(unsafe.Add(r.base, x)) }
func (r registers) int(x register) int32       { return *(*int32)(unsafe.Add(r.base, x)) }
func (r registers) float(x register) *float32  { return (*float32)(unsafe.Add(r.base, x)) }
func (r registers) double(x register) *float64 { return (*float64)(unsafe.Add(r.base, x)) }
func (r registers) ref(x register) *rt.Object  { return (*rt.Value)(unsafe.Add(r.base, x)).Ref }

func (r registers) setInt(x register, n int32) { *(*int64)(unsafe.Add(r.base, x)) = int64(n) }

func (r registers) setRef(x register, o *rt.Object) { (*rt.Value)(unsafe.Add(r.base, x)).Ref = o }

// setFloat writes the whole of Bits: a later move reads it whole, and would stall on a partial store.
func (r registers) setFloat(x register, n float32) {
	*(*uint64)(unsafe.Add(r.base, x)) = uint64(*(*uint32)(unsafe.Pointer(&n)))
}

// load reads the halves of a Value apart, as they were written, for the same reason.
func (r registers) load(x register) rt.Value {
	v := (*rt.Value)(unsafe.Add(r.base, x))
	return rt.Value{Bits: v.Bits, Ref: v.Ref}
}
