// This file gives some methods of the JDK a body of one or two operations, which is then inlined.

package lower

import (
	"strings"

	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

const (
	unsafeClass       = "jdk/internal/misc/Unsafe"
	reachabilityFence = "java/lang/ref/Reference.reachabilityFence"
)

// An intrinsic emits the body of a method and returns its result, or nil if it has none.
type intrinsic func(e *emitter, params []*ir.Value) *ir.Value

// operation returns the intrinsic that applies op to the parameters.
func operation(op ir.Op) intrinsic {
	return func(e *emitter, params []*ir.Value) *ir.Value { return e.emit(op, e.f.Result, nil, params...) }
}

func (u *Unit) intrinsicOf(m *link.Method) intrinsic {
	if !u.env.InJDK(m.Class) {
		return nil
	}
	switch m.Class.Name {
	case "java/lang/Math", "java/lang/StrictMath":
		return mathIntrinsic(m)
	case "java/lang/Integer", "java/lang/Long":
		return bitsIntrinsic(m.Name)
	case unsafeClass:
		return unsafeIntrinsic(m)
	}
	switch m.Class.Name + "." + m.Name {
	case "java/lang/Float.floatToRawIntBits", "java/lang/Float.intBitsToFloat",
		"java/lang/Double.doubleToRawLongBits", "java/lang/Double.longBitsToDouble":
		return operation(ir.Bitcast)
	case "java/lang/Object.getClass":
		return operation(ir.GetClass)
	case reachabilityFence:
		return func(e *emitter, params []*ir.Value) *ir.Value {
			e.effect(ir.KeepAlive, nil, params[0])
			return nil
		}
	case "java/lang/Thread.currentThread", "java/lang/Thread.currentCarrierThread":
		return operation(ir.CurrentThread)
	case "java/lang/StringUTF16.isBigEndian":
		return func(e *emitter, _ []*ir.Value) *ir.Value { return e.int32(0) }
	case "java/lang/StringUTF16.getChar": // its callers check the index, as HotSpot's intrinsic demands
		return func(e *emitter, params []*ir.Value) *ir.Value {
			return e.emit(ir.RawLoad, ir.Int32, ir.Access{Kind: abi.Char}, params[0], e.elementOffset(params[1], abi.Char))
		}
	case "java/lang/StringUTF16.putChar":
		return putChar
	}
	return nil
}

// putChar stores two bytes at once. It checks the index, so that a race on a StringBuilder cannot corrupt the heap.
func putChar(e *emitter, params []*ir.Value) *ir.Value {
	array, index := params[0], params[1]
	e.effect(ir.NullCheck, nil, array)
	e.effect(ir.BoundsCheck, nil, index, e.binary(ir.Shr, e.emit(ir.ArrayLength, ir.Int32, nil, array), e.int32(1)))
	return e.rawAccess(ir.RawStore, ir.Access{Kind: abi.Char}, array, e.elementOffset(index, abi.Char), params[2])
}

var mathOps = map[string]ir.Op{
	"sqrt": ir.Sqrt, "floor": ir.Floor, "ceil": ir.Ceil, "rint": ir.Rint, "min": ir.Min, "max": ir.Max,
	"multiplyHigh": ir.MulHigh, "unsignedMultiplyHigh": ir.UMulHigh,
}

func mathIntrinsic(m *link.Method) intrinsic {
	if op, ok := mathOps[m.Name]; ok {
		return operation(op)
	}
	if m.Name != "abs" {
		return nil
	}
	return func(e *emitter, params []*ir.Value) *ir.Value {
		x := params[0]
		if x.Type.IsFloat() {
			return e.emit(ir.Abs, x.Type, nil, x)
		}
		return e.binary(ir.Max, x, e.emit(ir.Neg, x.Type, nil, x))
	}
}

var bitOperations = map[string]ir.Op{
	"numberOfLeadingZeros": ir.LeadingZeros, "numberOfTrailingZeros": ir.TrailingZeros, "bitCount": ir.BitCount,
	"rotateLeft": ir.RotateLeft, "reverseBytes": ir.ReverseBytes, "compare": ir.CmpL,
}

func bitsIntrinsic(name string) intrinsic {
	if op, ok := bitOperations[name]; ok {
		return operation(op)
	}
	if name != "rotateRight" {
		return nil
	}
	return func(e *emitter, params []*ir.Value) *ir.Value {
		return e.binary(ir.RotateLeft, params[0], e.emit(ir.Neg, ir.Int32, nil, params[1]))
	}
}

var fences = map[string]ir.Op{
	"loadFence": ir.LoadFence, "loadLoadFence": ir.LoadFence,
	"storeFence": ir.StoreFence, "storeStoreFence": ir.StoreFence, "fullFence": ir.FullFence,
}

func unsafeIntrinsic(m *link.Method) intrinsic {
	if op, ok := fences[m.Name]; ok {
		return func(e *emitter, _ []*ir.Value) *ir.Value {
			e.effect(op, nil)
			return nil
		}
	}
	params, result := cf.SplitMethodDesc(m.Desc)
	if m.IsStatic() || len(params) < 2 || params[0] != "Ljava/lang/Object;" || params[1] != "J" {
		return nil
	}
	kind := abi.KindOf(result)
	if len(params) > 2 {
		kind = abi.KindOf(params[2])
	}
	verb, order, ok := strings.Cut(m.Name, kindTitle(kind))
	if !ok {
		return nil
	}
	op, access, ok := rawOperation(verb, order, kind)
	if !ok || op.NumArgs() != len(params) {
		return nil
	}
	return func(e *emitter, params []*ir.Value) *ir.Value { return e.rawAccess(op, access, params[1:]...) }
}

// rawOperation returns the instruction for an access, from the parts of a method's name:
// a verb such as getAndAdd, and an ordering such as Acquire, which may be empty.
func rawOperation(verb, order string, kind abi.Kind) (op ir.Op, access ir.Access, ok bool) {
	access = ir.Access{Kind: kind, Order: ir.Volatile}
	isInteger := kind == abi.Int || kind == abi.Long
	switch verb {
	case "compareAndSet", "weakCompareAndSet":
		return ir.RawCAS, access, isInteger || kind == abi.Ref
	case "getAndSet":
		return ir.RawSwap, access, isInteger || kind == abi.Ref
	case "getAndAdd":
		return ir.RawAdd, access, isInteger
	case "get":
		op = ir.RawLoad
	case "put":
		if op = ir.RawStore; order == "Release" || order == "Opaque" {
			access.Order = ir.Release
		}
	default:
		return op, access, false
	}
	switch order {
	case "":
		access.Order = ir.Plain
	case "Unaligned":
		access.Order = ir.Unaligned
	case "Volatile", "Acquire", "Release", "Opaque":
	default:
		return op, access, false
	}
	return op, access, true
}

// rawAccess emits an access, given its base, offset and operands, and returns its result as Java sees it.
func (e *emitter) rawAccess(op ir.Op, access ir.Access, args ...*ir.Value) *ir.Value {
	isBoolean := access.Kind == abi.Boolean
	if isBoolean {
		access.Kind = abi.Byte
	}
	switch op {
	case ir.RawStore:
		e.effect(op, access, args...)
		return nil
	case ir.RawCAS:
		return e.emit(ir.FromBool, ir.Int32, nil, e.emit(op, ir.Bool, access, args...))
	}
	result := e.emit(op, ir.TypeOf(access.Kind), access, args...)
	if isBoolean {
		return e.emit(ir.FromBool, ir.Int32, nil, e.emit(ir.Ne, ir.Bool, nil, result, e.int32(0)))
	}
	return result
}
