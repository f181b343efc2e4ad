package interp

// This file gives the register code for each bytecode (JVMS 6.5).

import (
	"math"

	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/rt"
)

// plainOps has the bytecodes that become one instruction whatever their operands are.
var plainOps = [256]opcode{
	cf.OpIaload: opLoad32, cf.OpLaload: opLoad64, cf.OpFaload: opLoad32, cf.OpDaload: opLoad64,
	cf.OpAaload: opLoadRef, cf.OpBaload: opLoadByte, cf.OpCaload: opLoadChar, cf.OpSaload: opLoadShort,
	cf.OpIastore: opStore32, cf.OpLastore: opStore64, cf.OpFastore: opStore32, cf.OpDastore: opStore64,
	cf.OpAastore: opStoreRef, cf.OpBastore: opStoreByte, cf.OpCastore: opStore16, cf.OpSastore: opStore16,

	cf.OpIsub: opIntSub, cf.OpLsub: opLongSub,
	cf.OpFadd: opFloatAdd, cf.OpFsub: opFloatSub, cf.OpFmul: opFloatMul, cf.OpFdiv: opFloatDiv, cf.OpFrem: opFloatRem,
	cf.OpDadd: opDoubleAdd, cf.OpDsub: opDoubleSub, cf.OpDmul: opDoubleMul, cf.OpDdiv: opDoubleDiv, cf.OpDrem: opDoubleRem,
	cf.OpLcmp: opLongCompare, cf.OpFcmpl: opFloatCompareLess, cf.OpFcmpg: opFloatCompareGreater,
	cf.OpDcmpl: opDoubleCompareLess, cf.OpDcmpg: opDoubleCompareGreater,

	cf.OpI2f: opLongToFloat, cf.OpI2d: opLongToDouble, cf.OpL2i: opToInt, cf.OpL2f: opLongToFloat, cf.OpL2d: opLongToDouble,
	cf.OpF2i: opFloatToInt, cf.OpF2l: opFloatToLong, cf.OpF2d: opFloatToDouble,
	cf.OpD2i: opDoubleToInt, cf.OpD2l: opDoubleToLong, cf.OpD2f: opDoubleToFloat,
	cf.OpI2b: opToByte, cf.OpI2c: opToChar, cf.OpI2s: opToShort,

	cf.OpArraylength: opArrayLength, cf.OpAthrow: opThrow, cf.OpMonitorenter: opMonitorEnter, cf.OpMonitorexit: opMonitorExit,
	cf.OpNew: opResolveType, cf.OpCheckcast: opResolveType, cf.OpInstanceof: opResolveType,
}

// integerOps has the bytecodes whose instruction also has a form for a constant right operand.
var integerOps = [256]struct {
	op       opcode
	commutes bool
}{
	cf.OpIadd: {opIntAdd, true}, cf.OpImul: {opIntMul, true}, cf.OpIdiv: {op: opIntDiv}, cf.OpIrem: {op: opIntRem},
	cf.OpIshl: {op: opIntShl}, cf.OpIshr: {op: opIntShr}, cf.OpIushr: {op: opIntUshr},
	cf.OpLadd: {opLongAdd, true}, cf.OpLmul: {opLongMul, true}, cf.OpLdiv: {op: opLongDiv}, cf.OpLrem: {op: opLongRem},
	cf.OpLshl: {op: opLongShl}, cf.OpLshr: {op: opLongShr}, cf.OpLushr: {op: opLongUshr},
	cf.OpIand: {opAnd, true}, cf.OpIor: {opOr, true}, cf.OpIxor: {opXor, true},
	cf.OpLand: {opAnd, true}, cf.OpLor: {opOr, true}, cf.OpLxor: {opXor, true},
}

func (t *translator) translateInstruction() {
	switch op := t.in.Op; {
	case op <= cf.OpLdc2W:
		t.translateConstant()
	case op <= cf.OpAload:
		t.push(operand{kind: abi.Kind("IJFDL"[op-cf.OpIload]), register: t.locals[t.in.Index]})
	case op >= cf.OpIstore && op <= cf.OpAstore:
		t.storeLocal(t.in.Index)
	case op >= cf.OpPop && op <= cf.OpSwap:
		t.translateShuffle()
	case op >= cf.OpGetstatic && op <= cf.OpPutfield:
		t.translateFieldAccess()
	case op.IsInvoke():
		t.translateInvoke()
	case op.IsReturn():
		t.translateReturn()
	case op.IsBranch():
		t.translateBranch()
	case op.IsSwitch():
		t.translateSwitch()
	case integerOps[op].op != 0:
		t.translateInteger(op)
	default:
		t.translateOther()
	}
}

func (t *translator) translateConstant() {
	switch n := t.in.Value; t.in.Op {
	case cf.OpNop:
	case cf.OpAconstNull:
		t.produce(abi.Ref, instruction{op: opConstRef})
	case cf.OpLconst0, cf.OpLconst1:
		t.pushConstant(abi.Long, int64(n))
	case cf.OpFconst0, cf.OpFconst1, cf.OpFconst2:
		t.pushConstant(abi.Float, int64(math.Float32bits(float32(n))))
	case cf.OpDconst0, cf.OpDconst1:
		t.pushConstant(abi.Double, int64(math.Float64bits(float64(n))))
	case cf.OpLdc, cf.OpLdc2W:
		i := t.in.Index
		switch kind := abi.KindOf(t.pool.ConstantDesc(i)); t.pool.Tag(i) {
		case cf.TagInteger:
			t.pushConstant(kind, int64(t.pool.Int(i)))
		case cf.TagFloat, cf.TagLong, cf.TagDouble:
			t.pushConstant(kind, int64(t.pool.Bits(i)))
		default:
			t.produce(kind, instruction{op: opResolveConstant})
		}
	default:
		t.pushConstant(abi.Int, int64(n))
	}
}

func (t *translator) translateShuffle() {
	switch op := t.in.Op; op {
	case cf.OpPop, cf.OpPop2:
		t.stack = t.stack[:len(t.stack)-t.count(0, int(op-cf.OpPop)+1)]
	case cf.OpSwap:
		t.duplicate(1, 1)
		t.pop()
	default:
		t.duplicate(int(op-cf.OpDup)/3+1, int(op-cf.OpDup)%3)
	}
}

func (t *translator) translateInteger(op cf.Opcode) {
	in, kind := instruction{op: integerOps[op].op}, t.peek(1).kind
	switch left, right := *t.peek(1), *t.peek(0); {
	case right.register == constant && right.bits != 0: // a zero divisor needs the form that checks
		in.op++
		in.setConstant(t.pop().bits)
		in.b = t.popRegister()
	case left.register == constant && integerOps[op].commutes:
		in.op++
		in.b = t.popRegister()
		in.setConstant(t.pop().bits)
	default:
		in.c = t.popRegister()
		in.b = t.popRegister()
	}
	t.produce(kind, in)
}

// applyConstant replaces the top operand x with x op k.
func (t *translator) applyConstant(op cf.Opcode, k int64) {
	t.pushConstant(abi.Long, k)
	t.translateInteger(op)
}

func (t *translator) translateOther() {
	switch op := t.in.Op; {
	case op == cf.OpIinc:
		local := t.locals[t.in.Index]
		t.preserve(local)
		t.emit(instruction{op: opIntAddK, a: local, b: local, c: t.in.Value})
	case (op == cf.OpIsub || op == cf.OpLsub) && t.peek(0).register == constant:
		t.applyConstant(op-cf.OpIsub+cf.OpIadd, -t.pop().bits)
	case op == cf.OpIneg || op == cf.OpLneg:
		t.applyConstant(op-cf.OpIneg+cf.OpImul, -1)
	case op == cf.OpFneg:
		t.applyConstant(cf.OpLxor, 1<<31)
	case op == cf.OpDneg:
		t.applyConstant(cf.OpLxor, math.MinInt64)
	case op == cf.OpI2l:
		t.peek(0).kind = abi.Long
	case op == cf.OpLcmp && t.fuseComparison():
	case op == cf.OpRet:
		t.translateRet()
	case op == cf.OpNewarray:
		kind := abi.KindOf(cf.NewarrayElement(t.in.Index))
		t.produce(abi.Ref, instruction{op: opNewPrimitiveArray, b: t.popRegister(), c: int32(kind), d: t.referenceTemps()})
	case op == cf.OpAnewarray:
		t.produce(abi.Ref, instruction{op: opResolveType, b: t.popRegister(), d: t.referenceTemps()})
	case op == cf.OpMultianewarray:
		t.produce(abi.Ref, instruction{op: opResolveType, b: t.popSeries(int(t.in.Value)), c: t.in.Value})
	default:
		t.translatePlain()
	}
}

func (t *translator) translatePlain() {
	in := instruction{op: plainOps[t.in.Op]}
	pops, pushes, _ := t.in.Op.Effect()
	if len(pops) > 2 {
		in.a = t.popRegister()
	}
	if len(pops) > 1 {
		in.c = t.popRegister()
	}
	if len(pops) > 0 {
		in.b = t.popRegister()
	}
	if pushes == "" {
		t.emit(in)
		return
	}
	t.produce(abi.Kind(pushes[0]), in)
}

// fuseComparison translates an lcmp together with the branch on its result, if that comes next.
func (t *translator) fuseComparison() bool {
	next, _ := cf.Decode(t.body.Bytes, t.in.Next)
	if next.Op < cf.OpIfeq || next.Op > cf.OpIfle || t.label(next.PC) != nil {
		return false
	}
	t.in = next
	t.compareAndBranch(next.Op - cf.OpIfeq)
	return true
}

// compareAndBranch branches on the top two operands. Conditions are numbered from ifeq to ifle.
func (t *translator) compareAndBranch(condition cf.Opcode) {
	in := instruction{op: opIfEqual + 2*opcode(condition)}
	if t.peek(0).register == constant {
		in.op++
		in.setConstant(t.pop().bits)
	} else {
		in.c = t.popRegister()
	}
	in.b = t.popRegister()
	t.jump(in, t.in.Target)
}

func (t *translator) translateBranch() {
	switch op := t.in.Op; {
	case op <= cf.OpIfle:
		t.pushConstant(abi.Int, 0)
		t.compareAndBranch(op - cf.OpIfeq)
	case op <= cf.OpIfIcmple:
		t.compareAndBranch(op - cf.OpIfIcmpeq)
	case op <= cf.OpIfAcmpne:
		t.jump(instruction{op: opIfSame + opcode(op-cf.OpIfAcmpeq), c: t.popRegister(), b: t.popRegister()}, t.in.Target)
	case op == cf.OpGoto:
		t.jump(instruction{op: opGoto}, t.in.Target)
	case op == cf.OpJsr:
		t.translateJsr()
	default:
		t.jump(instruction{op: opIfNull + opcode(op-cf.OpIfnull), b: t.popRegister()}, t.in.Target)
	}
}

func (t *translator) translateFieldAccess() {
	in := instruction{op: opResolveField}
	writes := t.in.Op == cf.OpPutfield || t.in.Op == cf.OpPutstatic
	if writes {
		in.a = t.popRegister()
	}
	if t.in.Op >= cf.OpGetfield {
		in.b = t.popRegister()
	}
	if writes {
		t.emit(in)
		return
	}
	t.produce(abi.KindOf(t.pool.Member(t.in.Index).Desc), in)
}

func (t *translator) translateInvoke() {
	ref := t.pool.Member(t.in.Index)
	if ref.Name == "<init>" && ref.Class == "java/lang/Object" && ref.Desc == "()V" {
		t.pop() // it does nothing: finalisers are registered on allocation
		return
	}
	arguments := 1
	switch t.in.Op {
	case cf.OpInvokedynamic:
		ref.Desc = t.pool.Dynamic(t.in.Index).Desc
		arguments = 0
	case cf.OpInvokestatic:
		arguments = 0
	}
	for range cf.Params(ref.Desc) {
		arguments++
	}
	t.settle(len(t.stack) - arguments)
	in := instruction{op: opResolveCall, c: int32(arguments), d: t.referenceTemps()}
	in.b = t.popSeries(arguments)
	t.produce(abi.KindOf(cf.Result(ref.Desc)), in)
}

func (t *translator) translateReturn() {
	in := instruction{op: opReturnBits}
	switch kind := t.routine.method.Result; kind {
	case abi.Void:
		in.op = opReturn
	case abi.Ref:
		in.op = opReturnRef
	default:
		t.narrow(kind)
	}
	if in.op != opReturn {
		in.b = t.popRegister()
	}
	if rt.WeaklyOrdered && t.method.Name == "<init>" {
		t.emit(instruction{op: opStoreFence}) // for final fields (JLS 17.5)
	}
	if t.routine.locks {
		t.emit(instruction{op: opLeaveLocking})
	}
	t.emit(in)
}

// narrow converts the top operand to a method's result type, as ireturn does.
func (t *translator) narrow(kind abi.Kind) {
	if top := t.peek(0); top.register == constant && top.bits&^1 == 0 {
		return
	}
	switch kind {
	case abi.Boolean:
		t.applyConstant(cf.OpIand, 1)
	case abi.Byte:
		t.produce(kind, instruction{op: opToByte, b: t.popRegister()})
	case abi.Char:
		t.produce(kind, instruction{op: opToChar, b: t.popRegister()})
	case abi.Short:
		t.produce(kind, instruction{op: opToShort, b: t.popRegister()})
	}
}
