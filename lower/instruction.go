// This file translates the instructions that need no constant pool (JVMS 6.5).

package lower

import (
	"fmt"
	"slices"

	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/lower/ir"
)

// Tables in the order of the opcodes that index them.
var (
	elementKinds = [...]abi.Kind{abi.Int, abi.Long, abi.Float, abi.Double, abi.Ref, abi.Byte, abi.Char, abi.Short}
	integerOps   = [...]ir.Op{ir.Add, ir.Sub, ir.Mul, ir.Div, ir.Rem}
	floatOps     = [...]ir.Op{ir.Add, ir.Sub, ir.Mul, ir.FDiv, ir.FRem}
	bitOps       = [...]ir.Op{ir.Shl, ir.Shr, ir.UShr, ir.And, ir.Or, ir.Xor}
	narrowKinds  = [...]abi.Kind{abi.Byte, abi.Char, abi.Short}
	compareOps   = [...]ir.Op{ir.CmpL, ir.CmpL, ir.CmpG, ir.CmpL, ir.CmpG}
	convertTypes = [...]ir.Type{
		ir.Int64, ir.Float32, ir.Float64, ir.Int32, ir.Float32, ir.Float64,
		ir.Int32, ir.Int64, ir.Float64, ir.Int32, ir.Int64, ir.Float32,
	}
)

func (b *builder) instruction(r *region, in *cf.Instruction) {
	switch op := in.Op; {
	case op == cf.OpNop:
	case op <= cf.OpLdc2W:
		b.constant(in)
	case op <= cf.OpAload:
		b.push(b.load(int(in.Index), readType(op)))
	case op <= cf.OpSaload:
		kind, args := elementKinds[op-cf.OpIaload], b.popN(2)
		b.checkIndex(args[0], args[1])
		b.push(b.emit(ir.ArrayLoad, ir.TypeOf(kind), kind, args...))
	case op <= cf.OpAstore:
		b.store(int(in.Index), b.pop())
	case op <= cf.OpSastore:
		b.arrayStore(elementKinds[op-cf.OpIastore])
	case op <= cf.OpSwap:
		b.shuffle(op)
	case op == cf.OpIinc:
		b.store(int(in.Index), b.binary(ir.Add, b.load(int(in.Index), ir.Int32), b.int32(int(in.Value))))
	case op <= cf.OpDcmpg:
		b.push(b.arithmetic(op))
	case op <= cf.OpLookupswitch || op == cf.OpIfnull || op == cf.OpIfnonnull:
		b.transfer(r, in)
	case op <= cf.OpAreturn:
		b.leaveMethod(b.narrow(abi.KindOf(cf.Result(b.f.Method.Desc)), b.pop()))
	case op == cf.OpReturn:
		b.publish()
		b.leaveMethod(nil)
	case op <= cf.OpPutfield:
		b.accessField(in)
	case op <= cf.OpInvokeinterface:
		b.invoke(in)
	case op == cf.OpInvokedynamic:
		b.invokeDynamic(in.Index)
	case op == cf.OpArraylength:
		b.push(b.emit(ir.ArrayLength, ir.Int32, nil, b.popNonNull()))
	case op == cf.OpAthrow:
		b.end(ir.Throw, b.popNonNull())
	case op == cf.OpCheckcast || op == cf.OpInstanceof:
		b.testType(in)
	case op == cf.OpMonitorenter:
		b.effect(ir.MonitorEnter, nil, b.popNonNull())
		b.markMonitors()
	case op == cf.OpMonitorexit:
		b.effect(ir.MonitorExit, nil, b.popNonNull())
		b.markMonitors()
	default:
		b.allocate(in)
	}
}

func (b *builder) constant(in *cf.Instruction) {
	switch in.Op {
	case cf.OpAconstNull:
		b.push(b.f.Null())
	case cf.OpLconst0, cf.OpLconst1:
		b.push(b.f.Const(ir.Int64, int64(in.Value)))
	case cf.OpFconst0, cf.OpFconst1, cf.OpFconst2:
		b.push(b.f.ConstFloat(ir.Float32, float64(in.Value)))
	case cf.OpDconst0, cf.OpDconst1:
		b.push(b.f.ConstFloat(ir.Float64, float64(in.Value)))
	case cf.OpLdc, cf.OpLdc2W:
		b.loadConstant(in.Index)
	default:
		b.push(b.int32(int(in.Value)))
	}
}

func (e *emitter) checkIndex(array, index *ir.Value) {
	e.effect(ir.NullCheck, nil, array)
	e.effect(ir.BoundsCheck, nil, index, e.emit(ir.ArrayLength, ir.Int32, nil, array))
}

func (b *builder) arrayStore(kind abi.Kind) {
	args := b.popN(3)
	array, index, x := args[0], args[1], args[2]
	b.checkIndex(array, index)
	switch {
	case kind == abi.Ref:
		b.effect(ir.StoreCheck, nil, array, x)
	case kind == abi.Byte && !x.IsConst(0) && !x.IsConst(1):
		// A boolean array keeps only the low bit. The array's type nearly always folds the mask.
		isBoolean := b.emit(ir.IsExact, ir.Bool, b.unit.env.FindClass(b.class, "[Z"), array)
		twice := b.binary(ir.Shl, b.emit(ir.FromBool, ir.Int32, nil, isBoolean), b.int32(1))
		x = b.binary(ir.And, x, b.binary(ir.Sub, twice, b.int32(1)))
	}
	b.effect(ir.ArrayStore, kind, array, index, x)
}

// narrow cuts a value down to the range of a kind.
func (e *emitter) narrow(kind abi.Kind, x *ir.Value) *ir.Value {
	switch kind {
	case abi.Boolean:
		return e.binary(ir.And, x, e.int32(1))
	case abi.Byte, abi.Char, abi.Short:
		return e.emit(ir.Narrow, ir.Int32, kind, x)
	}
	return x
}

// shuffle runs the instructions from pop to swap, which move slots whatever they hold.
func (b *builder) shuffle(op cf.Opcode) {
	n := len(b.stack)
	switch op {
	case cf.OpPop, cf.OpPop2:
		b.stack = b.stack[:n-1-int(op-cf.OpPop)]
	case cf.OpSwap:
		b.stack[n-1], b.stack[n-2] = b.stack[n-2], b.stack[n-1]
	default:
		width, skip := 1+int(op-cf.OpDup)/3, int(op-cf.OpDup)%3
		b.stack = slices.Insert(b.stack, n-width-skip, b.stack[n-width:]...)
	}
}

func (b *builder) arithmetic(op cf.Opcode) *ir.Value {
	y := b.pop()
	switch {
	case op <= cf.OpDrem && y.Type.IsFloat():
		return b.binary(floatOps[(op-cf.OpIadd)/4], b.pop(), y)
	case op <= cf.OpDrem:
		return b.binary(integerOps[(op-cf.OpIadd)/4], b.pop(), y)
	case op <= cf.OpDneg:
		return b.emit(ir.Neg, y.Type, nil, y)
	case op <= cf.OpLxor:
		return b.binary(bitOps[(op-cf.OpIshl)/2], b.pop(), y)
	case op <= cf.OpD2f:
		return b.emit(ir.Convert, convertTypes[op-cf.OpI2l], nil, y)
	case op <= cf.OpI2s:
		return b.narrow(narrowKinds[op-cf.OpI2b], y)
	}
	return b.emit(compareOps[op-cf.OpLcmp], ir.Int32, nil, b.pop(), y)
}

// transfer ends the region with a branch, jump or switch.
func (b *builder) transfer(r *region, in *cf.Instruction) {
	switch in.Op {
	case cf.OpGoto:
		b.jump(r.succs[0])
	case cf.OpJsr:
		b.push(b.int32(in.Next))
		b.jump(r.succs[0])
	case cf.OpRet:
		b.returnFromSubroutine(r, b.load(int(in.Index), ir.Int32))
	case cf.OpTableswitch, cf.OpLookupswitch:
		keys := map[*region][]int32{}
		for i := range in.NumCases() {
			key, target := in.Case(i)
			keys[b.graph.at[target]] = append(keys[b.graph.at[target]], key)
		}
		b.dispatch(b.pop(), r.succs, func(to *region) []int32 { return keys[to] })
	default:
		if condition := b.notTaken(in.Op); len(r.succs) == 2 {
			b.end(ir.If, condition, r.succs...)
		}
	}
}

// dispatch ends the block with a switch whose default is the first of the targets.
func (b *builder) dispatch(x *ir.Value, targets []*region, keys func(*region) []int32) {
	for _, target := range targets[1:] {
		b.block.Cases = append(b.block.Cases, keys(target))
	}
	b.end(ir.Switch, x, slices.Concat(targets[1:], targets[:1])...)
}

func (b *builder) returnFromSubroutine(r *region, address *ir.Value) {
	if len(r.succs) == 0 {
		b.err, b.block = fmt.Errorf("%v: the ret at offset %d matches no jsr", b.f.Method, b.pc), nil
		return
	}
	b.dispatch(address, r.succs, func(to *region) []int32 { return []int32{int32(to.start())} })
}

// notTaken pops the operands of a conditional branch, and returns the condition for falling through.
func (b *builder) notTaken(op cf.Opcode) *ir.Value {
	var y *ir.Value
	switch {
	case op >= cf.OpIfnull:
		op, y = op-cf.OpIfnull+cf.OpIfeq, b.f.Null()
	case op >= cf.OpIfAcmpeq:
		op, y = op-cf.OpIfAcmpeq+cf.OpIfeq, b.pop()
	case op >= cf.OpIfIcmpeq:
		op, y = op-cf.OpIfIcmpeq+cf.OpIfeq, b.pop()
	default:
		y = b.int32(0)
	}
	x := b.pop()
	if op == cf.OpIflt || op == cf.OpIfle {
		x, y = y, x
	}
	return b.emit([...]ir.Op{ir.Ne, ir.Eq, ir.Le, ir.Lt, ir.Le, ir.Lt}[op-cf.OpIfeq], ir.Bool, nil, x, y)
}

// publish ends a constructor that may have set final fields.
func (b *builder) publish() {
	if b.f.Method.Name != "<init>" {
		return
	}
	for _, field := range b.class.Fields {
		if field.Flags&(cf.Final|cf.Static) == cf.Final {
			b.effect(ir.Publish, nil, b.f.Params[0])
			return
		}
	}
}
