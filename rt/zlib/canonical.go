// Canonical Huffman codes, which their lengths alone define (RFC 1951, 3.2.2).

package zlib

import "math/bits"

// lengthCounts holds how many codes have each length.
type lengthCounts [maxCodeLen + 1]uint16

func countLengths(lengths []uint8) (counts lengthCounts) {
	for _, length := range lengths {
		counts[length&maxCodeLen]++
	}
	counts[0] = 0
	return counts
}

// A codeAssigner gives out codes to symbols, taken in increasing order.
type codeAssigner [maxCodeLen + 1]uint16

func (counts *lengthCounts) assigner() (next codeAssigner) {
	for length := 1; length <= maxCodeLen; length++ {
		next[length] = (next[length-1] + counts[length-1]) << 1
	}
	return next
}

// take returns the next code of a length, with its first bit lowest.
func (next *codeAssigner) take(length uint8) uint16 {
	code := next[length]
	next[length]++
	return bits.Reverse16(code) >> (16 - length)
}

// fixedLengths returns the code lengths of a fixed block (RFC 1951, 3.2.6). Each
// code has two symbols more than are valid.
func fixedLengths() (literals [literalSymbols + 2]uint8, distances [distanceSymbols + 2]uint8) {
	for symbol := range literals {
		switch {
		case symbol < 144 || symbol >= 280:
			literals[symbol] = 8
		case symbol < endOfBlock:
			literals[symbol] = 9
		default:
			literals[symbol] = 7
		}
	}
	for symbol := range distances {
		distances[symbol] = 5
	}
	return literals, distances
}
