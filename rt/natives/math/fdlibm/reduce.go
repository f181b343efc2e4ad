package fdlibm

// This file reduces an angle modulo π/2.

import (
	"math"
	"slices"
)

const quarterPiWord = 0x3fe921fb

// halfPiParts is π/2 in pieces of 33 bits, each with all that comes after it.
var halfPiParts = [...]struct{ piece, rest float64 }{
	{0x1.921fb544p0, 0x1.0b4611a626331p-34},
	{0x1.0b4611a6p-34, 0x1.3198a2e037073p-69},
	{0x1.3198a2ep-69, 0x1.b839a252049c1p-104},
}

// Reduce writes a finite x as quadrant·π/2 + high + low, modulo 2π, with |high| at most about π/4.
func Reduce(x float64) (quadrant int32, high, low float64) {
	switch word := magnitude(x); {
	case word <= quarterPiWord:
		return 0, x, 0
	case word <= 0x413921fb: // 2^19·π/2
		quadrant, high, low = reduceModerate(math.Abs(x))
	default:
		quadrant, high, low = reduceLarge(math.Abs(x))
	}
	if x < 0 {
		return -quadrant & 3, -high, -low
	}
	return quadrant & 3, high, low
}

// reduceModerate is Cody and Waite's method, with a further piece of π/2 each time that too many bits cancel.
func reduceModerate(x float64) (quadrant int32, high, low float64) {
	quadrant = int32(mul(x, 2/math.Pi) + 0.5)
	n := float64(quadrant)
	r, w := x-mul(n, halfPiParts[0].piece), mul(n, halfPiParts[0].rest)
	refine := func(part int) {
		before, piece := r, mul(n, halfPiParts[part].piece)
		r = before - piece
		w = mul(n, halfPiParts[part].rest) - ((before - r) - piece)
	}
	cancelled := func() int32 { return magnitude(x)>>20 - magnitude(r-w)>>20 }
	if (quadrant >= 32 || magnitude(x) == magnitude(mul(n, halfPiHigh))) && cancelled() > 16 {
		refine(1)
		if quadrant > 1 && cancelled() > 49 {
			refine(2)
		}
	}
	high = r - w
	return quadrant, high, (r - high) - w
}

// Large angles are multiplied by 2/π in base 2^24.
const (
	digitBits = 24
	digitMask = 1<<digitBits - 1

	// precision is the number of significant digits that the fraction must have.
	precision = 5
)

var (
	twoOverPiDigits = [...]int32{
		0xA2F983, 0x6E4E44, 0x1529FC, 0x2757D1, 0xF534DD, 0xC0DB62, 0x95993C, 0x439041, 0xFE5163,
		0xABDEBB, 0xC561B7, 0x246E3A, 0x424DD2, 0xE00649, 0x2EEA09, 0xD1921C, 0xFE1DEB, 0x1CB129,
		0xA73EE8, 0x8235F5, 0x2EBB44, 0x84E99C, 0x7026B4, 0x5F7E41, 0x3991D6, 0x398353, 0x39F49C,
		0x845F8B, 0xBDF928, 0x3B1FF8, 0x97FFDE, 0x05980F, 0xEF2F11, 0x8B5A0A, 0x6D1F6D, 0x367ECF,
		0x27CB09, 0xB74F46, 0x3F669E, 0x5FEA2D, 0x7527BA, 0xC7EBE5, 0xF17B3D, 0x0739F7, 0x8A5292,
		0xEA6BFB, 0x5FB11F, 0x8D5D08, 0x560330, 0x46FC7B, 0x6BABF0, 0xCFBC20, 0x9AF436, 0x1DA9E3,
	}
	halfPiDigits = [precision]float64{0x1.921fb4p0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc516p-72, 0x1.01b838p-96}
)

// reduceLarge is Payne and Hanek's method: it skips the digits of 2/π that could only add multiples of 2π.
func reduceLarge(x float64) (quadrant int32, high, low float64) {
	mantissa := int64(math.Float64bits(x)&(1<<52-1) | 1<<52)
	pieces := [3]int64{mantissa >> 29, mantissa >> 5 & digitMask, mantissa & 31 << 19}
	exponent := int(magnitude(x)>>20) - 1023 - 23 // of the first piece's unit
	skipped := max((exponent-3)/digitBits, 0)
	const carries = 2                                            // digits in front of the first partial product
	unit := exponent - digitBits*(skipped+1) + digitBits*carries // the first digit counts in 2^unit

	var buffer [20]int64
	for count := carries + precision; ; {
		digits := buffer[:count]
		multiplyByTwoOverPi(digits, pieces, skipped-carries)
		quadrant, negative := removeQuadrant(digits, unit)
		zeros := 0
		for digits[zeros] == 0 {
			zeros++
		}
		if missing := precision - (count - zeros); missing > 0 {
			count += missing
			continue
		}
		high, low = multiplyByHalfPi(digits[zeros:], unit-digitBits*zeros)
		if negative {
			return quadrant, -high, -low
		}
		return quadrant, high, low
	}
}

// multiplyByTwoOverPi fills digits with those of a product, starting at the given digit of 2/π.
// The two leading digits receive only carries.
func multiplyByTwoOverPi(digits []int64, pieces [3]int64, first int) {
	var sum int64
	for i := len(digits) - 1; i >= 0; i-- {
		for j, piece := range pieces {
			if k := first + i - j; i >= 2 && k >= 0 {
				sum += piece * int64(twoOverPiDigits[k])
			}
		}
		digits[i], sum = sum&digitMask, sum>>digitBits
	}
}

// removeQuadrant rounds a number to the nearest integer, modulo 8, and leaves the absolute difference in digits.
func removeQuadrant(digits []int64, unit int) (quadrant int32, negative bool) {
	bit := func(power int) int32 {
		index := (unit - power + digitBits - 1) / digitBits
		return int32(digits[index] >> (power - unit + digitBits*index) & 1)
	}
	negative = bit(-1) == 1
	quadrant = (bit(2)<<2 | bit(1)<<1 | bit(0)) + bit(-1)
	var borrow int64
	for i := len(digits) - 1; i >= 0; i-- {
		if negative {
			difference := borrow - digits[i]
			digits[i], borrow = difference&digitMask, difference>>digitBits
		}
		fractionBits := min(max(digitBits*i-unit, 0), digitBits)
		digits[i] &= 1<<fractionBits - 1
	}
	return quadrant, negative
}

func multiplyByHalfPi(digits []int64, unit int) (high, low float64) {
	var buffer [20]float64
	terms := buffer[:len(digits)]
	for i := range terms {
		for k, piece := range halfPiDigits[:min(i+1, precision)] {
			terms[i] += mul(piece, math.Ldexp(float64(digits[i-k]), unit-digitBits*(i-k)))
		}
	}
	for _, term := range slices.Backward(terms) {
		high += term
	}
	low = -high
	for _, term := range terms {
		low += term
	}
	return high, low
}
