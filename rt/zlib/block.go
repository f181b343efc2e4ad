// Collecting a block's symbols, and writing it in the shortest of the three forms.

package zlib

import (
	"iter"
	"math/bits"
	"sync"
)

const (
	maxBlockSymbols  = 1<<14 - 1
	maxHeaderCodeLen = 7
)

// A token is a literal, or a match with its distance in the high half.
type token uint32

type blockEncoder struct {
	bitWriter
	used                        int
	tokens                      [maxBlockSymbols + 1]token
	literals, distances, header huffmanCode
}

func (b *blockEncoder) reset() {
	b.bitWriter = bitWriter{pending: b.pending[:0]}
	b.startBlock()
}

func (b *blockEncoder) startBlock() {
	b.used = 0
	clear(b.literals.frequency[:])
	clear(b.distances.frequency[:distanceSymbols])
	clear(b.header.frequency[:headerSymbols])
	b.literals.frequency[endOfBlock] = 1
}

func (b *blockEncoder) empty() bool { return b.used == 0 }
func (b *blockEncoder) full() bool  { return b.used == maxBlockSymbols }

func (b *blockEncoder) addLiteral(literal byte) {
	b.tokens[b.used&maxBlockSymbols] = token(literal)
	b.used++
	b.literals.frequency[literal]++
}

func (b *blockEncoder) addMatch(length, distance int) {
	b.tokens[b.used&maxBlockSymbols] = token(distance)<<16 | token(length)
	b.used++
	b.literals.frequency[firstLength+lengthSpan(length)]++
	b.distances.frequency[distanceSpan(distance)]++
}

// lengthSpan returns the index in lengthSpans of a match's length.
func lengthSpan(length int) int {
	if length == maxMatch {
		return len(lengthSpans) - 1
	}
	extra := bits.Len(uint(length-minMatch)|4) - 3
	return 4*extra + (length-minMatch)>>uint(extra)
}

// distanceSpan returns the index in distanceSpans of a match's distance.
func distanceSpan(distance int) int {
	extra := bits.Len(uint(distance-1)|2) - 2
	return 2*extra + (distance-1)>>uint(extra)
}

var fixedEncoding struct {
	sync.Once
	literals, distances codeTable
}

func fixedCodeTables() (literals, distances *codeTable) {
	fixedEncoding.Do(func() {
		literals, distances := fixedLengths()
		fixedEncoding.literals.assign(copy(fixedEncoding.literals.length[:], literals[:]))
		fixedEncoding.distances.assign(copy(fixedEncoding.distances.length[:], distances[:]))
	})
	return &fixedEncoding.literals, &fixedEncoding.distances
}

// write encodes the block. raw is its input, or nil if that has left the window.
func (b *blockEncoder) write(raw []byte, last bool) {
	b.literals.build(literalSymbols, maxCodeLen)
	b.distances.build(distanceSymbols, maxCodeLen)
	headerCount, headerBits := b.planHeader()
	fixedLiterals, fixedDistances := fixedCodeTables()
	bytes := func(bits int) int { return (3 + bits + 7) / 8 }
	dynamicSize := bytes(headerBits + b.bitsUnder(&b.literals.codeTable, &b.distances.codeTable))
	fixedSize := bytes(b.bitsUnder(fixedLiterals, fixedDistances))

	switch {
	case raw != nil && len(raw)+4 <= min(dynamicSize, fixedSize):
		b.writeStored(raw, last)
	case fixedSize <= dynamicSize:
		b.writeType(fixedBlock, last)
		b.writeTokens(fixedLiterals, fixedDistances)
	default:
		b.writeType(dynamicBlock, last)
		b.writeHeader(headerCount)
		b.writeTokens(&b.literals.codeTable, &b.distances.codeTable)
	}
	if last {
		b.align()
	}
	b.startBlock()
}

// bitsUnder returns the size of the block's symbols in the given codes.
func (b *blockEncoder) bitsUnder(literals, distances *codeTable) int {
	return b.literals.bitsUnder(literals, firstLength, lengthSpans[:]) + b.distances.bitsUnder(distances, 0, distanceSpans[:])
}

func (b *blockEncoder) writeType(blockType uint64, last bool) {
	if blockType <<= 1; last {
		blockType |= 1
	}
	b.put(blockType, 3)
}

func (b *blockEncoder) storedHeaderSize() int { return int(b.count+3+7)/8 + 4 }

func (b *blockEncoder) writeStoredHeader(length int, last bool) {
	b.writeType(storedBlock, last)
	b.align()
	b.put(uint64(^uint16(length))<<16|uint64(length), 32)
}

func (b *blockEncoder) writeStored(data []byte, last bool) {
	b.writeStoredHeader(len(data), last)
	b.pending = append(b.pending, data...)
}

func (b *blockEncoder) writeTokens(literals, distances *codeTable) {
	for _, t := range b.tokens[:b.used] {
		length, distance := int(t&0xffff), int(t>>16)
		if distance == 0 {
			b.put(uint64(literals.code[byte(t)]), uint(literals.length[byte(t)]))
			continue
		}
		i := lengthSpan(length)
		b.put(literals.spanBits(firstLength+i, lengthSpans[i], length))
		i = distanceSpan(distance)
		b.put(distances.spanBits(i, distanceSpans[i], distance))
	}
	b.put(literals.spanBits(endOfBlock, span{}, 0))
}

// planHeader builds the header's code, and returns how many of its lengths must
// be sent and the size of the whole header (RFC 1951, 3.2.7).
func (b *blockEncoder) planHeader() (count, bits int) {
	for _, code := range []*huffmanCode{&b.literals, &b.distances} {
		for symbol := range lengthRuns(code.length[:code.used]) {
			b.header.frequency[symbol]++
		}
	}
	b.header.build(headerSymbols, maxHeaderCodeLen)
	for count = headerSymbols; count > 4 && b.header.length[headerOrder[count-1]] == 0; count-- {
	}
	return count, 5 + 5 + 4 + 3*count + b.header.bitsUnder(&b.header.codeTable, repeatPrevious, repeatSpans[:])
}

func (b *blockEncoder) writeHeader(count int) {
	b.put(uint64(b.literals.used-firstLength), 5)
	b.put(uint64(b.distances.used-1), 5)
	b.put(uint64(count-4), 4)
	for _, symbol := range headerOrder[:count] {
		b.put(uint64(b.header.length[symbol]), 3)
	}
	for _, code := range []*huffmanCode{&b.literals, &b.distances} {
		for symbol, repeats := range lengthRuns(code.length[:code.used]) {
			var s span
			if symbol >= repeatPrevious {
				s = repeatSpans[symbol-repeatPrevious]
			}
			b.put(b.header.spanBits(symbol, s, repeats))
		}
	}
}

// lengthRuns yields the header symbols for some code lengths, each with its
// repeat count, or 0 if it is a plain length.
func lengthRuns(lengths []uint8) iter.Seq2[int, int] {
	return func(yield func(symbol, repeats int) bool) {
		const shortestRun, longestRepeat, shortestLongZeros, longestZeros = 3, 6, 11, 138
		for i := 0; i < len(lengths); {
			length := lengths[i]
			longest := longestRepeat
			if length == 0 {
				longest = longestZeros
			} else if i == 0 || lengths[i-1] != length {
				longest = 1 // a length must be sent before it can be repeated
			}
			run := 1
			for run < longest && i+run < len(lengths) && lengths[i+run] == length {
				run++
			}
			symbol, repeats := int(length), run
			switch {
			case run < shortestRun:
				run, repeats = 1, 0
			case length != 0:
				symbol = repeatPrevious
			case run < shortestLongZeros:
				symbol = repeatZeroShort
			default:
				symbol = repeatZeroLong
			}
			if i += run; !yield(symbol, repeats) {
				return
			}
		}
	}
}
