package interp

// This file is the inner loop. Go keeps its state in machine registers only if none of that is live
// across a Go call. So the loop stops for step to do whatever needs one, but for the commonest things:
// calling compiled code or a call site, testing a type and allocating. After those it reloads its state from the stack.

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
)

const (
	pointerSize = uintptr(rt.PointerSize)

	maxArguments = 255 // JVMS 4.3.3

	// fuelPerPoll is how many branches and calls may pass between two looks at whether
	// another thread wants this one's attention.
	fuelPerPoll = 1 << 14
)

// advance runs the top frame, and the frames that it calls and returns to, until it comes to an
// instruction that it cannot complete. It returns that instruction's opcode as it saw it:
// another thread may have quickened the instruction since.
func (s *stack) advance() opcode {
	var (
		f      = s.top
		pc     = f.instruction()
		r      = f.registers()
		op     opcode
		callee *routine
	)
	for {
		switch op = pc.opcode(); op {
		case opMoveBits:
			*r.long(pc.a) = *r.long(pc.b)
		case opMoveRef:
			r.setRef(pc.a, r.ref(pc.b))
		case opMoveTwo:
			*r.value(pc.a), *r.value(pc.a + registerSize) = r.load(pc.b), r.load(pc.c)
		case opMoveThree:
			*r.value(pc.a), *r.value(pc.a + registerSize) = r.load(pc.b), r.load(pc.c)
			*r.value(pc.a + 2*registerSize) = r.load(pc.d)
		case opConst:
			*r.long(pc.a) = pc.constant()
		case opConstRef:
			r.setRef(pc.a, (*rt.Object)(pc.p))

		case opIntAdd:
			r.setInt(pc.a, r.int(pc.b)+r.int(pc.c))
		case opIntAddK:
			r.setInt(pc.a, r.int(pc.b)+pc.c)
		case opIntMul:
			r.setInt(pc.a, r.int(pc.b)*r.int(pc.c))
		case opIntMulK:
			r.setInt(pc.a, r.int(pc.b)*pc.c)
		case opIntDiv:
			divisor := r.int(pc.c)
			if divisor == 0 {
				goto stop
			}
			r.setInt(pc.a, r.int(pc.b)/divisor)
		case opIntDivK:
			r.setInt(pc.a, r.int(pc.b)/pc.c)
		case opIntRem:
			divisor := r.int(pc.c)
			if divisor == 0 {
				goto stop
			}
			r.setInt(pc.a, r.int(pc.b)%divisor)
		case opIntRemK:
			r.setInt(pc.a, r.int(pc.b)%pc.c)
		case opIntSub:
			r.setInt(pc.a, r.int(pc.b)-r.int(pc.c))
		case opIntShl:
			r.setInt(pc.a, r.int(pc.b)<<(r.int(pc.c)&31))
		case opIntShlK:
			r.setInt(pc.a, r.int(pc.b)<<(pc.c&31))
		case opIntShr:
			r.setInt(pc.a, r.int(pc.b)>>(r.int(pc.c)&31))
		case opIntShrK:
			r.setInt(pc.a, r.int(pc.b)>>(pc.c&31))
		case opIntUshr:
			r.setInt(pc.a, int32(uint32(r.int(pc.b))>>(r.int(pc.c)&31)))
		case opIntUshrK:
			r.setInt(pc.a, int32(uint32(r.int(pc.b))>>(pc.c&31)))

		case opLongAdd:
			*r.long(pc.a) = *r.long(pc.b) + *r.long(pc.c)
		case opLongAddK:
			*r.long(pc.a) = *r.long(pc.b) + pc.constant()
		case opLongMul:
			*r.long(pc.a) = *r.long(pc.b) * *r.long(pc.c)
		case opLongMulK:
			*r.long(pc.a) = *r.long(pc.b) * pc.constant()
		case opLongDiv:
			divisor := *r.long(pc.c)
			if divisor == 0 {
				goto stop
			}
			*r.long(pc.a) = *r.long(pc.b) / divisor
		case opLongDivK:
			*r.long(pc.a) = *r.long(pc.b) / pc.constant()
		case opLongRem:
			divisor := *r.long(pc.c)
			if divisor == 0 {
				goto stop
			}
			*r.long(pc.a) = *r.long(pc.b) % divisor
		case opLongRemK:
			*r.long(pc.a) = *r.long(pc.b) % pc.constant()
		case opLongSub:
			*r.long(pc.a) = *r.long(pc.b) - *r.long(pc.c)
		case opLongShl:
			*r.long(pc.a) = *r.long(pc.b) << (r.int(pc.c) & 63)
		case opLongShlK:
			*r.long(pc.a) = *r.long(pc.b) << (pc.c & 63)
		case opLongShr:
			*r.long(pc.a) = *r.long(pc.b) >> (r.int(pc.c) & 63)
		case opLongShrK:
			*r.long(pc.a) = *r.long(pc.b) >> (pc.c & 63)
		case opLongUshr:
			*r.long(pc.a) = int64(uint64(*r.long(pc.b)) >> (r.int(pc.c) & 63))
		case opLongUshrK:
			*r.long(pc.a) = int64(uint64(*r.long(pc.b)) >> (pc.c & 63))
		case opAnd:
			*r.long(pc.a) = *r.long(pc.b) & *r.long(pc.c)
		case opAndK:
			*r.long(pc.a) = *r.long(pc.b) & pc.constant()
		case opOr:
			*r.long(pc.a) = *r.long(pc.b) | *r.long(pc.c)
		case opOrK:
			*r.long(pc.a) = *r.long(pc.b) | pc.constant()
		case opXor:
			*r.long(pc.a) = *r.long(pc.b) ^ *r.long(pc.c)
		case opXorK:
			*r.long(pc.a) = *r.long(pc.b) ^ pc.constant()

		case opFloatAdd:
			r.setFloat(pc.a, *r.float(pc.b)+*r.float(pc.c))
		case opFloatSub:
			r.setFloat(pc.a, *r.float(pc.b)-*r.float(pc.c))
		case opFloatMul:
			r.setFloat(pc.a, *r.float(pc.b)**r.float(pc.c))
		case opFloatDiv:
			r.setFloat(pc.a, *r.float(pc.b) / *r.float(pc.c))
		case opDoubleAdd:
			*r.double(pc.a) = *r.double(pc.b) + *r.double(pc.c)
		case opDoubleSub:
			*r.double(pc.a) = *r.double(pc.b) - *r.double(pc.c)
		case opDoubleMul:
			*r.double(pc.a) = *r.double(pc.b) * *r.double(pc.c)
		case opDoubleDiv:
			*r.double(pc.a) = *r.double(pc.b) / *r.double(pc.c)
		case opLongCompare:
			r.setInt(pc.a, rt.CompareLongs(*r.long(pc.b), *r.long(pc.c)))
		case opFloatCompareLess:
			r.setInt(pc.a, rt.CompareLess(float64(*r.float(pc.b)), float64(*r.float(pc.c))))
		case opDoubleCompareLess:
			r.setInt(pc.a, rt.CompareLess(*r.double(pc.b), *r.double(pc.c)))
		case opFloatCompareGreater:
			r.setInt(pc.a, rt.CompareGreater(float64(*r.float(pc.b)), float64(*r.float(pc.c))))
		case opDoubleCompareGreater:
			r.setInt(pc.a, rt.CompareGreater(*r.double(pc.b), *r.double(pc.c)))

		case opToInt:
			r.setInt(pc.a, r.int(pc.b))
		case opToByte:
			*r.long(pc.a) = int64(int8(r.int(pc.b)))
		case opToChar:
			*r.long(pc.a) = int64(uint16(r.int(pc.b)))
		case opToShort:
			*r.long(pc.a) = int64(int16(r.int(pc.b)))
		case opLongToFloat:
			r.setFloat(pc.a, float32(*r.long(pc.b)))
		case opLongToDouble:
			*r.double(pc.a) = float64(*r.long(pc.b))
		case opFloatToInt:
			r.setInt(pc.a, rt.ToInt(float64(*r.float(pc.b))))
		case opFloatToLong:
			*r.long(pc.a) = rt.ToLong(float64(*r.float(pc.b)))
		case opFloatToDouble:
			*r.double(pc.a) = float64(*r.float(pc.b))
		case opDoubleToInt:
			r.setInt(pc.a, rt.ToInt(*r.double(pc.b)))
		case opDoubleToLong:
			*r.long(pc.a) = rt.ToLong(*r.double(pc.b))
		case opDoubleToFloat:
			r.setFloat(pc.a, float32(*r.double(pc.b)))

		case opIfEqual:
			if *r.long(pc.b) == *r.long(pc.c) {
				goto branch
			}
		case opIfEqualK:
			if *r.long(pc.b) == pc.constant() {
				goto branch
			}
		case opIfNotEqual:
			if *r.long(pc.b) != *r.long(pc.c) {
				goto branch
			}
		case opIfNotEqualK:
			if *r.long(pc.b) != pc.constant() {
				goto branch
			}
		case opIfLess:
			if *r.long(pc.b) < *r.long(pc.c) {
				goto branch
			}
		case opIfLessK:
			if *r.long(pc.b) < pc.constant() {
				goto branch
			}
		case opIfGreaterEqual:
			if *r.long(pc.b) >= *r.long(pc.c) {
				goto branch
			}
		case opIfGreaterEqualK:
			if *r.long(pc.b) >= pc.constant() {
				goto branch
			}
		case opIfGreater:
			if *r.long(pc.b) > *r.long(pc.c) {
				goto branch
			}
		case opIfGreaterK:
			if *r.long(pc.b) > pc.constant() {
				goto branch
			}
		case opIfLessEqual:
			if *r.long(pc.b) <= *r.long(pc.c) {
				goto branch
			}
		case opIfLessEqualK:
			if *r.long(pc.b) <= pc.constant() {
				goto branch
			}
		case opIfSame:
			if r.ref(pc.b) == r.ref(pc.c) {
				goto branch
			}
		case opIfNotSame:
			if r.ref(pc.b) != r.ref(pc.c) {
				goto branch
			}
		case opIfNull:
			if r.ref(pc.b) == nil {
				goto branch
			}
		case opIfNotNull:
			if r.ref(pc.b) != nil {
				goto branch
			}
		case opGoto:
			goto branch
		case opIncrementGoto:
			r.setInt(pc.b, r.int(pc.b)+pc.c)
			goto branch
		case opTableSwitch:
			distances, i := (*switchTable)(pc.p).distances, uint(uint32(r.int(pc.b)-pc.c))
			if i >= uint(len(distances)) {
				goto branch
			}
			pc = pc.plus(distances[i])
			goto burn
		case opLookupSwitch:
			table, key := (*switchTable)(pc.p), r.int(pc.b)
			low, high := 0, len(table.keys)
			for low < high {
				switch middle := (low + high) >> 1; {
				case table.keys[middle] < key:
					low = middle + 1
				case table.keys[middle] > key:
					high = middle
				default:
					pc = pc.plus(table.distances[middle])
					goto burn
				}
			}
			goto branch

		case opArrayLength:
			array := r.ref(pc.b)
			if array == nil {
				goto stop
			}
			r.setInt(pc.a, rt.Length(array))
		case opLoadByte:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			*r.long(pc.a) = int64(*(*int8)(element(array, i, 1)))
		case opLoadChar:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			*r.long(pc.a) = int64(*(*uint16)(element(array, i, 2)))
		case opLoadShort:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			*r.long(pc.a) = int64(*(*int16)(element(array, i, 2)))
		case opLoad32:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			*r.long(pc.a) = int64(*(*int32)(element(array, i, 4)))
		case opLoad64:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			*r.long(pc.a) = *(*int64)(element(array, i, 8))
		case opLoadRef:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			r.setRef(pc.a, *(**rt.Object)(element(array, i, pointerSize)))
		case opStoreByte:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			n := int8(r.int(pc.a))
			if array.Class == abi.BooleanArrayWord {
				n &= 1
			}
			*(*int8)(element(array, i, 1)) = n
		case opStore16:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			*(*int16)(element(array, i, 2)) = int16(r.int(pc.a))
		case opStore32:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			*(*int32)(element(array, i, 4)) = r.int(pc.a)
		case opStore64:
			array, i := r.ref(pc.b), uint32(r.int(pc.c))
			if outside(array, i) {
				goto stop
			}
			*(*int64)(element(array, i, 8)) = *r.long(pc.a)
		case opStoreRef:
			array, i, o := r.ref(pc.b), uint32(r.int(pc.c)), r.ref(pc.a)
			if outside(array, i) || o != nil && array.Class != abi.ObjectArrayWord && rt.RowAt(array.Class).Element != o.Class {
				goto stop
			}
			*(**rt.Object)(element(array, i, pointerSize)) = o

		case opGetByte:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*r.long(pc.a) = int64(*(*int8)(field(o, pc.c)))
		case opGetChar:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*r.long(pc.a) = int64(*(*uint16)(field(o, pc.c)))
		case opGetShort:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*r.long(pc.a) = int64(*(*int16)(field(o, pc.c)))
		case opGet32:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*r.long(pc.a) = int64(*(*int32)(field(o, pc.c)))
		case opGet64:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*r.long(pc.a) = *(*int64)(field(o, pc.c))
		case opGetRef:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			r.setRef(pc.a, *(**rt.Object)(field(o, pc.c)))
		case opGetVolatile32:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			r.setInt(pc.a, atomic.LoadInt32((*int32)(field(o, pc.c))))
		case opGetVolatile64:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*r.long(pc.a) = atomic.LoadInt64((*int64)(field(o, pc.c)))
		case opGetVolatileRef:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			r.setRef(pc.a, (*rt.Object)(atomic.LoadPointer((*unsafe.Pointer)(field(o, pc.c)))))
		case opPutBoolean:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*(*int8)(field(o, pc.c)) = int8(r.int(pc.a) & 1)
		case opPutByte:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*(*int8)(field(o, pc.c)) = int8(r.int(pc.a))
		case opPut16:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*(*int16)(field(o, pc.c)) = int16(r.int(pc.a))
		case opPut32:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*(*int32)(field(o, pc.c)) = r.int(pc.a)
		case opPut64:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*(*int64)(field(o, pc.c)) = *r.long(pc.a)
		case opPutRef:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			*(**rt.Object)(field(o, pc.c)) = r.ref(pc.a)
		case opGetStaticByte:
			*r.long(pc.a) = int64(*(*int8)(pc.p))
		case opGetStatic32:
			r.setInt(pc.a, atomic.LoadInt32((*int32)(pc.p)))
		case opGetStatic64:
			*r.long(pc.a) = atomic.LoadInt64((*int64)(pc.p))
		case opGetStaticRef:
			r.setRef(pc.a, (*rt.Object)(atomic.LoadPointer((*unsafe.Pointer)(pc.p))))
		case opPutStatic32:
			*(*int32)(pc.p) = r.int(pc.a)
		case opPutStatic64:
			*(*int64)(pc.p) = *r.long(pc.a)
		case opPutStaticRef:
			*(**rt.Object)(pc.p) = r.ref(pc.a)

		case opCheckCast:
			o := r.ref(pc.b)
			if o != nil && !pc.rowMatches(o) {
				goto stop
			}
			r.setRef(pc.a, o)
		case opInstanceOfExact:
			o := r.ref(pc.b)
			r.setInt(pc.a, rt.BoolToInt(o != nil && pc.rowMatches(o)))
		case opInstanceOf:
			o := r.ref(pc.b)
			is := o != nil
			if is && !pc.rowMatches(o) {
				s.leave(f, pc)
				is = (*loader.Class)(pc.p).IsInstance(o)
				f, pc, r = s.resume()
			}
			r.setInt(pc.a, rt.BoolToInt(is))

		case opCallStatic:
			callee = (*routine)(pc.p)
			goto call
		case opCallExact:
			if r.ref(pc.b) == nil {
				goto stop
			}
			callee = (*routine)(pc.p)
			goto call
		case opCallVirtual:
			o := r.ref(pc.b)
			if o == nil {
				goto stop
			}
			if callee = (*callSite)(pc.p).cached(o.Class); callee == nil {
				goto stop
			}
			goto call
		case opCallDynamic:
			s.leave(f, pc)
			result := (*(*Callable)(pc.p))(s.thread, (*[maxArguments]rt.Value)(unsafe.Pointer(r.value(pc.b)))[:uint8(pc.c)])
			f, pc, r = s.resume()
			*r.value(pc.a) = result
		case opReturnBits:
			if f.entry {
				op = opFinished
				goto stop
			}
			result := *r.long(pc.b)
			f = f.caller
			pc, r = f.instruction(), f.registers()
			*r.long(pc.a) = result
		case opReturnRef:
			if f.entry {
				op = opFinished
				goto stop
			}
			result := r.ref(pc.b)
			f = f.caller
			pc, r = f.instruction(), f.registers()
			r.setRef(pc.a, result)
		case opReturn:
			if f.entry {
				op = opFinished
				goto stop
			}
			f = f.caller
			pc, r = f.instruction(), f.registers()

		case opNew:
			s.leave(f, pc)
			o := (*loader.Class)(pc.p).New(s.thread)
			f, pc, r = s.resume()
			r.setRef(pc.a, o)
		case opNewArray:
			s.leave(f, pc)
			o := (*loader.Class)(pc.p).NewArray(s.thread, r.int(pc.b))
			f, pc, r = s.resume()
			r.setRef(pc.a, o)
		case opNewPrimitiveArray:
			s.leave(f, pc)
			o := heap.NewArray(s.thread, abi.Kind(pc.c), r.int(pc.b))
			f, pc, r = s.resume()
			r.setRef(pc.a, o)
		default:
			goto stop
		}
		pc = pc.plus(instructionSize)
		continue

	call:
		if callee.start == nil {
			s.leave(f, pc)
			var result rt.Value
			if args := (*[maxArguments]rt.Value)(unsafe.Pointer(r.value(pc.b)))[:uint8(pc.c)]; callee.compiled != nil {
				result = callee.adapter(s.thread, callee.compiled, args)
			} else {
				result = s.callOut(f, callee, args)
			}
			f, pc, r = s.resume()
			*r.value(pc.a) = result
			pc = pc.plus(instructionSize)
			continue
		}
		if f.callee == nil || f.base+uintptr(pc.b)+callee.frameSize > s.limit {
			goto stop
		}
		f.setInstruction(pc)
		f, r.base, pc = f.callee, unsafe.Add(r.base, pc.b), callee.start
		f.base, f.routine = uintptr(r.base), callee
		goto burn

	branch:
		pc = pc.plus(pc.a)
	burn:
		if s.fuel--; s.fuel < 0 {
			op = opPoll
			goto stop
		}
	}
stop:
	s.leave(f, pc)
	return op
}

// leave records where advance is.
func (s *stack) leave(f *frame, pc *instruction) {
	f.pc = uintptr(unsafe.Pointer(pc))
	if s.top != f {
		s.top = f
	}
}

// resume returns what leave recorded. The registers may have moved since.
func (s *stack) resume() (*frame, *instruction, registers) {
	return s.top, s.top.instruction(), s.top.registers()
}

// outside reports whether an array is null or has no element i.
func outside(array *rt.Object, i uint32) bool {
	return array == nil || i >= uint32((*rt.Array)(unsafe.Pointer(array)).Length)
}

func element(array *rt.Object, i uint32, size uintptr) unsafe.Pointer {
	return unsafe.Add(unsafe.Pointer(array), abi.ArrayBase+uintptr(i)*size)
}

func field(o *rt.Object, offset int32) unsafe.Pointer { return unsafe.Add(unsafe.Pointer(o), offset) }

// rowMatches is the quick half of a type test.
func (in *instruction) rowMatches(o *rt.Object) bool {
	return *(*int32)(unsafe.Add(unsafe.Pointer(&rt.Arena), o.Class+abi.Word(in.d))) == in.c
}
