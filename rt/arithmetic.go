package rt

import (
	"math"
	"math/bits"
)

// The operations of JVMS 6.5 that Go has no operator for, or leaves to the processor.

// BoolToInt returns 1 for true and 0 for false.
func BoolToInt(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// ToInt is d2i, and f2i of a widened float: it saturates, and NaN gives zero.
func ToInt(x float64) int32 {
	switch {
	case x > math.MinInt32 && x < math.MaxInt32:
		return int32(x)
	case x > 0:
		return math.MaxInt32
	case x < 0:
		return math.MinInt32
	}
	return 0
}

// ToLong is d2l, and f2l of a widened float: it saturates, and NaN gives zero.
func ToLong(x float64) int64 {
	switch {
	case x > math.MinInt64 && x < math.MaxInt64:
		return int64(x)
	case x > 0:
		return math.MaxInt64
	case x < 0:
		return math.MinInt64
	}
	return 0
}

// CompareLongs is lcmp.
func CompareLongs(x, y int64) int32 { return BoolToInt(x > y) - BoolToInt(x < y) }

// CompareLess is dcmpl, and fcmpl of widened floats: NaN compares as less.
func CompareLess(x, y float64) int32 { return BoolToInt(x > y) + BoolToInt(x >= y) - 1 }

// CompareGreater is dcmpg, and fcmpg of widened floats: NaN compares as greater.
func CompareGreater(x, y float64) int32 { return 1 - BoolToInt(x < y) - BoolToInt(x <= y) }

// MultiplyHighUnsigned is Math.unsignedMultiplyHigh.
func MultiplyHighUnsigned(x, y int64) int64 {
	high, _ := bits.Mul64(uint64(x), uint64(y))
	return int64(high)
}

// MultiplyHigh is Math.multiplyHigh.
func MultiplyHigh(x, y int64) int64 { return MultiplyHighUnsigned(x, y) - x>>63&y - y>>63&x }
