package nearest

// This file has the exponential, the logarithms and the power.

import (
	"math"

	"j2go/rt/natives/math/fdlibm"
)

const (
	// ln2High is short enough for its products with exponents and table steps to be exact.
	ln2High = 0x1.62e42fefp-1
	ln2Low  = math.Ln2 - ln2High

	// shifter rounds a moderate number to an integer when it is added and taken away again.
	shifter = 0x1.8p52
)

// Exp is Math.exp.
func Exp(x float64) float64 { return exp(pair{x, 0}) }

func exp(x pair) float64 {
	const steps = 1 << powerBits
	switch {
	case x.high > 710:
		return math.Inf(1)
	case x.high < -746:
		return 0
	case math.IsNaN(x.high):
		return x.high
	}
	// x = n·ln(2)/steps + r
	n := (mul(x.high, steps*math.Log2E) + shifter) - shifter
	r := (x.high - mul(n, ln2High/steps)) + (x.low - mul(n, ln2Low/steps))
	square := mul(r, r)
	excess := r + mul(square, (1.0/2+mul(r, 1.0/6))+mul(square, (1.0/24+mul(r, 1.0/120))+mul(square, 1.0/720)))
	power, exponent := powersOfTwo[int(n)&(steps-1)], int(n)>>powerBits
	result := pair{power.high, power.low + mul(power.high, excess)}
	if exponent < -1021 || exponent > 1022 {
		return scaleExtreme(result, exponent)
	}
	return mul(result.round(), math.Float64frombits(uint64(exponent+1023)<<52))
}

// scaleExtreme returns p·2^exponent, rounded only once even if that is subnormal.
func scaleExtreme(p pair, exponent int) float64 {
	if leastNormal := math.Ldexp(1, -1022-exponent); p.round() < leastNormal {
		sum := exactSum(leastNormal, p.high)
		return math.Ldexp((sum.high+(sum.low+p.low))-leastNormal, exponent)
	}
	return math.Ldexp(p.round(), exponent)
}

// log returns the logarithm of a positive, finite x to about 68 bits.
func log(x float64) pair {
	var k float64
	if x < 0x1p-1022 {
		x, k = mul(x, 0x1p52), -52
	}
	// x = 2^k·m, with m between 0.707 and 1.414
	exponent := int64(math.Float64bits(x)-0x3fe6a00000000000) >> 52
	m := math.Float64frombits(math.Float64bits(x) - uint64(exponent)<<52)
	k += float64(exponent)

	// m = (1 + r + ratio.low)/point.reciprocal
	point := &logPoints[int(mul(m, logSteps)+0.5)-firstLogPoint]
	ratio := exactProduct(m, point.reciprocal)
	r := ratio.high - 1
	square := exactProduct(r, r)
	s := square.high
	series := (1.0/3 - mul(r, 1.0/4)) + mul(s, (1.0/5-mul(r, 1.0/6))+mul(s, (1.0/7-mul(r, 1.0/8))+mul(s, 1.0/9-mul(r, 1.0/10))))

	base := exactSum(mul(k, ln2High), point.log.high)
	linear := exactSum(base.high, r)
	quadratic := exactSum(linear.high, mul(-0.5, s))
	small := (mul(k, ln2Low) + point.log.low) + (mul(ratio.low, (1-r)+s) - mul(0.5, square.low))
	return exactSum(quadratic.high, (small+(base.low+linear.low+quadratic.low))+mul(mul(r, s), series))
}

// Log is Math.log.
func Log(x float64) float64 {
	if result, special := fdlibm.LogSpecial(x); special {
		return result
	}
	return log(x).high
}

// Log10 is Math.log10.
func Log10(x float64) float64 {
	const high = 0x1.bcb7b1526e50ep-2
	if result, special := fdlibm.LogSpecial(x); special {
		return result
	}
	return log(x).times(pair{high, math.Log10E - high}).round()
}

// Pow is Math.pow.
func Pow(x, y float64) float64 {
	size := math.Abs(x)
	switch {
	case y == 2:
		return mul(x, x)
	case y == 0:
		return 1
	case math.IsNaN(x) || math.IsNaN(y):
		return x + y
	case size == 1 && math.IsInf(y, 0):
		return math.NaN() // where C has 1
	case size == 0 || math.IsInf(x, 0) || math.IsInf(y, 0):
		return math.Pow(x, y)
	case x < 0 && math.Floor(y) != y:
		return math.NaN()
	}
	result := exp(log(size).times(pair{y, 0}))
	if half := mul(y, 0.5); x < 0 && math.Floor(half) != half {
		return -result
	}
	return result
}
