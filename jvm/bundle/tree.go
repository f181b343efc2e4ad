// Reading a tree: a blob that holds a folder's files, compressed.
//
// The files' contents form one stream, cut into blocks that are compressed
// apart, so that reading a class expands little else. The payload is:
//
//	the stream's size, the block size, the number of blocks
//	for each block, where it ends
//	the blocks, each a zstd frame

package bundle

import (
	"io"
	"path"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/klauspost/compress/zstd"
)

const (
	streamHeaderWords = 3
	// recentBlocks is how many expanded blocks a tree keeps. Classes that load together tend to lie together.
	recentBlocks = 8
)

var decoder struct {
	once sync.Once
	*zstd.Decoder
	err error
}

type tree struct {
	blob   string
	recent [recentBlocks]atomic.Pointer[block]
}

type block struct {
	index uint32
	data  []byte
}

func (t *tree) find(name string) (record, bool) {
	table := openTable(t.blob)
	return table.find(name)
}

func (t *tree) streamSize() int64 { return int64(word(openTable(t.blob).payload, 0)) }

// ReadAt reads from the stream.
func (t *tree) ReadAt(p []byte, offset int64) (n int, err error) {
	payload := openTable(t.blob).payload
	size, blockSize := int64(word(payload, 0)), int64(word(payload, 1))
	for n < len(p) {
		at := offset + int64(n)
		if at >= size {
			return n, io.EOF
		}
		data, err := t.expand(payload, uint32(at/blockSize))
		if err != nil {
			return n, err
		}
		n += copy(p[n:], data[at%blockSize:])
	}
	return n, nil
}

func (t *tree) expand(payload string, index uint32) ([]byte, error) {
	slot := &t.recent[index%recentBlocks]
	if b := slot.Load(); b != nil && b.index == index {
		return b.data, nil
	}
	decoder.once.Do(func() { decoder.Decoder, decoder.err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(0)) })
	if decoder.err != nil {
		return nil, decoder.err
	}
	var start uint32
	if index > 0 {
		start = word(payload, streamHeaderWords+index-1)
	}
	frame := payload[4*(streamHeaderWords+word(payload, 2)):][start:word(payload, streamHeaderWords+index)]
	// The decoder's fast path needs a little room after its output.
	const slack = 32
	data, err := decoder.DecodeAll(unsafe.Slice(unsafe.StringData(frame), len(frame)), make([]byte, 0, word(payload, 1)+slack))
	if err == nil {
		slot.Store(&block{index, data})
	}
	return data, err
}

// read returns a file's content.
func (t *tree) read(name string) (string, bool) {
	r, ok := t.find(name)
	if !ok || r.kind != plain {
		return "", false
	}
	data := make([]byte, r.span.Size)
	_, err := t.ReadAt(data, int64(r.span.Offset))
	return unsafe.String(unsafe.SliceData(data), len(data)), err == nil
}

// file finds a file or folder by its path in the tree. The root's is "".
func (t *tree) file(name string) (File, bool) {
	r, ok := t.find(name)
	switch {
	case !ok:
		return nil, false
	case r.kind == plain:
		return regularFile{io.NewSectionReader(t, int64(r.span.Offset), int64(r.span.Size))}, true
	}
	return folderFile(func() (names []string) {
		table := openTable(t.blob)
		for i := range r.span.Size {
			names = append(names, path.Base(table.at(r.span.Offset+i).name))
		}
		return names
	}), true
}
