// Package arith holds the arithmetic that is too long to inline into generated code.
package arith

import (
	"math"

	"j2go/rt"
)

// Remainder is drem, and frem of widened floats. math.Mod takes a step for each bit of the quotient.
func Remainder(_ *rt.Thread, x, y float64) float64 {
	dividend, divisor := math.Abs(x), math.Abs(y)
	quotient := dividend / divisor
	if !(quotient < 1<<52) || math.IsInf(divisor, 0) {
		return math.Mod(x, y)
	}
	// Rounding can make the quotient one too large. Either way the rest is representable, so the FMA is exact.
	rest := math.FMA(-float64(int64(quotient)), divisor, dividend)
	if rest < 0 {
		rest += divisor
	}
	return math.Copysign(rest, x)
}
