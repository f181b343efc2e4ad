// What Inflater and Deflater have in common.

package zip

import (
	"sync"

	"j2go/rt"
	"j2go/rt/natives/posix"
)

// streams holds the open streams of one kind. Their state is large, so closed ones are reused.
type streams[T any] struct {
	posix.Handles[T]
	spare sync.Pool
}

func (s *streams[T]) open() (handle int64, stream *T) {
	stream, ok := s.spare.Get().(*T)
	if !ok {
		stream = new(T)
	}
	return s.Add(stream), stream
}

func (s *streams[T]) close(handle int64) {
	if stream := s.Remove(handle); stream != nil {
		s.spare.Put(stream)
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
