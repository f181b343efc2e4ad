package report

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTilesFillTheSpaceInProportion(t *testing.T) {
	const epsilon = 1e-6
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		sizes, total := make([]float64, 1+random.IntN(40)), 0.0
		for i := range sizes {
			sizes[i] = math.Exp(10 * random.Float64())
			total += sizes[i]
		}
		slices.Sort(sizes)
		slices.Reverse(sizes)
		tiles := squarify(sizes, rect{W: 30, H: 20})
		for i, a := range tiles {
			if math.Abs(a.W*a.H-600*sizes[i]/total) > epsilon || a.X+a.W > 30+epsilon || a.Y+a.H > 20+epsilon {
				t.Fatalf("seed %d: tile %d is %v", seed, i, a)
			}
			for _, b := range tiles[:i] {
				if min(a.X+a.W, b.X+b.W)-max(a.X, b.X) > epsilon && min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y) > epsilon {
					t.Fatalf("seed %d: %v overlaps %v", seed, a, b)
				}
			}
		}
	}
}
