// This file reads big-endian items from a string.

package classfile

// Reader consumes the items of a class file or of an attribute. After a read past the end,
// every read returns zero and Truncated reports true, so a caller checks once.
type Reader struct {
	rest      string
	truncated bool
}

// NewReader returns a reader at the start of data.
func NewReader(data string) Reader { return Reader{rest: data} }

// Truncated reports whether a read went past the end.
func (r *Reader) Truncated() bool { return r.truncated }

// Len returns the number of bytes not yet read.
func (r *Reader) Len() int { return len(r.rest) }

// Done reports whether the reads consumed exactly the data.
func (r *Reader) Done() bool { return !r.truncated && r.rest == "" }

// Bytes reads n bytes.
func (r *Reader) Bytes(n int) string {
	if uint(n) > uint(len(r.rest)) {
		r.rest, r.truncated = "", true
		return ""
	}
	s := r.rest[:n]
	r.rest = r.rest[n:]
	return s
}

// U1 reads one byte.
func (r *Reader) U1() uint8 {
	if s := r.Bytes(1); len(s) == 1 {
		return s[0]
	}
	return 0
}

// U2 reads two bytes.
func (r *Reader) U2() uint16 {
	if s := r.Bytes(2); len(s) == 2 {
		return u2(s, 0)
	}
	return 0
}

// U4 reads four bytes.
func (r *Reader) U4() uint32 {
	if s := r.Bytes(4); len(s) == 4 {
		return u4(s, 0)
	}
	return 0
}

// table reads a two-byte count and that many items. It stops at the end of the data.
func table[T any](r *Reader, item func() T) []T {
	count := int(r.U2())
	if count == 0 {
		return nil
	}
	items := make([]T, 0, min(count, r.Len()))
	for range count {
		next := item()
		if r.truncated {
			break
		}
		items = append(items, next)
	}
	return items
}

func u2(s string, at int) uint16 { return uint16(s[at+1]) | uint16(s[at])<<8 }

func u4(s string, at int) uint32 {
	return uint32(s[at+3]) | uint32(s[at+2])<<8 | uint32(s[at+1])<<16 | uint32(s[at])<<24
}
