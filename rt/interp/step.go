package interp

// This file is the outer loop: it does the instructions that advance leaves, and the failures of the others.

import (
	"strconv"
	"unsafe"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/arith"
	"j2go/rt/loader"
	"j2go/rt/thread"
)

// run runs the top frame until the activation's first frame returns, or until something is thrown.
func (s *stack) run() (result rt.Value, thrown *rt.Object) {
	t := s.thread
	held := len(t.Held)
	defer func() {
		if recovered := recover(); recovered != nil {
			thrown = t.Thrown(recovered)
			if len(t.Held) > held {
				thread.ReleaseMonitors(t, held) // those of the compiled frames that were unwound
			}
		}
	}()
	for {
		op := s.advance()
		f := s.top
		pc := f.instruction()
		switch op {
		case opFinished:
			return returned(pc, f.registers()), nil
		case opCallStatic:
			s.call(f, pc, (*routine)(pc.p))
		case opCallExact:
			t.NonNull(f.registers().ref(pc.b))
			s.call(f, pc, (*routine)(pc.p))
		case opCallVirtual:
			s.call(f, pc, (*callSite)(pc.p).selectFor(t, t.NonNull(f.registers().ref(pc.b))))
		case opThrow:
			return rt.Value{}, t.NonNull(f.registers().ref(pc.b))
		case opPoll:
			s.fuel = fuelPerPoll
			if t.OutsideStackWindow() {
				thread.CheckStack(t)
			}
		default:
			s.step(f, pc, op)
			held = len(t.Held)
		}
	}
}

func returned(pc *instruction, r registers) rt.Value {
	switch pc.op {
	case opReturnBits:
		return rt.Long(*r.long(pc.b))
	case opReturnRef:
		return rt.Ref(r.ref(pc.b))
	}
	return rt.Value{}
}

// complete ends the instruction pc with its result.
func (f *frame) complete(pc *instruction, result rt.Value) {
	*f.registers().value(pc.a) = result
	f.pc += uintptr(instructionSize)
}

// operands returns the c registers from b on.
func (f *frame) operands(pc *instruction) []rt.Value {
	return unsafe.Slice(f.registers().value(pc.b), uint32(pc.c))
}

func (s *stack) call(f *frame, pc *instruction, callee *routine) {
	if callee.start == nil {
		f.complete(pc, s.callOut(f, callee, f.operands(pc)))
		return
	}
	s.push(callee, uintptr(pc.b))
}

// callOut calls a method that is not interpreted.
func (s *stack) callOut(f *frame, callee *routine, args []rt.Value) rt.Value {
	if !callee.method.Flags.Has(classfile.Native) {
		return callee.method.Call(s.thread, args...)
	}
	f.native = callee.method
	result := callee.method.Call(s.thread, args...)
	f.native = nil
	return result
}

// step does the instruction pc, or quickens it for advance to try again.
func (s *stack) step(f *frame, pc *instruction, op opcode) {
	t, r := s.thread, f.registers()
	switch op {
	case opResolveConstant:
		f.routine.resolveConstant(t, pc)
	case opResolveField:
		f.resolveField(t, pc)
	case opResolveType:
		if bytecode := f.routine.bytecodeAt(pc); (bytecode == classfile.OpCheckcast || bytecode == classfile.OpInstanceof) && r.ref(pc.b) == nil {
			f.complete(pc, rt.Value{}) // a test of null does not resolve its class
			return
		}
		f.routine.resolveType(t, pc)
	case opResolveCall:
		s.resolveCall(f, pc)

	case opCheckCast:
		o, class := r.ref(pc.b), (*loader.Class)(pc.p)
		if !class.IsInstance(o) {
			panic(loader.CastError(t, o, class))
		}
		f.complete(pc, rt.Ref(o))
	case opNewMultiArray:
		lengths := make([]int32, pc.c)
		for i, length := range f.operands(pc) {
			lengths[i] = length.Int()
		}
		f.complete(pc, rt.Ref((*loader.Class)(pc.p).NewMultiArray(t, lengths)))
	case opFloatRem:
		f.complete(pc, rt.Float(float32(arith.Remainder(t, float64(*r.float(pc.b)), float64(*r.float(pc.c))))))
	case opDoubleRem:
		f.complete(pc, rt.Double(arith.Remainder(t, *r.double(pc.b), *r.double(pc.c))))
	case opGetField:
		f.complete(pc, (*loader.Field)(pc.p).Get(t, t.NonNull(r.ref(pc.b))))
	case opGetStatic:
		f.complete(pc, (*loader.Field)(pc.p).Get(t, nil))
	default:
		perform(t, f, pc, op)
		f.pc += uintptr(instructionSize)
	}
}

// perform does an instruction that has no result, or throws the reason why advance could not do one.
func perform(t *rt.Thread, f *frame, pc *instruction, op opcode) {
	r := f.registers()
	switch op {
	case opPutField:
		(*loader.Field)(pc.p).Set(t, t.NonNull(r.ref(pc.b)), r.load(pc.a))
	case opPutStatic:
		(*loader.Field)(pc.p).Set(t, nil, r.load(pc.a))
	case opStoreRef:
		array, i, o := r.ref(pc.b), r.int(pc.c), r.ref(pc.a)
		checkIndex(t, array, i)
		loader.CheckStore(t, array, o)
		rt.Elements[*rt.Object](array)[i] = o
	case opMonitorEnter:
		thread.Enter(t, t.NonNull(r.ref(pc.b)))
	case opMonitorExit:
		f.exitMonitor(t, t.NonNull(r.ref(pc.b)))
	case opEnterLocking:
		f.enterLocking(t)
	case opLeaveLocking:
		if failure := f.leaveLocking(t); failure != nil {
			panic(failure)
		}
	case opStoreFence:
		t.StoreFence()
	case opCount:
		f.routine.counts.add(pc.c, pc.d)

	case opIntDiv, opIntRem, opLongDiv, opLongRem:
		panic(t.Error("java/lang/ArithmeticException", "/ by zero"))
	case opLoadByte, opLoadChar, opLoadShort, opLoad32, opLoad64, opLoadRef, opStoreByte, opStore16, opStore32, opStore64:
		checkIndex(t, r.ref(pc.b), r.int(pc.c))
	default: // the rest stop only for a null object
		panic(t.Error("java/lang/NullPointerException", ""))
	}
}

func checkIndex(t *rt.Thread, array *rt.Object, i int32) {
	if length := rt.Length(t.NonNull(array)); uint32(i) >= uint32(length) {
		panic(t.Error("java/lang/ArrayIndexOutOfBoundsException",
			"Index "+strconv.Itoa(int(i))+" out of bounds for length "+strconv.Itoa(int(length))))
	}
}
