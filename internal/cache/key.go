// Keys.

package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// A Key names an entry by everything that its content depends on.
type Key [sha256.Size]byte

// NewKey hashes a purpose and some parts. A part is a string, a byte slice, a
// hash, a number, a bool, or a slice or array of those; never a pointer.
func NewKey(purpose string, parts ...any) Key {
	h := sha256.New()
	write := func(kind string, data []byte) {
		// Writing to a hash cannot fail.
		_, _ = fmt.Fprintf(h, "%s %d:", kind, len(data))
		h.Write(data)
	}
	write("purpose", []byte(purpose))
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			write("text", []byte(part))
		case []byte:
			write("text", part)
		case Key:
			write("hash", part[:])
		case [sha256.Size]byte:
			write("hash", part[:])
		default:
			write("value", fmt.Appendf(nil, "%#v", part))
		}
	}
	return Key(h.Sum(nil))
}

func (k Key) String() string { return hex.EncodeToString(k[:]) }
