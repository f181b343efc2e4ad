package arith

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestRemainderMatchesMod(t *testing.T) {
	check := func(x, y float64) {
		got, want := Remainder(nil, x, y), math.Mod(x, y)
		if math.Float64bits(got) != math.Float64bits(want) && (!math.IsNaN(got) || !math.IsNaN(want)) {
			t.Fatalf("%x %% %x = %x, want %x", x, y, got, want)
		}
	}
	edges := []float64{0, 1, 0.1, 3, 1 << 52, 1 << 53, math.SmallestNonzeroFloat64, 0x1p-1022, math.MaxFloat64, math.Inf(1), math.NaN()}
	for _, x := range edges {
		for _, y := range edges {
			check(x, y)
			check(-x, y)
			check(x, -y)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		y := math.Ldexp(random.Float64()-0.5, random.IntN(2098)-1074)
		multiple := y * float64(random.Uint64()>>random.IntN(64))
		for _, x := range []float64{multiple, math.Nextafter(multiple, 0), math.Nextafter(multiple, 2*multiple), multiple * random.Float64()} {
			check(x, y)
		}
	}
}
