// The tables by which the inflater decodes a symbol in one or two look-ups.

package zlib

// An entry holds, from its lowest bits up: the length of a code (8 bits), the
// number of extra bits (4), flags (4), and a literal or the base of a span (16).
type entry uint32

const (
	isLiteral entry = 1 << (12 + iota)
	isEnd
	isLink // to a second table: value is its offset, extra its index's width
	isInvalid
)

func (e entry) length() uint { return uint(e & 0x3f) }
func (e entry) extra() uint  { return uint(e >> 8 & 0xf) }
func (e entry) value() int   { return int(e >> 16) }

// resolve returns the value of a span's entry, given bits that start with its code.
func (e entry) resolve(bits uint64) int {
	return e.value() + int(bits>>e.length()&(1<<e.extra()-1))
}

func spanEntry(s span) entry { return entry(s.base)<<16 | entry(s.extra)<<8 }

func literalEntry(symbol int) entry {
	switch {
	case symbol < endOfBlock:
		return entry(symbol)<<16 | isLiteral
	case symbol == endOfBlock:
		return isEnd
	case symbol < literalSymbols:
		return spanEntry(lengthSpans[symbol-firstLength])
	}
	return isInvalid
}

func distanceEntry(symbol int) entry {
	if symbol < distanceSymbols {
		return spanEntry(distanceSpans[symbol])
	}
	return isInvalid
}

func headerEntry(symbol int) entry {
	if symbol < repeatPrevious {
		return literalEntry(symbol)
	}
	return entry(symbol)<<16 | entry(repeatSpans[symbol-repeatPrevious].extra)<<8
}

const (
	rootBits = 10
	rootSize = 1 << rootBits
)

// A decodeTable is indexed by the next rootBits bits of input.
type decodeTable struct {
	root [rootSize]entry
	long []entry // the second tables, for longer codes
}

func (t *decodeTable) lookup(bits uint64) entry {
	e := t.root[bits%rootSize]
	if e&isLink != 0 {
		e = t.long[e.value()+int(bits>>rootBits&(1<<e.extra()-1))]
	}
	return e
}

// build fills the table, and reports whether the lengths form a code. One that
// leaves bit patterns unused is valid only if empty, or if allowLone and it has
// a single one-bit code.
func (t *decodeTable) build(lengths []uint8, entryOf func(symbol int) entry, allowLone bool) bool {
	counts := countLengths(lengths)
	unused, longest := 1, 0
	for length := 1; length <= maxCodeLen; length++ {
		if unused = 2*unused - int(counts[length]); unused < 0 {
			return false
		}
		if counts[length] > 0 {
			longest = length
		}
	}
	if unused > 0 && (longest > 1 || longest == 1 && !allowLone) {
		return false
	}

	// Short codes repeat through the root, so fill only its start and then double that.
	width := max(1, min(longest, rootBits))
	root := t.root[:1<<width]
	if unused > 0 || longest > rootBits {
		for i := range root {
			root[i] = isInvalid | 1
		}
	}
	t.long = t.long[:0]
	next := counts.assigner()
	for symbol, length := range lengths {
		if length == 0 {
			continue
		}
		code, slots, step := int(next.take(length)), root, 1<<length
		if length > rootBits {
			slots = t.secondTable(&root[code%rootSize], longest-rootBits)
			code, step = code>>rootBits, step>>rootBits
		}
		for e := entryOf(symbol) | entry(length); code < len(slots); code += step {
			slots[code] = e
		}
	}
	for filled := len(root); filled < rootSize; filled *= 2 {
		copy(t.root[filled:], t.root[:filled])
	}
	return true
}

// secondTable returns the table that link leads to, making it if need be.
func (t *decodeTable) secondTable(link *entry, width int) []entry {
	if *link&isLink == 0 {
		*link = entry(len(t.long))<<16 | isLink | entry(width)<<8
		t.long = append(t.long, make([]entry, 1<<width)...)
	}
	return t.long[link.value():][:1<<width]
}
