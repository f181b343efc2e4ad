package crypto

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"
)

// multiplyByDefinition is algorithm 1 of NIST SP 800-38D.
func multiplyByDefinition(x, y element) (product element) {
	for range 128 {
		if x.high>>63 != 0 {
			product = element{product.low ^ y.low, product.high ^ y.high}
		}
		x = element{x.low << 1, x.high<<1 | x.low>>63}
		y = element{y.low>>1 | y.high<<63, y.high>>1 ^ (y.low&1)*(0xe1<<56)}
	}
	return product
}

func TestGHASHMatchesItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	next := func() element {
		if random.IntN(4) == 0 {
			return element{^uint64(0), ^uint64(0)} // the most carries
		}
		return element{random.Uint64(), random.Uint64()}
	}
	for round := range 300 {
		start, key := next(), next()
		want, blocks := start, []byte(nil)
		for range round % 14 {
			block := next()
			blocks = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(blocks, block.high), block.low)
			want = multiplyByDefinition(element{want.low ^ block.low, want.high ^ block.high}, key)
		}
		for name, implementation := range map[string]func(_, _ *element, _ []byte){"native": ghash, "portable": ghashPortable} {
			got := start
			if implementation(&got, new(key.doubled()), blocks); got != want {
				t.Fatalf("%s, round %d: got %x, want %x", name, round, got, want)
			}
		}
	}
}
