package fdlibm

// This file has the inverse trigonometric functions.

import "math"

var (
	arcsineNumerator = []float64{0x1.5555555555555p-3, -0x1.4d61203eb6f7dp-2, 0x1.9c1550e884455p-3,
		-0x1.48228b5688f3bp-5, 0x1.9efe07501b288p-11, 0x1.23de10dfdf709p-15}
	arcsineDenominator = []float64{1, -0x1.33a271c8a2d4bp1, 0x1.02ae59c598ac8p1, -0x1.6066c1b8d0159p-1, 0x1.3b8c5b12e9282p-4}

	arctangentEven = []float64{0x1.555555555550dp-2, 0x1.24924920083ffp-3, 0x1.745cdc54c206ep-4,
		0x1.10d66a0d03d51p-4, 0x1.97b4b24760debp-5, 0x1.0ad3ae322da11p-6}
	arctangentOdd = []float64{-0x1.999999998ebc4p-3, -0x1.c71c6fe231671p-4, -0x1.3b0f2af749a6dp-4,
		-0x1.dde2d52defd9ap-5, -0x1.2b4442c6a6c2fp-5}
)

// arcsineRatio returns asin(x)/x - 1 for the square of a small x.
func arcsineRatio(square float64) float64 {
	return mul(square, horner(square, arcsineNumerator)) / horner(square, arcsineDenominator)
}

// splitRoot returns the square root of x, its head, and what the head lacks of the true root.
func splitRoot(x float64) (root, leading, rest float64) {
	root = math.Sqrt(x)
	leading = head(root)
	return root, leading, (x - mul(leading, leading)) / (root + leading)
}

// Asin is StrictMath.asin. From 1/2 up, asin x = π/2 - 2 asin √((1 - x)/2).
func Asin(x float64) float64 {
	word := magnitude(x)
	switch {
	case math.Abs(x) == 1:
		return math.Copysign(halfPiHigh, x)
	case word >= oneWord:
		return invalid(x)
	case word < negligibleWord:
		return x
	case word < halfWord:
		return x + mul(x, arcsineRatio(mul(x, x)))
	}
	square := mul(1-math.Abs(x), 0.5)
	root, leading, rest := splitRoot(square)
	excess := mul(root, arcsineRatio(square))
	if word >= 0x3fef3333 {
		return math.Copysign(halfPiHigh-(mul(2, root+excess)-halfPiLow), x)
	}
	small := mul(2, excess) - (halfPiLow - mul(2, rest))
	return math.Copysign(halfPiHigh/2-(small-(halfPiHigh/2-mul(2, leading))), x)
}

// Acos is StrictMath.acos.
func Acos(x float64) float64 {
	word := magnitude(x)
	switch {
	case x == 1:
		return 0
	case x == -1:
		return math.Pi
	case word >= oneWord:
		return invalid(x)
	case word <= 0x3c600000:
		return halfPiHigh
	case word < halfWord:
		return halfPiHigh - (x - (halfPiLow - mul(x, arcsineRatio(mul(x, x)))))
	}
	square := mul(1-math.Abs(x), 0.5)
	root, leading, rest := splitRoot(square)
	excess := mul(root, arcsineRatio(square))
	if x < 0 {
		return math.Pi - mul(2, root+(excess-halfPiLow))
	}
	return mul(2, leading+(excess+rest))
}

// Atan is StrictMath.atan. It moves the argument towards zero by the nearest of
// the angles atan(1/2), atan(1), atan(3/2) and atan(∞).
func Atan(x float64) float64 {
	var angleHigh, angleLow float64
	y := math.Abs(x)
	switch word := magnitude(x); {
	case math.IsNaN(x) || word < 0x3e200000:
		return x
	case word < 0x3fdc0000:
		return x - arctangentDeficit(x)
	case word < 0x3fe60000:
		y, angleHigh, angleLow = (mul(2, y)-1)/(2+y), 0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56
	case word < 0x3ff30000:
		y, angleHigh, angleLow = (y-1)/(y+1), halfPiHigh/2, halfPiLow/2
	case word < 0x40038000:
		y, angleHigh, angleLow = (y-1.5)/(1+mul(1.5, y)), 0x1.f730bd281f69bp-1, 0x1.007887af0cbbdp-56
	default:
		y, angleHigh, angleLow = -1/y, halfPiHigh, halfPiLow
	}
	return math.Copysign(angleHigh-((arctangentDeficit(y)-angleLow)-y), x)
}

// arctangentDeficit returns x - atan x for a small x.
func arctangentDeficit(x float64) float64 {
	square := mul(x, x)
	fourth := mul(square, square)
	return mul(x, mul(square, horner(fourth, arctangentEven))+mul(fourth, horner(fourth, arctangentOdd)))
}

// Atan2 is StrictMath.atan2.
func Atan2(y, x float64) float64 {
	var angle float64 // to the nearer half of the x axis
	switch spread := (magnitude(y) - magnitude(x)) >> 20; {
	case math.IsNaN(x) || math.IsNaN(y):
		return x + y
	case x == 1:
		return Atan(y)
	case y == 0:
	case math.IsInf(x, 0) && math.IsInf(y, 0):
		angle = math.Pi / 4
	case x == 0 || math.IsInf(y, 0):
		return math.Copysign(halfPiHigh, y)
	case math.IsInf(x, 0) || x < 0 && spread < -60:
	case spread > 60:
		angle = halfPiHigh
	default:
		angle = Atan(math.Abs(y / x))
	}
	if math.Signbit(x) {
		angle = math.Pi - (angle - 2*halfPiLow)
	}
	return math.Copysign(angle, y)
}
