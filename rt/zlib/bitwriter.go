// The deflater's output, held until the caller has room for it.

package zlib

import "encoding/binary"

// A bitWriter packs bits into bytes, lowest first.
type bitWriter struct {
	pending []byte
	sent    int // how much of pending has been drained
	bits    uint64
	count   uint // below 32 between calls
}

// put writes up to 32 bits.
func (w *bitWriter) put(value uint64, width uint) {
	w.bits |= value << (w.count & 63)
	if w.count += width; w.count >= 32 {
		w.pending = binary.LittleEndian.AppendUint32(w.pending, uint32(w.bits))
		w.bits, w.count = w.bits>>32, w.count-32
	}
}

func (w *bitWriter) flushWholeBytes() {
	for ; w.count >= 8; w.bits, w.count = w.bits>>8, w.count-8 {
		w.pending = append(w.pending, byte(w.bits))
	}
}

// align pads to the end of a byte.
func (w *bitWriter) align() {
	w.put(0, -w.count%8)
	w.flushWholeBytes()
}

func (w *bitWriter) drainInto(out []byte) int {
	w.flushWholeBytes()
	n := copy(out, w.pending[w.sent:])
	if w.sent += n; w.sent == len(w.pending) {
		w.pending, w.sent = w.pending[:0], 0
	}
	return n
}

func (w *bitWriter) drained() bool { return len(w.pending) == 0 }
