// What Inflater and Deflater have in common.

package zip

import (
	"slices"
	"sync"
	"unsafe"

	"j2go/rt"
	"j2go/rt/gc"
	"j2go/rt/natives/posix"
)

const (
	maxSpares  = 16
	bufferSize = 32 << 10 // about what a stream allocates beside its own structure
)

// streams holds the open streams of one kind. Their state is large, so closed ones are reused.
type streams[T any] struct {
	posix.Handles[T]
	mu     sync.Mutex
	spares []*T
}

func stateSize[T any](stream *T) int64 { return int64(unsafe.Sizeof(*stream)) + bufferSize }

func (s *streams[T]) open() (handle int64, stream *T) {
	if stream = s.takeSpare(); stream == nil {
		gc.Exempt(stateSize(stream))
		stream = new(T)
	}
	return s.Add(stream), stream
}

func (s *streams[T]) takeSpare() (stream *T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := len(s.spares) - 1; last >= 0 {
		stream = s.spares[last]
		s.spares = slices.Delete(s.spares, last, last+1)
	}
	return stream
}

func (s *streams[T]) close(handle int64) {
	stream := s.Remove(handle)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case stream == nil:
	case len(s.spares) < maxSpares:
		s.spares = append(s.spares, stream)
	default:
		gc.Exempt(-stateSize(stream))
	}
}

// packResult builds the long that inflate and deflate return. The meaning of
// pending is "needs a dictionary" for one and "parameters not yet set" for the other.
func packResult(read, written int, finished, pending bool) int64 {
	return int64(read) | int64(written)<<31 | int64(rt.BoolToInt(finished))<<62 | int64(rt.BoolToInt(pending))<<63
}

func checkDictionary(t *rt.Thread, err error) {
	if err != nil {
		panic(t.Error("java/lang/IllegalArgumentException", ""))
	}
}
