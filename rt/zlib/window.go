// The deflater's sliding window, and the hash chains that find matches in it.

package zlib

import (
	"encoding/binary"
	"math/bits"
)

const (
	hashSize = 1 << 15
	// minLookahead is enough input to find a match and hash the position after it.
	minLookahead = maxMatch + minMatch + 1
	maxDistance  = windowSize - minLookahead
)

type window struct {
	position   int // the next byte to compress
	lookahead  int // how many bytes are buffered from position on
	blockStart int // negative once the start of the present block has slid out
	unhashed   int // how many positions before position are not yet in the chains
	chained    bool

	// Matching reads whole words, and may read past the buffered bytes.
	data [2*windowSize + maxMatch + 8]byte
	// head and previous hold positions, of which 0 ends a chain.
	head     [hashSize]uint16
	previous [windowSize]uint16
}

// forget empties the window behind the position, which must have no lookahead.
func (w *window) forget() {
	if w.chained {
		clear(w.head[:])
	}
	w.position, w.blockStart, w.unhashed, w.chained = 0, 0, 0, false
}

func (w *window) advance(count int) {
	w.position += count
	w.lookahead -= count
}

// insert adds a position to the chain of its three bytes, and returns the one before it.
func (w *window) insert(position int) int {
	word := binary.LittleEndian.Uint32(w.data[uint16(position):])
	hash := (word<<10 ^ word>>3&(0xff<<5) ^ word>>16&0xff) % hashSize
	earlier := w.head[hash]
	w.previous[uint(position)%windowSize], w.head[hash] = earlier, uint16(position)
	return int(earlier)
}

// slide drops the older half of the window.
func (w *window) slide() {
	copy(w.data[:], w.data[windowSize:w.position+w.lookahead])
	w.position -= windowSize
	w.blockStart -= windowSize
	w.unhashed = min(w.unhashed, w.position)
	if !w.chained {
		return
	}
	for _, positions := range [][]uint16{w.head[:], w.previous[:]} {
		for i, position := range positions {
			positions[i] = position % windowSize & -(position / windowSize)
		}
	}
}

// fill reads input until the lookahead is at least minLookahead or none is left.
func (z *Deflater) fill() {
	for {
		if z.position >= windowSize+maxDistance {
			z.slide()
			z.search.start -= windowSize
		}
		if len(z.in) == 0 {
			return
		}
		z.lookahead += z.read(z.data[z.position+z.lookahead : 2*windowSize])
		z.chained = true
		for ; z.unhashed > 0 && z.lookahead+z.unhashed >= minMatch; z.unhashed-- {
			z.insert(z.position - z.unhashed)
		}
		if z.lookahead >= minLookahead || len(z.in) == 0 {
			return
		}
	}
}

// reaches reports whether a match may start at candidate, the head of a chain.
func (w *window) reaches(candidate int) bool {
	return candidate != 0 && w.position-candidate <= maxDistance
}

// longestMatch walks the chain from candidate for a match longer than best.
// If it finds none it returns best, or the lookahead if that is less.
func (w *window) longestMatch(candidate, best int, effort *level) (length, start int) {
	tries, enough := effort.maxChain, min(effort.niceLength, w.lookahead)
	if best >= effort.goodLength {
		tries /= 4
	}
	oldest := max(w.position-maxDistance, 0)
	here := (*[maxMatch + 8]byte)(w.data[w.position:])
	// Only a candidate that agrees in the last two bytes of a longer match can be one.
	tails := (*[2*windowSize + 1]byte)(w.data[best-1:])
	tail := binary.LittleEndian.Uint16(here[best-1:])
	for {
		if at := int(uint16(candidate)); binary.LittleEndian.Uint16(tails[at:at+2]) == tail {
			if n := commonLength((*[maxMatch + 8]byte)(w.data[at:]), here); n > best {
				if best, start = n, at; n >= enough {
					break
				}
				tails, tail = (*[2*windowSize + 1]byte)(w.data[n-1:]), binary.LittleEndian.Uint16(here[n-1:])
			}
		}
		candidate = int(w.previous[uint(candidate)%windowSize])
		if tries--; candidate <= oldest || tries == 0 {
			break
		}
	}
	return min(best, w.lookahead), start
}

func commonLength(a, b *[maxMatch + 8]byte) int {
	for n := 0; n < maxMatch; n += 8 {
		if difference := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); difference != 0 {
			return min(n+bits.TrailingZeros64(difference)/8, maxMatch)
		}
	}
	return maxMatch
}
