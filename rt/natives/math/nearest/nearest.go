// Package nearest computes elementary functions that are almost always correctly rounded.
//
// HotSpot replaces Math.sin, cos, tan, exp, log, log10 and pow with routines that are more accurate
// than StrictMath's. Rounding correctly agrees with those far more often than StrictMath does,
// and gives the same bits on every processor: each product here is either rounded by mul, which
// Go may not fuse, or fused on purpose.
//
// Each function looks up a nearby point in a table and sums a short Taylor series, keeping
// the leading terms as pairs of floats (Dekker, "A floating-point technique for extending
// the available precision", 1971).
package nearest

import "math"

//go:generate go run ./gentables tables_gen.go

// A pair is the unrounded sum of two floats, of which low is much the smaller.
type pair struct{ high, low float64 }

func (p pair) round() float64 { return p.high + p.low }

func (p pair) negated() pair { return pair{-p.high, -p.low} }

func mul(a, b float64) float64 { return float64(a * b) }

// exactProduct returns a·b.
func exactProduct(a, b float64) pair {
	product := mul(a, b)
	return pair{product, math.FMA(a, b, -product)}
}

// exactSum returns a + b, where a is zero or its exponent is no less than b's.
func exactSum(a, b float64) pair {
	sum := a + b
	return pair{sum, b - (sum - a)}
}

func (p pair) times(q pair) pair {
	product := exactProduct(p.high, q.high)
	return pair{product.high, product.low + (mul(p.high, q.low) + mul(p.low, q.high))}
}

// quotient returns p/q, rounded.
func quotient(p, q pair) float64 {
	estimate := p.high / q.high
	remainder := math.FMA(-estimate, q.high, p.high) + (p.low - mul(estimate, q.low))
	return estimate + remainder/q.high
}
