// The inflater's states. Each step either completes or changes nothing but the
// bit buffer, and takes no byte that it does not need, so that a call can stop
// anywhere and input after the stream's end stays untouched.

package zlib

import (
	"math/bits"
	"sync"
)

type inflateState uint8

const (
	atStreamHeader inflateState = iota
	atDictionaryID
	awaitingDictionary
	atBlockHeader
	atStoredLength
	inStored
	atCodeCounts
	inHeaderLengths
	inCodeLengths
	inSymbols
	atChecksum
	atEnd
	failed
)

// An Inflater expands one stream at a time. Call [Inflater.Reset] first.
type Inflater struct {
	state     inflateState
	wrapped   bool
	lastBlock bool
	adler     uint32
	err       error

	in, out []byte // the buffers of the present call; in shrinks as it is used
	written int
	summed  int // how much of out the checksum covers

	bits     uint64 // unused input, with zeros above it
	bitCount uint

	remaining int // bytes of a stored block or a match still to copy
	distance  int

	literalCount, distanceCount, headerCount, lengthsRead int
	lengths                                               [literalSymbols + distanceSymbols]uint8

	codes   *blockCodes
	dynamic blockCodes
	history history
}

type blockCodes struct{ literals, distances decodeTable }

var fixedDecoding struct {
	sync.Once
	codes *blockCodes
}

func fixedBlockCodes() *blockCodes {
	fixedDecoding.Do(func() {
		literals, distances := fixedLengths()
		fixedDecoding.codes = new(blockCodes)
		fixedDecoding.codes.literals.build(literals[:], literalEntry, false)
		fixedDecoding.codes.distances.build(distances[:], distanceEntry, false)
	})
	return fixedDecoding.codes
}

// Reset starts a new stream, which has the zlib header and checksum if wrapped.
func (z *Inflater) Reset(wrapped bool) {
	z.state, z.wrapped, z.lastBlock, z.adler, z.err = atStreamHeader, wrapped, false, 1, nil
	if !wrapped {
		z.state, z.adler = atBlockHeader, 0
	}
	z.bits, z.bitCount, z.remaining = 0, 0, 0
	z.history.size, z.history.end = 0, 0
}

// Wrapped reports whether the stream has the zlib header and checksum.
func (z *Inflater) Wrapped() bool { return z.wrapped }

// Finished reports whether the whole stream has been expanded.
func (z *Inflater) Finished() bool { return z.state == atEnd }

// NeedsDictionary reports whether the stream waits for [Inflater.SetDictionary].
func (z *Inflater) NeedsDictionary() bool { return z.state == awaitingDictionary }

// Adler returns the checksum of the output so far, or of the dictionary needed.
func (z *Inflater) Adler() uint32 { return z.adler }

// SetDictionary gives the bytes that the stream may refer to as if they preceded it.
func (z *Inflater) SetDictionary(dictionary []byte) error {
	if z.wrapped {
		if z.state != awaitingDictionary || Adler32(1, dictionary) != z.adler {
			return ErrDictionary
		}
		z.state, z.adler = atBlockHeader, 1
	}
	z.history.add(dictionary)
	return nil
}

// Inflate expands until in is used up, out is full or the stream ends, and returns
// how much of each it used. It changes no byte of out beyond those it reports.
func (z *Inflater) Inflate(in, out []byte) (read, written int, err error) {
	z.in, z.out, z.written, z.summed = in, out, 0, 0
	for z.step() {
	}
	z.updateChecksum()
	if z.state < atChecksum {
		z.history.add(out[:z.written])
	}
	read = len(in) - len(z.in)
	z.in, z.out = nil, nil
	return read, z.written, z.err
}

func (z *Inflater) updateChecksum() {
	if z.wrapped {
		z.adler = Adler32(z.adler, z.out[z.summed:z.written])
		z.summed = z.written
	}
}

// step reports whether it made progress.
func (z *Inflater) step() bool {
	switch z.state {
	case atStreamHeader:
		return z.readStreamHeader()
	case atDictionaryID:
		if z.need(32) {
			z.adler, z.state = bits.ReverseBytes32(z.take(32)), awaitingDictionary
		}
	case atBlockHeader:
		return z.readBlockHeader()
	case atStoredLength:
		return z.readStoredLength()
	case inStored:
		return z.copyStored()
	case atCodeCounts:
		return z.readCodeCounts()
	case inHeaderLengths:
		return z.readHeaderLengths()
	case inCodeLengths:
		return z.readCodeLengths()
	case inSymbols:
		return z.expandSymbols()
	case atChecksum:
		return z.readChecksum()
	}
	return false
}

func (z *Inflater) fail(message Error) bool {
	z.state, z.err = failed, message
	return false
}

// need buffers count bits, if the input has them.
func (z *Inflater) need(count uint) bool {
	for z.bitCount < count {
		if len(z.in) == 0 {
			return false
		}
		z.bits |= uint64(z.in[0]) << z.bitCount
		z.in, z.bitCount = z.in[1:], z.bitCount+8
	}
	return true
}

func (z *Inflater) take(count uint) uint32 {
	value := z.bits & (1<<count - 1)
	z.bits, z.bitCount = z.bits>>count, z.bitCount-count
	return uint32(value)
}

// peek buffers and decodes the symbol, with its extra bits, that follows skip bits.
func (z *Inflater) peek(table *decodeTable, skip uint) (e entry, ok bool) {
	for {
		if e = table.lookup(z.bits >> skip); skip+e.length() <= z.bitCount {
			return e, z.need(skip + e.length() + e.extra())
		}
		if !z.need(z.bitCount + 1) {
			return 0, false
		}
	}
}

func (z *Inflater) readStreamHeader() bool {
	if !z.need(16) {
		return false
	}
	method, flags := z.take(8), z.take(8)
	switch {
	case (method<<8|flags)%31 != 0:
		return z.fail("incorrect header check")
	case method&0xf != methodDeflate:
		return z.fail("unknown compression method")
	case 1<<(method>>4+8) > windowSize:
		return z.fail("invalid window size")
	case flags&hasDictionary != 0:
		z.state = atDictionaryID
	default:
		z.state = atBlockHeader
	}
	return true
}

func (z *Inflater) readBlockHeader() bool {
	if z.lastBlock {
		z.take(z.bitCount % 8)
		z.state = atChecksum
		return true
	}
	if !z.need(3) {
		return false
	}
	z.lastBlock = z.take(1) == 1
	switch z.take(2) {
	case storedBlock:
		z.take(z.bitCount % 8)
		z.state = atStoredLength
	case fixedBlock:
		z.codes, z.state = fixedBlockCodes(), inSymbols
	case dynamicBlock:
		z.codes, z.state = &z.dynamic, atCodeCounts
	default:
		return z.fail("invalid block type")
	}
	return true
}

func (z *Inflater) readStoredLength() bool {
	if !z.need(32) {
		return false
	}
	length := z.take(16)
	if z.take(16) != length^0xffff {
		return z.fail("invalid stored block lengths")
	}
	z.remaining, z.state = int(length), inStored
	return true
}

func (z *Inflater) copyStored() bool {
	n := copy(z.out[z.written:], z.in[:min(len(z.in), z.remaining)])
	z.in, z.written, z.remaining = z.in[n:], z.written+n, z.remaining-n
	if z.remaining > 0 {
		return false
	}
	z.state = atBlockHeader
	return true
}

func (z *Inflater) readCodeCounts() bool {
	if !z.need(14) {
		return false
	}
	z.literalCount, z.distanceCount, z.headerCount = int(z.take(5))+firstLength, int(z.take(5))+1, int(z.take(4))+4
	if z.literalCount > literalSymbols || z.distanceCount > distanceSymbols {
		return z.fail("too many length or distance symbols")
	}
	clear(z.lengths[:headerSymbols])
	z.lengthsRead, z.state = 0, inHeaderLengths
	return true
}

// readHeaderLengths borrows the distance table for the header's code.
func (z *Inflater) readHeaderLengths() bool {
	for ; z.lengthsRead < z.headerCount; z.lengthsRead++ {
		if !z.need(3) {
			return false
		}
		z.lengths[headerOrder[z.lengthsRead]] = uint8(z.take(3))
	}
	if !z.dynamic.distances.build(z.lengths[:headerSymbols], headerEntry, false) {
		return z.fail("invalid code lengths set")
	}
	z.lengthsRead, z.state = 0, inCodeLengths
	return true
}

func (z *Inflater) readCodeLengths() bool {
	lengths := z.lengths[:z.literalCount+z.distanceCount]
	for z.lengthsRead < len(lengths) {
		e, ok := z.peek(&z.dynamic.distances, 0)
		if !ok {
			return false
		}
		z.take(e.length())
		length, count := uint8(e.value()), 1
		if e.value() >= repeatPrevious {
			length, count = 0, int(repeatSpans[e.value()-repeatPrevious].base)+int(z.take(e.extra()))
		}
		if z.lengthsRead+count > len(lengths) || e.value() == repeatPrevious && z.lengthsRead == 0 {
			return z.fail("invalid bit length repeat")
		}
		if e.value() == repeatPrevious {
			length = lengths[z.lengthsRead-1]
		}
		for range count {
			lengths[z.lengthsRead] = length
			z.lengthsRead++
		}
	}
	switch {
	case lengths[endOfBlock] == 0:
		return z.fail("invalid code -- missing end-of-block")
	case !z.dynamic.literals.build(lengths[:z.literalCount], literalEntry, true):
		return z.fail("invalid literal/lengths set")
	case !z.dynamic.distances.build(lengths[z.literalCount:], distanceEntry, true):
		return z.fail("invalid distances set")
	}
	z.state = inSymbols
	return true
}

func (z *Inflater) readChecksum() bool {
	if z.wrapped {
		if !z.need(32) {
			return false
		}
		if z.updateChecksum(); bits.ReverseBytes32(z.take(32)) != z.adler {
			return z.fail("incorrect data check")
		}
	}
	z.state = atEnd
	return false
}
