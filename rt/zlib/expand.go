// Expanding the literals and matches of a compressed block.

package zlib

import "encoding/binary"

// history is the last windowSize bytes of earlier calls' output, in a ring. A
// stream that is expanded in one call never allocates it.
type history struct {
	ring      *[windowSize]byte
	end, size int
}

func (h *history) add(data []byte) {
	if len(data) == 0 {
		return
	}
	if h.ring == nil {
		h.ring = new([windowSize]byte)
	}
	data = data[max(0, len(data)-windowSize):]
	copy(h.ring[:], data[copy(h.ring[h.end:], data):])
	h.end, h.size = (h.end+len(data))%windowSize, min(h.size+len(data), windowSize)
}

// from returns the unbroken run of bytes that starts back bytes before the end.
func (h *history) from(back int) []byte {
	start := (h.end - back + windowSize) % windowSize
	return h.ring[start:min(start+back, windowSize)]
}

// expandSymbols finishes any match, runs the quick loop as far as it goes, and
// then takes one symbol with every check.
func (z *Inflater) expandSymbols() bool {
	if z.remaining > 0 && !z.copyMatch() {
		return false
	}
	z.expandQuickly()
	if z.remaining > 0 {
		return true
	}
	symbol, ok := z.peek(&z.codes.literals, 0)
	switch {
	case !ok:
		return false
	case symbol&isLiteral != 0:
		if z.written == len(z.out) {
			return false
		}
		z.out[z.written] = byte(symbol.value())
		z.written++
	case symbol&isEnd != 0:
		z.state = atBlockHeader
	case symbol&isInvalid != 0:
		return z.fail("invalid literal/length code")
	default:
		lengthBits := symbol.length() + symbol.extra()
		distance, ok := z.peek(&z.codes.distances, lengthBits)
		if !ok {
			return false
		}
		if distance&isInvalid != 0 {
			return z.fail("invalid distance code")
		}
		z.remaining, z.distance = symbol.resolve(z.bits), distance.resolve(z.bits>>lengthBits)
		z.take(lengthBits + distance.length() + distance.extra())
		return true
	}
	z.take(symbol.length())
	return true
}

// copyMatch reports whether it copied all of the present match.
func (z *Inflater) copyMatch() bool {
	for z.remaining > 0 && z.written < len(z.out) {
		var source []byte
		switch back := z.distance - z.written; {
		case back > z.history.size:
			return z.fail("invalid distance too far back")
		case back > 0:
			source = z.history.from(back)
		default:
			source = z.out[-back:z.written]
		}
		n := copy(z.out[z.written:], source[:min(len(source), z.remaining)])
		z.written, z.remaining = z.written+n, z.remaining-n
	}
	return z.remaining == 0
}

// expandQuickly handles literals and matches while a whole word of input
// remains. It leaves to its caller the end of the block, errors, and matches
// that do not lie wholly in out.
func (z *Inflater) expandQuickly() {
	in, out, written := z.in, z.out, z.written
	bits, count, codes := z.bits, z.bitCount, z.codes
	read := 0
	for len(in)-read >= 8 && written < len(out) {
		// Refill to at least 56 bits; the longest match takes 48.
		bits |= binary.LittleEndian.Uint64(in[read:]) << (count & 63)
		read += int(63-count) >> 3
		count |= 56

		symbol := codes.literals.lookup(bits)
		if symbol&isLiteral != 0 {
			for symbol&isLiteral != 0 && count >= maxCodeLen && written < len(out) {
				out[written] = byte(symbol.value())
				written++
				bits, count = bits>>symbol.length(), count-symbol.length()
				symbol = codes.literals.root[bits%rootSize]
			}
			continue
		}
		lengthBits := symbol.length() + symbol.extra()
		rest := bits >> (lengthBits & 63)
		far := codes.distances.lookup(rest)
		if (symbol|far)&(isEnd|isInvalid) != 0 {
			break
		}
		length, distance := symbol.resolve(bits), far.resolve(rest)
		distanceBits := far.length() + far.extra()
		bits, count = rest>>(distanceBits&63), count-lengthBits-distanceBits
		if distance > written || length > len(out)-written {
			z.remaining, z.distance = length, distance
			break
		}
		repeat(out[written-distance:written+length], distance)
		written += length
	}
	unread := min(int(count>>3), read)
	count -= uint(unread) * 8
	z.in, z.written, z.bits, z.bitCount = in[read-unread:], written, bits&(1<<count-1), count
}

// repeat fills buffer with copies of its first period bytes.
func repeat(buffer []byte, period int) {
	for period < len(buffer) {
		period += copy(buffer[period:], buffer[:period])
	}
}
