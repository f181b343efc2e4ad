// Giving one standard input to several runs.

package diff

import (
	"io"
	"sync"
)

// A replay remembers what its source has given, and asks for more only on
// demand. So a terminal, or a pipe that never ends, holds up no program that ignores it.
type replay struct {
	source  io.Reader
	filling sync.Mutex // held while the source is read, which may be for ever

	mu   sync.Mutex
	data []byte
	err  error
}

func (r *replay) reader() io.Reader { return &replayReader{replay: r} }

type replayReader struct {
	*replay
	offset int
}

func (r *replayReader) Read(p []byte) (int, error) {
	if n, err := r.remembered(p); n > 0 || err != nil {
		return n, err
	}
	r.filling.Lock()
	defer r.filling.Unlock()
	// The reader of an earlier run may have been given more in the meantime.
	if n, err := r.remembered(p); n > 0 || err != nil {
		return n, err
	}
	n, err := r.source.Read(p)
	r.mu.Lock()
	r.data, r.err = append(r.data, p[:n]...), err
	r.mu.Unlock()
	return r.remembered(p)
}

func (r *replayReader) remembered(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.offset == len(r.data) {
		return 0, r.err
	}
	n := copy(p, r.data[r.offset:])
	r.offset += n
	return n, nil
}
