// Package math binds StrictMath's native methods, and the methods of Math
// that HotSpot computes with routines of its own.
package math

import (
	"math"

	"j2go/rt"
	"j2go/rt/natives/math/fdlibm"
	"j2go/rt/natives/math/nearest"
)

//j2go:native java/lang/StrictMath.sqrt(D)D
func sqrt(_ *rt.Thread, x float64) float64 { return math.Sqrt(x) }

//j2go:native java/lang/StrictMath.IEEEremainder(DD)D
func remainder(_ *rt.Thread, x, y float64) float64 { return math.Remainder(x, y) }

//j2go:native java/lang/StrictMath.atan2(DD)D
func strictAtan2(_ *rt.Thread, y, x float64) float64 { return fdlibm.Atan2(y, x) }

//j2go:native java/lang/StrictMath.sin(D)D
func strictSin(_ *rt.Thread, x float64) float64 { return fdlibm.Sin(x) }

//j2go:native java/lang/StrictMath.cos(D)D
func strictCos(_ *rt.Thread, x float64) float64 { return fdlibm.Cos(x) }

//j2go:native java/lang/StrictMath.tan(D)D
func strictTan(_ *rt.Thread, x float64) float64 { return fdlibm.Tan(x) }

//j2go:native java/lang/StrictMath.asin(D)D
func strictAsin(_ *rt.Thread, x float64) float64 { return fdlibm.Asin(x) }

//j2go:native java/lang/StrictMath.acos(D)D
func strictAcos(_ *rt.Thread, x float64) float64 { return fdlibm.Acos(x) }

//j2go:native java/lang/StrictMath.atan(D)D
func strictAtan(_ *rt.Thread, x float64) float64 { return fdlibm.Atan(x) }

//j2go:native java/lang/StrictMath.log(D)D
func strictLog(_ *rt.Thread, x float64) float64 { return fdlibm.Log(x) }

//j2go:native java/lang/StrictMath.log10(D)D
func strictLog10(_ *rt.Thread, x float64) float64 { return fdlibm.Log10(x) }

//j2go:native java/lang/StrictMath.log1p(D)D
func strictLog1p(_ *rt.Thread, x float64) float64 { return fdlibm.Log1p(x) }

//j2go:native java/lang/StrictMath.expm1(D)D
func strictExpm1(_ *rt.Thread, x float64) float64 { return fdlibm.Expm1(x) }

//j2go:native java/lang/StrictMath.sinh(D)D
func strictSinh(_ *rt.Thread, x float64) float64 { return fdlibm.Sinh(x) }

//j2go:native java/lang/StrictMath.cosh(D)D
func strictCosh(_ *rt.Thread, x float64) float64 { return fdlibm.Cosh(x) }

//j2go:native java/lang/StrictMath.tanh(D)D
func strictTanh(_ *rt.Thread, x float64) float64 { return fdlibm.Tanh(x) }

//j2go:replace java/lang/Math.sin(D)D HotSpot's routine rounds better than StrictMath
func sin(_ *rt.Thread, x float64) float64 { return nearest.Sin(x) }

//j2go:replace java/lang/Math.cos(D)D HotSpot's routine rounds better than StrictMath
func cos(_ *rt.Thread, x float64) float64 { return nearest.Cos(x) }

//j2go:replace java/lang/Math.tan(D)D HotSpot's routine rounds better than StrictMath
func tan(_ *rt.Thread, x float64) float64 { return nearest.Tan(x) }

//j2go:replace java/lang/Math.exp(D)D HotSpot's routine rounds better than StrictMath
func exp(_ *rt.Thread, x float64) float64 { return nearest.Exp(x) }

//j2go:replace java/lang/Math.log(D)D HotSpot's routine rounds better than StrictMath
func log(_ *rt.Thread, x float64) float64 { return nearest.Log(x) }

//j2go:replace java/lang/Math.log10(D)D HotSpot's routine rounds better than StrictMath
func log10(_ *rt.Thread, x float64) float64 { return nearest.Log10(x) }

//j2go:replace java/lang/Math.pow(DD)D HotSpot's routine rounds better than StrictMath
func pow(_ *rt.Thread, x, y float64) float64 { return nearest.Pow(x, y) }

//j2go:replace java/lang/Math.fma(DDD)D the JDK's version computes with BigDecimal
func fma(_ *rt.Thread, a, b, c float64) float64 { return math.FMA(a, b, c) }

// fma32 rounds the sum to odd in double precision, after which rounding again does no harm
// (Boldo and Melquiond, "Emulation of FMA and correctly rounded sums", 2008).
//
//j2go:replace java/lang/Math.fma(FFF)F the JDK's version computes with BigDecimal
func fma32(_ *rt.Thread, a, b, c float32) float32 {
	product, addend := float64(float64(a)*float64(b)), float64(c) // both exact
	sum := product + addend
	part := sum - product
	lost := (product - (sum - part)) + (addend - part)
	if math.Abs(lost) > 0 && math.Float64bits(sum)&1 == 0 {
		sum = math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
	}
	return float32(sum)
}
