// Building length-limited Huffman codes. Equal frequencies allow many optimal
// codes; ties are broken here as the C library breaks them.

package zlib

const (
	maxSymbols = literalSymbols + 2
	maxNodes   = 2 * maxSymbols
)

// A codeTable holds the code of each symbol of an alphabet.
type codeTable struct {
	length [maxSymbols]uint8
	code   [maxSymbols]uint16
}

// assign derives the codes of the first count symbols from their lengths.
func (c *codeTable) assign(count int) {
	counts := countLengths(c.length[:count])
	next := counts.assigner()
	for symbol, length := range c.length[:count] {
		if length > 0 {
			c.code[symbol] = next.take(length)
		}
	}
}

// spanBits returns a symbol's code followed by the extra bits that pick value from its span.
func (c *codeTable) spanBits(symbol int, s span, value int) (bits uint64, width uint) {
	length := uint(c.length[symbol])
	return uint64(c.code[symbol]) | uint64(value-int(s.base))<<(length&63), length + uint(s.extra)
}

// A huffmanCode is a code made to fit the frequencies of its symbols.
type huffmanCode struct {
	codeTable
	frequency [maxSymbols]uint16
	used      int // one more than the last symbol that has a code
}

// bitsUnder returns the size of the symbols in some code. Those from firstSpan on have extra bits.
func (h *huffmanCode) bitsUnder(code *codeTable, firstSpan int, spans []span) (bits int) {
	for symbol, frequency := range h.frequency[:h.used] {
		width := int(code.length[symbol])
		if symbol >= firstSpan {
			width += int(spans[symbol-firstSpan].extra)
		}
		bits += int(frequency) * width
	}
	return bits
}

// A node of a tree under construction packs its weight, its height and its
// number, from the highest bits down. Leaves are numbered by their symbols.
type node uint64

func newNode(weight, height, number int) node {
	return node(weight)<<32 | node(height)<<16 | node(number)
}

func (n node) weight() int { return int(n >> 32) }
func (n node) height() int { return int(uint16(n >> 16)) }
func (n node) number() int { return int(uint16(n)) }

// before prefers the lighter tree, then the shallower, and else n itself.
func (n node) before(other node) bool { return n>>16 <= other>>16 }

// siftDown restores the order of a binary min-heap below index i.
func siftDown(heap []node, i int) {
	moving := heap[i]
	for child := 2*i + 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].before(heap[child]) {
			child++
		}
		if moving.before(heap[child]) {
			break
		}
		heap[i] = heap[child]
	}
	heap[i] = moving
}

// leaves appends the symbols that occur, padded to the two that a code needs.
func (h *huffmanCode) leaves(heap []node, symbols int) []node {
	h.used = 0
	for symbol, frequency := range h.frequency[:symbols] {
		if frequency > 0 {
			heap, h.used = append(heap, newNode(int(frequency), 0, symbol)), symbol+1
		}
	}
	for len(heap) < 2 {
		symbol := 0
		if h.used <= 2 {
			symbol = h.used
			h.used++
		}
		heap = append(heap, newNode(1, 0, symbol))
	}
	return heap
}

// build gives each of the symbols that occur a code of at most limit bits.
func (h *huffmanCode) build(symbols int, limit uint8) {
	heap := h.leaves(make([]node, 0, maxSymbols), symbols)
	for i := len(heap)/2 - 1; i >= 0; i-- {
		siftDown(heap, i)
	}
	var parent [maxNodes]uint16
	merged := make([]uint16, 0, maxNodes) // all nodes but the root, lightest first
	for number := symbols; len(heap) > 1; number++ {
		first := heap[0]
		heap[0], heap = heap[len(heap)-1], heap[:len(heap)-1]
		siftDown(heap, 0)
		second := heap[0]
		parent[first.number()], parent[second.number()] = uint16(number), uint16(number)
		merged = append(merged, uint16(first.number()), uint16(second.number()))
		heap[0] = newNode(first.weight()+second.weight(), max(first.height(), second.height())+1, number)
		siftDown(heap, 0)
	}

	var depth [maxNodes]uint8
	tooDeep := 0
	for i := len(merged) - 1; i >= 0; i-- {
		n := merged[i]
		if depth[n] = depth[parent[n]] + 1; depth[n] > limit {
			depth[n] = limit
			tooDeep++
		}
	}
	copy(h.length[:], depth[:symbols])
	if tooDeep > 0 {
		h.rebalance(merged, symbols, limit, tooDeep)
	}
	h.assign(symbols)
}

// rebalance makes room for the nodes that were cut to the limit: each step moves
// the deepest shorter leaf down a level and hangs one of them beside it. The
// lengths then go to the leaves anew, the longest to the lightest.
func (h *huffmanCode) rebalance(lightestFirst []uint16, symbols int, limit uint8, tooDeep int) {
	counts := countLengths(h.length[:symbols])
	for ; tooDeep > 0; tooDeep -= 2 {
		shorter := limit - 1
		for counts[shorter] == 0 {
			shorter--
		}
		counts[shorter]--
		counts[shorter+1] += 2
		counts[limit]--
	}
	length := limit
	for _, n := range lightestFirst {
		if int(n) >= symbols {
			continue
		}
		for counts[length] == 0 {
			length--
		}
		h.length[n] = length
		counts[length]--
	}
}
