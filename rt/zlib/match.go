// Choosing matches (RFC 1951, 4). Each threshold here decides which of many
// valid streams is written, and has the value that the C library gives it.

package zlib

type method uint8

const (
	storing method = iota
	greedy
	lazy
)

// A level is how hard to look for matches.
type level struct {
	method     method
	goodLength int // after a match this long, search a quarter as far for a better one
	lazyLength int // lazy: take a match this long at once; greedy: hash the inside of matches up to it
	niceLength int // stop searching at a match this long
	maxChain   int
}

var levels = [...]level{
	{storing, 0, 0, 0, 0},
	{greedy, 4, 4, 8, 4},
	{greedy, 4, 5, 16, 8},
	{greedy, 4, 6, 32, 32},
	{lazy, 4, 4, 16, 16},
	{lazy, 8, 16, 32, 32},
	{lazy, 8, 16, 128, 128},
	{lazy, 8, 32, 128, 256},
	{lazy, 32, 128, 258, 1024},
	{lazy, 32, 258, 258, 4096},
}

const (
	// Beyond tooFar, a match of minMatch bytes costs more than its literals.
	tooFar = 4096
	// maxFiltered is the longest match that the Filtered strategy ignores.
	maxFiltered = 5
)

// lazySearch is what was found at the byte before the position.
type lazySearch struct {
	deferred      bool // that byte has not been recorded yet
	length, start int  // its match, if length is at least minMatch
}

func (z *Deflater) compress(flush Flush) outcome {
	var exhausted bool
	switch effort := &levels[z.level]; {
	case effort.method == storing:
		return z.store(flush)
	case z.strategy == HuffmanOnly:
		exhausted = z.recordLiterals(flush)
	case effort.method == greedy:
		exhausted = z.matchGreedily(flush, effort)
	default:
		exhausted = z.matchLazily(flush, effort)
	}
	if !exhausted {
		return needsMore
	}
	if z.unhashed = min(z.position, minMatch-1); z.strategy == HuffmanOnly {
		z.unhashed = 0
	}
	if flush == Finish {
		z.endBlock(true)
		return lastBlockEnded
	}
	if !z.block.empty() && !z.endBlock(false) {
		return needsMore
	}
	return blockEnded
}

// endBlock encodes the symbols recorded so far, and reports whether the output has room left.
func (z *Deflater) endBlock(last bool) bool {
	var raw []byte
	if z.blockStart >= 0 {
		raw = z.data[z.blockStart:z.position]
	}
	z.block.write(raw, last)
	z.blockStart = z.position
	return z.drain()
}

// refill reports whether there is a byte to compress, and if not, whether that
// is because a flush has exhausted the input.
func (z *Deflater) refill(wanted int, flush Flush) (proceed, exhausted bool) {
	if z.fill(); z.lookahead < wanted && flush == NoFlush {
		return false, false
	}
	return z.lookahead > 0, z.lookahead == 0
}

// The three methods report whether they recorded all input for a flush.

func (z *Deflater) recordLiterals(flush Flush) bool {
	for {
		if z.lookahead == 0 {
			if proceed, exhausted := z.refill(1, flush); !proceed {
				return exhausted
			}
		}
		z.block.addLiteral(z.data[z.position])
		if z.advance(1); z.block.full() && !z.endBlock(false) {
			return false
		}
	}
}

func (z *Deflater) matchGreedily(flush Flush, effort *level) bool {
	for {
		if z.lookahead < minLookahead {
			if proceed, exhausted := z.refill(minLookahead, flush); !proceed {
				return exhausted
			}
		}
		length, start := 0, 0
		if z.lookahead >= minMatch {
			if candidate := z.insert(z.position); z.reaches(candidate) {
				length, start = z.longestMatch(candidate, minMatch-1, effort)
			}
		}
		if length < minMatch {
			z.block.addLiteral(z.data[z.position])
			z.advance(1)
		} else {
			z.block.addMatch(length, z.position-start)
			if length <= effort.lazyLength && z.lookahead-length >= minMatch {
				for i := 1; i < length; i++ {
					z.insert(z.position + i)
				}
			}
			z.advance(length)
		}
		if z.block.full() && !z.endBlock(false) {
			return false
		}
	}
}

// matchLazily takes a match only if the next position has no longer one.
func (z *Deflater) matchLazily(flush Flush, effort *level) bool {
	for {
		if z.lookahead < minLookahead {
			if proceed, exhausted := z.refill(minLookahead, flush); !proceed {
				if exhausted && z.search.deferred {
					z.block.addLiteral(z.data[z.position-1])
					z.search = lazySearch{}
				}
				return exhausted
			}
		}
		before := z.search
		z.search = lazySearch{deferred: true}
		if z.lookahead >= minMatch {
			if candidate := z.insert(z.position); z.reaches(candidate) && before.length < effort.lazyLength {
				length, start := z.longestMatch(candidate, max(before.length, minMatch-1), effort)
				if length > maxFiltered || z.strategy != Filtered && (length > minMatch || length == minMatch && z.position-start <= tooFar) {
					z.search.length, z.search.start = length, start
				}
			}
		}

		hasRoom := true
		switch {
		case before.length >= minMatch && z.search.length <= before.length:
			z.block.addMatch(before.length, z.position-1-before.start)
			for i := 1; i < before.length-1 && i <= z.lookahead-minMatch; i++ {
				z.insert(z.position + i)
			}
			z.advance(before.length - 1)
			z.search = lazySearch{}
			hasRoom = !z.block.full() || z.endBlock(false)
		case before.deferred:
			if z.block.addLiteral(z.data[z.position-1]); z.block.full() {
				z.endBlock(false)
			}
			z.advance(1)
			hasRoom = len(z.out) > 0
		default:
			z.advance(1)
		}
		if !hasRoom {
			return false
		}
	}
}
