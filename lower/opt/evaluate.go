// This file computes operations on constants, as JVMS 6.5 defines them.

package opt

import (
	"cmp"
	"math"
	"math/bits"

	"j2go/jvm/abi"
	"j2go/lower/ir"
	"j2go/rt"
)

// evaluate returns the constant that v yields, or nil if it has a variable argument or is not arithmetic.
func evaluate(f *ir.Func, v *ir.Value) *ir.Value {
	if len(v.Args) == 0 || len(v.Args) > 2 {
		return nil
	}
	x, y := v.Args[0], v.Args[len(v.Args)-1]
	switch {
	case x.Op != ir.Const || y.Op != ir.Const:
		return nil
	case v.Op == ir.Bitcast:
		return f.Const(v.Type, x.Int)
	case x.Type.IsFloat():
		return evaluateFloat(f, v, x.Float(), y.Float())
	case v.Op == ir.Convert && v.Type == ir.Float32:
		return f.ConstFloat(v.Type, float64(float32(x.Int)))
	case v.Op == ir.Convert && v.Type == ir.Float64:
		return f.ConstFloat(v.Type, float64(x.Int))
	}
	if result, ok := evaluateInteger(v, x.Int, y.Int); ok {
		return f.Const(v.Type, result)
	}
	return nil
}

// evaluateInteger computes in 64 bits. Func.Const cuts the result down to its type.
func evaluateInteger(v *ir.Value, x, y int64) (int64, bool) {
	size := width(v.Args[0].Type)
	unsigned := uint64(x) << (64 - size) >> (64 - size)
	count := y & int64(size-1)
	switch v.Op {
	case ir.Add:
		return x + y, true
	case ir.Sub:
		return x - y, true
	case ir.Mul:
		return x * y, true
	case ir.Div:
		return x / cmp.Or(y, 1), y != 0
	case ir.Rem:
		return x % cmp.Or(y, 1), y != 0
	case ir.Neg:
		return -x, true
	case ir.And:
		return x & y, true
	case ir.Or:
		return x | y, true
	case ir.Xor:
		return x ^ y, true
	case ir.Shl:
		return x << count, true
	case ir.Shr:
		return x >> count, true
	case ir.UShr:
		return int64(unsigned >> count), true
	case ir.RotateLeft:
		return int64(unsigned<<count | unsigned>>(int64(size)-count)), true
	case ir.Convert, ir.FromBool:
		return x, true
	case ir.Not:
		return 1 - x, true
	case ir.Narrow:
		return narrowed(v.Kind(), x), true
	case ir.CmpL:
		return int64(cmp.Compare(x, y)), true
	case ir.Eq, ir.Ne, ir.Lt, ir.Le:
		return int64(rt.BoolToInt(holdsFor(v.Op)&(less<<(cmp.Compare(x, y)+1)) != 0)), true
	case ir.Min:
		return min(x, y), true
	case ir.Max:
		return max(x, y), true
	case ir.LeadingZeros:
		return int64(size - bits.Len64(unsigned)), true
	case ir.TrailingZeros:
		return int64(min(size, bits.TrailingZeros64(unsigned))), true
	case ir.BitCount:
		return int64(bits.OnesCount64(unsigned)), true
	case ir.ReverseBytes:
		return int64(bits.ReverseBytes64(unsigned) >> (64 - size)), true
	}
	return 0, false
}

func narrowed(kind abi.Kind, x int64) int64 {
	switch kind {
	case abi.Byte:
		return int64(int8(x))
	case abi.Char:
		return int64(uint16(x))
	}
	return int64(int16(x))
}

// evaluateFloat computes in double precision, which is wide enough for a float result
// to round correctly. A NaN is left to the target, whose processor chooses its bits.
func evaluateFloat(f *ir.Func, v *ir.Value, x, y float64) *ir.Value {
	var result float64
	switch v.Op {
	case ir.Add:
		result = x + y
	case ir.Sub:
		result = x - y
	case ir.Mul:
		result = x * y
	case ir.FDiv:
		result = x / y
	case ir.Neg:
		result = -x
	case ir.Abs:
		result = math.Abs(x)
	case ir.Sqrt:
		result = math.Sqrt(x)
	case ir.Convert:
		switch result = x; v.Type {
		case ir.Int32:
			return f.Const(v.Type, int64(rt.ToInt(x)))
		case ir.Int64:
			return f.Const(v.Type, rt.ToLong(x))
		}
	case ir.CmpL:
		return f.Const(v.Type, int64(rt.CompareLess(x, y)))
	case ir.CmpG:
		return f.Const(v.Type, int64(rt.CompareGreater(x, y)))
	case ir.Eq, ir.Ne:
		return f.ConstBool((x == y) == (v.Op == ir.Eq))
	case ir.Lt, ir.Le:
		return f.ConstBool(x < y || x == y && v.Op == ir.Le)
	default:
		return nil
	}
	if math.IsNaN(result) {
		return nil
	}
	return f.ConstFloat(v.Type, result)
}
