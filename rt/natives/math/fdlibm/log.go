package fdlibm

// This file has the logarithms. Each writes its argument as 2^k·(1 + f), with 1 + f between
// √2/2 and √2, and sums a series in s = f/(2 + f).

import "math"

var (
	logSeries = []float64{0x1.5555555555593p-1, 0x1.999999997fa04p-2, 0x1.2492494229359p-2, 0x1.c71c51d8e78afp-3,
		0x1.7466496cb03dep-3, 0x1.39a09d078c69fp-3, 0x1.2f112df3e5244p-3}
	logEven = []float64{0x1.5555555555593p-1, 0x1.2492494229359p-2, 0x1.7466496cb03dep-3, 0x1.2f112df3e5244p-3}
	logOdd  = []float64{0x1.999999997fa04p-2, 0x1.c71c51d8e78afp-3, 0x1.39a09d078c69fp-3}
)

// LogSpecial returns the logarithm, to any base, of an x that is not positive and finite.
func LogSpecial(x float64) (result float64, special bool) {
	switch {
	case x > 0 && x <= math.MaxFloat64:
		return 0, false
	case x == 0:
		return math.Inf(-1), true
	case x < 0:
		return invalid(x), true
	}
	return x, true
}

// normalize writes a positive, finite x as 2^k·m, with m in [1, 2).
func normalize(x float64) (m float64, k int32) {
	fraction, exponent := math.Frexp(x)
	return addExponent(fraction, 1), int32(exponent - 1)
}

// Log is StrictMath.log.
func Log(x float64) float64 {
	if result, special := LogSpecial(x); special {
		return result
	}
	m, exponent := normalize(x)
	fraction := magnitude(m) & fractionMask
	if fraction >= 0x6a09c {
		m, exponent = addExponent(m, -1), exponent+1
	}
	f, k := m-1, float64(exponent)
	low := mul(k, ln2Low)
	var deficit float64 // f - log(1 + f), less the low part of k·ln 2
	if (fraction+2)&fractionMask < 3 {
		deficit = mul(mul(f, f), 0.5-mul(1.0/3, f)) - low
	} else {
		s := f / (2 + f)
		square := mul(s, s)
		fourth := mul(square, square)
		series := mul(square, horner(fourth, logEven)) + mul(fourth, horner(fourth, logOdd))
		if 0x6147a <= fraction && fraction <= 0x6b851 {
			halfSquare := mul(mul(0.5, f), f)
			deficit = halfSquare - (mul(s, halfSquare+series) + low)
		} else {
			deficit = mul(s, f-series) - low
		}
	}
	return mul(k, ln2High) - (deficit - f)
}

// Log10 is StrictMath.log10.
func Log10(x float64) float64 {
	const log2High, log2Low = 0x1.34413509f6p-2, 0x1.9fef311f12b36p-42
	if result, special := LogSpecial(x); special {
		return result
	}
	m, exponent := normalize(x)
	if exponent < 0 {
		m, exponent = addExponent(m, -1), exponent+1
	}
	k := float64(exponent)
	return (mul(k, log2Low) + mul(math.Log10E, Log(m))) + mul(k, log2High)
}

// Log1p is StrictMath.log1p.
func Log1p(x float64) float64 {
	if result, special := LogSpecial(1 + x); special {
		return result
	}
	word := magnitude(x)
	switch {
	case word < 0x3c900000:
		return x
	case word < 0x3e200000:
		return x - mul(mul(x, x), 0.5)
	}
	f, k, lost, nearOne := x, 0.0, 0.0, false
	if x > 0 && word >= 0x3fda827a || x < 0 && word > 0x3fd2bec3 {
		f, k, lost, nearOne = reduceOnePlus(x)
	}
	halfSquare, low := mul(mul(0.5, f), f), mul(k, ln2Low)+lost
	var deficit float64
	if nearOne {
		deficit = mul(halfSquare, 1-mul(2.0/3, f)) - low
	} else {
		s := f / (2 + f)
		square := mul(s, s)
		deficit = halfSquare - (mul(s, halfSquare+mul(square, horner(square, logSeries))) + low)
	}
	return mul(k, ln2High) - (deficit - f)
}

// reduceOnePlus writes 1 + x as 2^k·(1 + f), and returns the relative error of rounding that sum.
func reduceOnePlus(x float64) (f, k, lost float64, nearOne bool) {
	sum := 1 + x
	switch {
	case x >= 1<<53:
		sum = x
	case sum >= 2:
		lost = (1 - (sum - x)) / sum
	default:
		lost = (x - (sum - 1)) / sum
	}
	m, exponent := normalize(sum)
	fraction := magnitude(m) & fractionMask
	if fraction >= 0x6a09e {
		m, exponent = addExponent(m, -1), exponent+1
	}
	if exponent == 0 {
		lost = 0
	}
	return m - 1, float64(exponent), lost, fraction == 0 || fraction > fractionMask-3
}
