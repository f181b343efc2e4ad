// Package fdlibm computes the functions whose results java.lang.StrictMath defines,
// bit for bit, as those of the algorithms and coefficients of Sun's fdlibm 5.3.
//
// The order of the operations is part of that definition. So is the rounding of each product:
// Go may fuse a product with a sum unless it is converted explicitly, which is what mul is for.
// Thresholds are given as the high word of a float64, as fdlibm compares them.
package fdlibm

import "math"

const (
	// ln 2 and π/2, each as a leading part and the rest.
	ln2High    = 0x1.62e42feep-1
	ln2Low     = 0x1.a39ef35793c76p-33
	halfPiHigh = 0x1.921fb54442d18p0
	halfPiLow  = 0x1.1a62633145c07p-54

	oneWord      = 0x3ff00000
	halfWord     = 0x3fe00000
	infinityWord = 0x7ff00000
	fractionMask = 0x000fffff
)

func mul(a, b float64) float64 { return float64(a * b) }

// horner evaluates c[0] + x*(c[1] + x*(c[2] + ...)).
func horner(x float64, c []float64) float64 {
	sum := c[len(c)-1]
	for i := len(c) - 2; i >= 0; i-- {
		sum = c[i] + mul(x, sum)
	}
	return sum
}

// magnitude returns the high word of |x|.
func magnitude(x float64) int32 { return int32(math.Float64bits(x)>>32) & math.MaxInt32 }

// head clears the low word of x, so that the product of two heads is exact.
func head(x float64) float64 { return math.Float64frombits(math.Float64bits(x) &^ math.MaxUint32) }

// addExponent multiplies x by 2^k. Both x and the result must be normal.
func addExponent(x float64, k int32) float64 {
	return math.Float64frombits(math.Float64bits(x) + uint64(k)<<52)
}

// invalid returns the processor's NaN for an argument outside a function's domain, or passes on a NaN.
func invalid(x float64) float64 {
	zero := mul(x, 0)
	return zero / zero
}
