// Expanding one entry of a jar.

package bundle

import (
	"io"
	"strings"
	"sync"
	"unsafe"

	"github.com/klauspost/compress/flate"
)

// inflaters holds idle decompressors, each of which owns a 32 KB window.
var inflaters sync.Pool

// A Span locates a file inside a jar.
type Span struct {
	Offset, Stored uint32 // where its stored bytes lie
	Size           uint32 // its length once expanded
	Deflated       bool
}

// Read returns the file's content, given the whole jar. Like the JDK, it ignores the checksum.
func (s Span) Read(jar string) (string, error) {
	stored := jar[s.Offset:][:s.Stored]
	if !s.Deflated {
		return stored, nil
	}
	return inflate(stored, int(s.Size))
}

// inflate returns the first size bytes of a raw DEFLATE stream (RFC 1951).
func inflate(deflated string, size int) (string, error) {
	in := strings.NewReader(deflated)
	r, ok := inflaters.Get().(io.Reader)
	if !ok {
		r = flate.NewReader(in)
	} else if err := r.(flate.Resetter).Reset(in, nil); err != nil {
		return "", err
	}
	defer inflaters.Put(r)
	out := make([]byte, size)
	if _, err := io.ReadFull(r, out); err != nil {
		return "", err
	}
	return unsafe.String(unsafe.SliceData(out), size), nil
}
