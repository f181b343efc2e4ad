// GHASH, the authenticator of GCM (NIST SP 800-38D, 6.4), which Go does not export.
//
// GHASH numbers its bits backwards. Reading blocks as big-endian integers and
// doubling the key turns it into POLYVAL (RFC 8452, appendix A), whose product
// is reduced by two Montgomery steps.

package crypto

import (
	"encoding/binary"
	"math/bits"

	"j2go/rt"
	"j2go/rt/natives/posix"
)

const ghashBlockSize = 16

// An element of GF(2^128), laid out as a little-endian vector.
type element struct{ low, high uint64 }

// modulus is x^127 + x^126 + x^121, the middle terms of POLYVAL's polynomial, as a high half.
const modulus = 0xc200000000000000

//j2go:replace com/sun/crypto/provider/GHASH.processBlocks([BII[J[J)V the JDK's Java code multiplies bit by bit
func ghashBlocks(t *rt.Thread, array *rt.Object, offset, count int32, stateArray, keyArray *rt.Object) {
	words, keyWords := rt.Elements[uint64](stateArray), rt.Elements[uint64](keyArray)
	state, key := element{words[1], words[0]}, element{keyWords[1], keyWords[0]}.doubled()
	ghash(&state, &key, posix.Range(t, array, offset, max(count, 0)*ghashBlockSize))
	words[0], words[1] = state.high, state.low
}

func (e element) doubled() element {
	overflow := uint64(int64(e.high) >> 63)
	return element{e.low<<1 ^ overflow&1, e.high<<1 ^ e.low>>63 ^ overflow&modulus}
}

// ghashPortable runs in constant time.
func ghashPortable(state, key *element, blocks []byte) {
	for ; len(blocks) >= ghashBlockSize; blocks = blocks[ghashBlockSize:] {
		x := element{state.low ^ binary.BigEndian.Uint64(blocks[8:]), state.high ^ binary.BigEndian.Uint64(blocks)}
		// Karatsuba's three products.
		low, high, sum := carryless(x.low, key.low), carryless(x.high, key.high), carryless(x.low^x.high, key.low^key.high)
		low.high, high.low = low.high^sum.low^low.low^high.low, high.low^sum.high^low.high^high.high
		for range 2 {
			low = element{low.high ^ low.low<<63 ^ low.low<<62 ^ low.low<<57, low.low ^ low.low>>1 ^ low.low>>2 ^ low.low>>7}
		}
		*state = element{low.low ^ high.low, low.high ^ high.high}
	}
}

// carryless multiplies polynomials over GF(2).
func carryless(x, y uint64) element {
	return element{carrylessLow(x, y), bits.Reverse64(carrylessLow(bits.Reverse64(x), bits.Reverse64(y))) >> 1}
}

// carrylessLow uses integer products of every fourth bit: the gaps absorb the carries.
func carrylessLow(x, y uint64) uint64 {
	const m0, m1, m2, m3 = 0x1111111111111111, 0x2222222222222222, 0x4444444444444444, 0x8888888888888888
	x0, x1, x2, x3 := x&m0, x&m1, x&m2, x&m3
	y0, y1, y2, y3 := y&m0, y&m1, y&m2, y&m3
	return (x0*y0^x1*y3^x2*y2^x3*y1)&m0 | (x0*y1^x1*y0^x2*y3^x3*y2)&m1 |
		(x0*y2^x1*y1^x2*y0^x3*y3)&m2 | (x0*y3^x1*y2^x2*y1^x3*y0)&m3
}
