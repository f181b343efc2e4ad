// Package zlib compresses and expands DEFLATE streams (RFC 1951), bare or in
// the zlib wrapper (RFC 1950), a buffer at a time.
//
// java.util.zip pushes input and expects what the C library gives it: output as
// soon as there is any, an exact count of the input used, the same error texts,
// and the same compressed bytes, since programs print sizes and checksums. Go's
// libraries pull their input and choose other matches, so they cannot serve.
package zlib

const (
	windowSize = 1 << 15
	minMatch   = 3
	maxMatch   = 258
	maxCodeLen = 15

	endOfBlock      = 256
	firstLength     = 257
	literalSymbols  = 286 // literals, endOfBlock and lengths
	distanceSymbols = 30
	headerSymbols   = 19 // the alphabet in which a block's header gives code lengths

	methodDeflate = 8
	hasDictionary = 0x20
)

// The block types of RFC 1951, 3.2.3.
const (
	storedBlock = iota
	fixedBlock
	dynamicBlock
)

// The header symbols that repeat a code length (RFC 1951, 3.2.7).
const (
	repeatPrevious = 16 + iota
	repeatZeroShort
	repeatZeroLong
)

// A span is the range of values that a symbol stands for.
type span struct {
	base  uint16
	extra uint8 // how many bits follow the symbol
}

// RFC 1951, 3.2.5 and 3.2.7.
var (
	lengthSpans = [literalSymbols - firstLength]span{
		{3, 0}, {4, 0}, {5, 0}, {6, 0}, {7, 0}, {8, 0}, {9, 0}, {10, 0}, {11, 1}, {13, 1}, {15, 1}, {17, 1},
		{19, 2}, {23, 2}, {27, 2}, {31, 2}, {35, 3}, {43, 3}, {51, 3}, {59, 3}, {67, 4}, {83, 4}, {99, 4}, {115, 4},
		{131, 5}, {163, 5}, {195, 5}, {227, 5}, {258, 0},
	}
	distanceSpans = [distanceSymbols]span{
		{1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 1}, {7, 1}, {9, 2}, {13, 2}, {17, 3}, {25, 3}, {33, 4}, {49, 4},
		{65, 5}, {97, 5}, {129, 6}, {193, 6}, {257, 7}, {385, 7}, {513, 8}, {769, 8}, {1025, 9}, {1537, 9},
		{2049, 10}, {3073, 10}, {4097, 11}, {6145, 11}, {8193, 12}, {12289, 12}, {16385, 13}, {24577, 13},
	}
	repeatSpans = [headerSymbols - repeatPrevious]span{{3, 2}, {3, 3}, {11, 7}}
	headerOrder = [headerSymbols]uint8{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
)

// An Error says what is wrong with a stream, in the C library's words.
type Error string

// Error returns the text.
func (e Error) Error() string { return string(e) }

// ErrDictionary refuses a dictionary that is wrong, or given at the wrong time.
const ErrDictionary Error = "unexpected dictionary"
