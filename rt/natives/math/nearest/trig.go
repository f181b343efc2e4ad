package nearest

// This file has the sine, cosine and tangent.

import (
	"math"

	"j2go/rt/natives/math/fdlibm"
)

// ordinary reports whether x is finite, and large enough for its square to matter.
// StrictMath's results for the others are exact already.
func ordinary(x float64) bool { return math.Abs(x) >= 0x1p-27 && math.Abs(x) <= math.MaxFloat64 }

// Sin is Math.sin.
func Sin(x float64) float64 {
	if !ordinary(x) {
		return fdlibm.Sin(x)
	}
	return sine(fdlibm.Reduce(x)).high
}

// Cos is Math.cos.
func Cos(x float64) float64 {
	if !ordinary(x) {
		return fdlibm.Cos(x)
	}
	quadrant, high, low := fdlibm.Reduce(x)
	return sine(quadrant+1, high, low).high
}

// Tan is Math.tan.
func Tan(x float64) float64 {
	if !ordinary(x) {
		return fdlibm.Tan(x)
	}
	quadrant, high, low := fdlibm.Reduce(x)
	return quotient(sine(quadrant, high, low), sine(quadrant+1, high, low))
}

// sine returns sin(quadrant·π/2 + high + low), where |high| is at most about π/4.
func sine(quadrant int32, high, low float64) pair {
	if high < 0 {
		quadrant, high, low = 2-quadrant, -high, -low // sin(a - b) = sin(π - a + b)
	}
	index := int(mul(high, angleSteps) + 0.5)
	value, slope := angles[index].sine, angles[index].cosine
	if quadrant&1 != 0 {
		value, slope = slope, value.negated()
	}
	// f(point + d) = value·cos d + slope·sin d
	d := high - mul(float64(index), 1.0/angleSteps)
	square := mul(d, d)
	cosineExcess := mul(square, -1.0/2+mul(square, 1.0/24-mul(square, 1.0/720))) - mul(d, low)
	sineExcess := low + mul(mul(d, square), -1.0/6+mul(square, 1.0/120-mul(square, 1.0/5040)))
	step := slope.times(pair{d, sineExcess})
	sum := exactSum(value.high, step.high)
	result := exactSum(sum.high, (sum.low+value.low+step.low)+mul(value.high, cosineExcess))
	if quadrant&2 != 0 {
		return result.negated()
	}
	return result
}
