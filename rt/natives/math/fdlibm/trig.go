package fdlibm

// This file has the sine, cosine and tangent. Their kernels take an angle within π/4 of zero, as x + tail.

import "math"

var (
	sineSeries = []float64{0x1.111111110f8a6p-7, -0x1.a01a019c161d5p-13, 0x1.71de357b1fe7dp-19,
		-0x1.ae5e68a2b9cebp-26, 0x1.5d93a5acfd57cp-33}
	cosineSeries = []float64{0x1.555555555554cp-5, -0x1.6c16c16c15177p-10, 0x1.a01a019cb159p-16,
		-0x1.27e4f809c52adp-22, 0x1.1ee9ebdb4b1c4p-29, -0x1.8fae9be8838d4p-37}
	tangentOdd = []float64{0x1.111111110fe7ap-3, 0x1.664f48406d637p-6, 0x1.d6d22c9560328p-9,
		0x1.344d8f2f26501p-11, 0x1.47e88a03792a6p-14, -0x1.375cbdb605373p-16}
	tangentEven = []float64{0x1.ba1ba1bb341fep-5, 0x1.226e3e96e8493p-7, 0x1.7dbc8fee08315p-10,
		0x1.026f71a8d1068p-12, 0x1.2b80f32f0a7e9p-14, 0x1.b2a7074bf7ad4p-16}
)

const (
	sineCubic    = -0x1.5555555555549p-3
	tangentCubic = 0x1.5555555555563p-2

	negligibleWord = 0x3e400000 // 2^-27, whose square vanishes beside 1
)

// Sin is StrictMath.sin.
func Sin(x float64) float64 {
	if word := magnitude(x); negligibleWord <= word && word <= quarterPiWord {
		square := mul(x, x)
		return x + mul(mul(square, x), sineCubic+mul(square, horner(square, sineSeries)))
	}
	return shiftedSine(x, 0)
}

// Cos is StrictMath.cos.
func Cos(x float64) float64 { return shiftedSine(x, 1) }

// shiftedSine returns sin(x + quadrants·π/2).
func shiftedSine(x float64, quadrants int32) float64 {
	if magnitude(x) >= infinityWord {
		return invalid(x)
	}
	quadrant, x, tail := Reduce(x)
	switch (quadrant + quadrants) & 3 {
	case 0:
		return sineKernel(x, tail)
	case 1:
		return cosineKernel(x, tail)
	case 2:
		return -sineKernel(x, tail)
	}
	return -cosineKernel(x, tail)
}

func sineKernel(x, tail float64) float64 {
	if magnitude(x) < negligibleWord {
		return x
	}
	square := mul(x, x)
	cube := mul(square, x)
	return x - ((mul(square, mul(0.5, tail)-mul(cube, horner(square, sineSeries))) - tail) - mul(cube, sineCubic))
}

func cosineKernel(x, tail float64) float64 {
	word := magnitude(x)
	if word < negligibleWord {
		return 1
	}
	// Part of x²/2 is taken from 1 exactly, so that the rest is small and rounds little.
	var exact float64
	if word > 0x3fe90000 {
		exact = 0.28125
	} else if word >= 0x3fd33333 {
		exact = addExponent(head(math.Abs(x)), -2)
	}
	square := mul(x, x)
	higher := mul(square, mul(square, horner(square, cosineSeries))) - mul(x, tail)
	return (1 - exact) - ((mul(0.5, square) - exact) - higher)
}

// Tan is StrictMath.tan.
func Tan(x float64) float64 {
	if magnitude(x) >= infinityWord {
		return invalid(x)
	}
	quadrant, x, tail := Reduce(x)
	odd := quadrant&1 == 1
	switch word := magnitude(x); {
	case word >= 0x3fe59428:
		return tangentNearQuarterPi(x, tail, odd)
	case word >= 0x3e300000:
		tail = tangentExcess(x, tail)
	case !odd:
		return x
	}
	if odd {
		return negatedReciprocal(x, tail)
	}
	return x + tail
}

// tangentExcess returns tan(x + tail) - x.
func tangentExcess(x, tail float64) float64 {
	square := mul(x, x)
	cube, fourth := mul(square, x), mul(square, square)
	series := horner(fourth, tangentOdd) + mul(square, horner(fourth, tangentEven))
	return (tail + mul(square, mul(cube, series)+tail)) + mul(tangentCubic, cube)
}

// tangentNearQuarterPi uses tan(π/4 - y) = 1 - 2(tan y - tan²y/(1 + tan y)), or its like for -1/tan.
func tangentNearQuarterPi(x, tail float64, odd bool) float64 {
	sign, one := math.Copysign(1, x), 1.0
	if odd {
		one = -1
	}
	y := (halfPiHigh/2 - mul(sign, x)) + (halfPiLow/2 - mul(sign, tail))
	excess := tangentExcess(y, 0)
	tangent := y + excess
	return mul(sign, one-mul(2, y-(mul(tangent, tangent)/(tangent+one)-excess)))
}

// negatedReciprocal returns -1/(x + tail), with one Newton step.
func negatedReciprocal(x, tail float64) float64 {
	leading := head(x + tail)
	rest := tail - (leading - x)
	estimate := -1 / (x + tail)
	rough := head(estimate)
	return rough + mul(estimate, (1+mul(rough, leading))+mul(rough, rest))
}
