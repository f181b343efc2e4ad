package fdlibm

// This file has the exponential and hyperbolic functions.

import "math"

var (
	expSeries = []float64{0x1.555555555553ep-3, -0x1.6c16c16bebd93p-9, 0x1.1566aaf25de2cp-14,
		-0x1.bbd41c5d26bf1p-20, 0x1.6376972bea4d0p-25}
	expm1Series = []float64{1, -0x1.11111111110f4p-5, 0x1.a01a019fe5585p-10, -0x1.4ce199eaadbb7p-14,
		0x1.0cfca86e65239p-18, -0x1.afdb76e09c32dp-23}
)

const (
	maxExpArgument        = 0x1.62e42fefa39efp9
	maxHyperbolicArgument = 0x1.633ce8fb9f87dp9

	halfLn2Word   = 0x3fd62e42
	twentyTwoWord = 0x40360000 // from here, e^-x vanishes beside e^x
)

// reduceByLn2 writes x as k·ln 2 + high - low.
func reduceByLn2(x float64) (k int32, high, low float64) {
	switch word := magnitude(x); {
	case word <= halfLn2Word:
	case word < 0x3ff0a2b2:
		k = int32(math.Copysign(1, x))
	default:
		k = int32(mul(math.Log2E, x) + math.Copysign(0.5, x))
	}
	return k, x - mul(float64(k), ln2High), mul(float64(k), ln2Low)
}

// largeExp is StrictMath.exp for an x between ln(2)/2 and maxExpArgument.
func largeExp(x float64) float64 {
	k, high, low := reduceByLn2(x)
	r := high - low
	square := mul(r, r)
	c := r - mul(square, horner(square, expSeries))
	return addExponent(1-((low-mul(r, c)/(2-c))-high), k)
}

// Expm1 is StrictMath.expm1.
func Expm1(x float64) float64 {
	switch word := magnitude(x); {
	case math.IsNaN(x) || word < 0x3c900000:
		return x
	case x > maxExpArgument:
		return math.Inf(1)
	case x < 0 && word >= 0x4043687a:
		return -1
	}
	k, high, low := reduceByLn2(x)
	r := high - low
	lost := (high - r) - low
	half := mul(0.5, r)
	halfSquare := mul(r, half)
	series := horner(halfSquare, expm1Series)
	t := 3 - mul(series, half)
	e := mul(halfSquare, (series-t)/(6-mul(r, t)))
	if k == 0 {
		return r - (mul(r, e) - halfSquare)
	}
	// Now expm1(r) = r - e. The 1 is taken away where that rounds least.
	e = (mul(r, e-lost) - lost) - halfSquare
	switch {
	case k == -1:
		return mul(0.5, r-e) - 0.5
	case k == 1 && r < -0.25:
		return mul(-2, e-(r+0.5))
	case k == 1:
		return 1 + mul(2, r-e)
	case k < 0 || k > 56:
		return addExponent(1-(e-r), k) - 1
	case k < 20:
		return addExponent((1-addExponent(1, -k))-(e-r), k)
	}
	return addExponent((r-(e+addExponent(1, -k)))+1, k)
}

// halfExp returns e^x/2 for an x of 22 or more, even where e^x overflows.
func halfExp(x float64) float64 {
	switch {
	case magnitude(x) < 0x40862e42:
		return mul(0.5, largeExp(x))
	case x <= maxHyperbolicArgument:
		root := largeExp(mul(0.5, x))
		return mul(mul(0.5, root), root)
	}
	return mul(x, math.MaxFloat64) // infinity, or the NaN
}

// Sinh is StrictMath.sinh.
func Sinh(x float64) float64 {
	word := magnitude(x)
	switch {
	case word < 0x3e300000:
		return x
	case word >= twentyTwoWord:
		return math.Copysign(halfExp(math.Abs(x)), x)
	}
	t, half := Expm1(math.Abs(x)), math.Copysign(0.5, x)
	if word < oneWord {
		return mul(half, mul(2, t)-mul(t, t)/(t+1))
	}
	return mul(half, t+t/(t+1))
}

// Cosh is StrictMath.cosh.
func Cosh(x float64) float64 {
	x = math.Abs(x)
	switch word := magnitude(x); {
	case word <= halfLn2Word:
		t := Expm1(x)
		return 1 + mul(t, t)/mul(2, 1+t)
	case word < twentyTwoWord:
		t := largeExp(x)
		return mul(0.5, t) + 0.5/t
	}
	return halfExp(x)
}

// Tanh is StrictMath.tanh.
func Tanh(x float64) float64 {
	switch word := magnitude(x); {
	case math.IsNaN(x) || word < 0x3c800000:
		return x
	case word < oneWord:
		t := Expm1(mul(-2, math.Abs(x)))
		return math.Copysign(t/(t+2), x)
	case word < twentyTwoWord:
		return math.Copysign(1-2/(Expm1(mul(2, math.Abs(x)))+2), x)
	}
	return math.Copysign(1, x)
}
