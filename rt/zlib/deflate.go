// The deflater's stream: its header, flushes, parameters and checksum.

package zlib

import "math/bits"

// A Flush says how much of the input so far must reach the output. A stronger
// flush has a greater value.
type Flush int8

// The flushes.
const (
	noCallYet   Flush = iota - 2
	interrupted       // the last call ran out of room, so any flush may follow
	NoFlush           // the deflater may hold input back
	blockFlush        // end the block
	SyncFlush         // and align the output to a byte
	FullFlush         // and never refer back to the input so far
	Finish            // end the stream
)

// A Strategy tunes the search for matches.
type Strategy uint8

// The strategies, numbered as in java.util.zip.Deflater.
const (
	DefaultStrategy Strategy = iota
	Filtered                 // ignore short matches
	HuffmanOnly              // look for none
)

// DefaultLevel stands for level 6.
const DefaultLevel = -1

type deflateState uint8

const (
	beforeHeader deflateState = iota
	compressing
	afterLastBlock
	afterChecksum
)

// A Deflater compresses one stream at a time. Call [Deflater.Start] first.
type Deflater struct {
	wrapped   bool
	level     int
	strategy  Strategy
	state     deflateState
	lastFlush Flush
	adler     uint32

	in, out []byte // what remains of the present call's buffers

	window
	search lazySearch
	block  blockEncoder
}

// Start begins a stream, which gets the zlib header and checksum if wrapped.
// The level is from 0, which only stores, to 9, or DefaultLevel.
func (z *Deflater) Start(level int, strategy Strategy, wrapped bool) {
	z.setParameters(level, strategy)
	z.wrapped = wrapped
	z.Reset()
}

func (z *Deflater) setParameters(level int, strategy Strategy) {
	z.level, z.strategy = resolveLevel(level), strategy
}

func resolveLevel(level int) int {
	if level == DefaultLevel {
		return 6
	}
	return level
}

// Reset begins another stream with the same parameters.
func (z *Deflater) Reset() {
	z.state, z.lastFlush, z.adler = beforeHeader, noCallYet, 1
	z.forget()
	z.lookahead = 0
	z.search = lazySearch{}
	z.block.reset()
}

// Adler returns the checksum of the input so far, if the stream is wrapped.
func (z *Deflater) Adler() uint32 { return z.adler }

// Finished reports whether the whole stream has been written.
func (z *Deflater) Finished() bool { return z.state == afterChecksum && z.block.drained() }

// SetDictionary gives bytes that the stream may refer to as if they preceded it.
func (z *Deflater) SetDictionary(dictionary []byte) error {
	if z.wrapped && z.state != beforeHeader || z.lookahead > 0 {
		return ErrDictionary
	}
	sum := z.adler
	if z.wrapped {
		sum = Adler32(sum, dictionary)
	}
	if len(dictionary) >= windowSize {
		if !z.wrapped {
			z.forget()
		}
		dictionary = dictionary[len(dictionary)-windowSize:]
	}
	z.in = dictionary
	for z.fill(); z.lookahead >= minMatch; z.fill() {
		for ; z.lookahead >= minMatch; z.advance(1) {
			z.insert(z.position)
		}
	}
	z.unhashed = z.lookahead
	z.advance(z.lookahead)
	z.blockStart, z.search, z.adler, z.in = z.position, lazySearch{}, sum, nil
	return nil
}

// SetParameters changes the level and strategy. It may first have to compress all
// of in by the old ones; if out lacks the room, it reports false and must be called again.
func (z *Deflater) SetParameters(level int, strategy Strategy, in, out []byte) (read, written int, ok bool) {
	if z.lastFlush != noCallYet && (strategy != z.strategy || levels[resolveLevel(level)].method != levels[z.level].method) {
		read, written = z.Deflate(in, out, blockFlush)
		if read < len(in) || z.position-z.blockStart+z.lookahead > 0 {
			return read, written, false
		}
	}
	z.setParameters(level, strategy)
	return read, written, true
}

// Deflate compresses until in is used up or out is full, and returns how much of each it used.
func (z *Deflater) Deflate(in, out []byte, flush Flush) (read, written int) {
	if len(out) == 0 {
		return 0, 0
	}
	z.in, z.out = in, out
	z.run(flush)
	read, written = len(in)-len(z.in), len(out)-len(z.out)
	z.in, z.out = nil, nil
	return read, written
}

// An outcome is how far a compression method got.
type outcome uint8

const (
	needsMore outcome = iota // input or room
	blockEnded
	lastBlockEnded
)

func (z *Deflater) run(flush Flush) {
	previous := z.lastFlush
	z.lastFlush = flush
	if z.block.drained() {
		if len(z.in) == 0 && flush <= previous && flush != Finish {
			return // repeating a flush must not add empty blocks
		}
	} else if !z.drain() {
		z.lastFlush = interrupted
		return
	}
	if z.state == beforeHeader {
		z.writeHeader()
		if z.drain(); !z.block.drained() {
			z.lastFlush = interrupted
			return
		}
	}
	if z.state == compressing && (len(z.in) > 0 || z.lookahead > 0 || flush != NoFlush) {
		switch z.compress(flush) {
		case blockEnded:
			z.completeFlush(flush)
		case lastBlockEnded:
			z.state = afterLastBlock
		}
		if len(z.out) == 0 && !z.endsExactly() {
			z.lastFlush = interrupted
			return
		}
	}
	if z.state == afterLastBlock {
		z.writeChecksum()
		z.state = afterChecksum
		z.drain()
	}
}

// endsExactly reports whether the last stored block has just filled the output,
// the one case in which the C library goes on to end the stream in the same call.
func (z *Deflater) endsExactly() bool {
	return z.level == 0 && z.state == afterLastBlock && z.block.drained()
}

func (z *Deflater) completeFlush(flush Flush) {
	if flush != blockFlush {
		z.block.writeStored(nil, false)
	}
	if flush == FullFlush {
		z.forget()
	}
	z.drain()
}

// drain moves finished bytes to the output, and reports whether room remains.
func (z *Deflater) drain() bool {
	z.out = z.out[z.block.drainInto(z.out):]
	return len(z.out) > 0
}

// read moves input into buffer and returns how much.
func (z *Deflater) read(buffer []byte) int {
	n := copy(buffer, z.in)
	if z.wrapped {
		z.adler = Adler32(z.adler, buffer[:n])
	}
	z.in = z.in[n:]
	return n
}

// writeHeader follows RFC 1950, 2.2.
func (z *Deflater) writeHeader() {
	z.state = compressing
	if !z.wrapped {
		return
	}
	header := uint16(7<<4|methodDeflate) << 8
	switch {
	case z.strategy == HuffmanOnly || z.level < 2:
	case z.level < 6:
		header |= 1 << 6
	case z.level == 6:
		header |= 2 << 6
	default:
		header |= 3 << 6
	}
	if z.position > 0 {
		header |= hasDictionary
	}
	z.block.put(uint64(bits.ReverseBytes16(header+31-header%31)), 16)
	if z.position > 0 {
		z.writeChecksum()
	}
	z.adler = 1
}

func (z *Deflater) writeChecksum() {
	if z.wrapped {
		z.block.put(uint64(bits.ReverseBytes32(z.adler)), 32)
	}
}
