package zlib

import (
	"bytes"
	"compress/flate"
	stdzlib "compress/zlib"
	"fmt"
	"hash/adler32"
	"io"
	"math/rand/v2"
	"testing"
)

// Byte-for-byte agreement with the C library is tested against HotSpot, in tests/conformance.

// sample mixes words, runs, noise and far repeats.
func sample(random *rand.Rand, size int) []byte {
	var data []byte
	for len(data) < size {
		switch random.IntN(12) {
		case 0:
			data = append(data, bytes.Repeat([]byte{byte(random.Uint32())}, random.IntN(400))...)
		case 1:
			for range random.IntN(200) {
				data = append(data, byte(random.Uint32()))
			}
		case 2:
			start := random.IntN(len(data) + 1)
			data = append(data, data[start:min(len(data), start+random.IntN(300))]...)
		default:
			for range 20 {
				data = fmt.Appendf(data, "word%d ", random.IntN(1<<random.IntN(12)))
			}
		}
	}
	return data[:size]
}

// piece returns a buffer size from 1 up, small ones as often as large ones.
func piece(random *rand.Rand) int { return 1 + random.IntN(1<<random.IntN(18)) }

func deflateInPieces(random *rand.Rand, z *Deflater, data []byte) (stream []byte) {
	for !z.Finished() {
		in := data[:min(len(data), piece(random))]
		flush := []Flush{NoFlush, NoFlush, NoFlush, SyncFlush, FullFlush}[random.IntN(5)]
		out := make([]byte, piece(random))
		var read, written int
		switch {
		case len(data) == 0:
			read, written = z.Deflate(in, out, Finish)
		case random.IntN(10) == 0:
			read, written, _ = z.SetParameters(random.IntN(10), Strategy(random.IntN(3)), in, out)
		default:
			read, written = z.Deflate(in, out, flush)
		}
		data, stream = data[read:], append(stream, out[:written]...)
	}
	return stream
}

// inflateInPieces also returns the input that the inflater left unused.
func inflateInPieces(t *testing.T, random *rand.Rand, z *Inflater, stream []byte) (data, rest []byte, err error) {
	for !z.Finished() && err == nil {
		out := make([]byte, piece(random))
		var read, written int
		read, written, err = z.Inflate(stream[:min(len(stream), piece(random))], out)
		if read == 0 && written == 0 && err == nil && !z.Finished() {
			err = io.ErrUnexpectedEOF
		}
		if len(bytes.Trim(out[written:], "\x00")) > 0 {
			t.Fatal("Inflate wrote beyond the count that it returned")
		}
		stream, data = stream[read:], append(data, out[:written]...)
	}
	return data, stream, err
}

func TestRoundTripInArbitraryPieces(t *testing.T) {
	deflater, inflater := new(Deflater), new(Inflater)
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		data := sample(random, random.IntN(1<<random.IntN(20)))
		deflater.Start(random.IntN(10), Strategy(random.IntN(3)), true)
		stream := deflateInPieces(random, deflater, data)

		reader, err := stdzlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, data) {
			t.Fatalf("seed %d: compress/zlib read %d of %d bytes, error %v", seed, len(got), len(data), err)
		}

		const trailer = "what follows the stream"
		inflater.Reset(true)
		got, rest, err := inflateInPieces(t, random, inflater, append(stream, trailer...))
		if err != nil || !bytes.Equal(got, data) || string(rest) != trailer {
			t.Fatalf("seed %d: read %d of %d bytes and left %q, error %v", seed, len(got), len(data), rest, err)
		}
	}
}

func TestSyncFlushMakesAllInputReadable(t *testing.T) {
	deflater, inflater := new(Deflater), new(Inflater)
	deflater.Start(DefaultLevel, DefaultStrategy, false)
	inflater.Reset(false)
	packed, plain := make([]byte, 100), make([]byte, 100)
	for _, message := range []string{"a", "hello, hello, hello", "hello again"} {
		_, size := deflater.Deflate([]byte(message), packed, SyncFlush)
		read, written, err := inflater.Inflate(packed[:size], plain)
		if err != nil || read != size || string(plain[:written]) != message {
			t.Errorf("got %q from %d of %d bytes, error %v; want %q", plain[:written], read, size, err, message)
		}
	}
}

func TestDictionary(t *testing.T) {
	dictionary, text := []byte("the quick brown fox"), []byte("the quick brown fox jumps")
	deflater, inflater := new(Deflater), new(Inflater)
	deflater.Start(9, DefaultStrategy, true)
	if err := deflater.SetDictionary(dictionary); err != nil {
		t.Fatal(err)
	}
	packed, plain := make([]byte, 100), make([]byte, 100)
	_, size := deflater.Deflate(text, packed, Finish)

	inflater.Reset(true)
	read, _, _ := inflater.Inflate(packed[:size], plain)
	if !inflater.NeedsDictionary() || inflater.Adler() != adler32.Checksum(dictionary) {
		t.Fatalf("the inflater does not ask for the dictionary; its checksum is %x", inflater.Adler())
	}
	if err := inflater.SetDictionary(text); err != ErrDictionary {
		t.Errorf("a wrong dictionary gave %v", err)
	}
	if err := inflater.SetDictionary(dictionary); err != nil {
		t.Fatal(err)
	}
	if _, written, err := inflater.Inflate(packed[read:size], plain); err != nil || !bytes.Equal(plain[:written], text) {
		t.Errorf("got %q, error %v", plain[:written], err)
	}
}

func TestAdler32(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, data := range [][]byte{nil, sample(random, 7), sample(random, 70001), bytes.Repeat([]byte{0xff}, 70001)} {
		cut := len(data) / 3
		if got, want := Adler32(Adler32(1, data[:cut]), data[cut:]), adler32.Checksum(data); got != want {
			t.Errorf("%d bytes: got %x, want %x", len(data), got, want)
		}
	}
}

// FuzzInflate checks that whatever the inflater accepts, compress/flate expands alike.
func FuzzInflate(f *testing.F) {
	random := rand.New(rand.NewPCG(2, 0))
	deflater := new(Deflater)
	for level := range 10 {
		deflater.Start(level, DefaultStrategy, false)
		f.Add(deflateInPieces(random, deflater, sample(random, 100*level+5)))
	}
	f.Fuzz(func(t *testing.T, stream []byte) {
		var inflater Inflater
		inflater.Reset(false)
		got, _, err := inflateInPieces(t, rand.New(rand.NewPCG(3, 0)), &inflater, stream)
		if err != nil {
			return
		}
		if want, err := io.ReadAll(flate.NewReader(bytes.NewReader(stream))); err != nil || !bytes.Equal(got, want) {
			t.Errorf("got %d bytes; compress/flate got %d and error %v", len(got), len(want), err)
		}
	})
}

func BenchmarkCodec(b *testing.B) {
	data := sample(rand.New(rand.NewPCG(4, 0)), 1<<20)
	packed, plain := make([]byte, 2*len(data)), make([]byte, len(data))
	deflater, inflater := new(Deflater), new(Inflater)
	size := 0
	b.Run("deflate", func(b *testing.B) {
		b.SetBytes(int64(len(data)))
		for b.Loop() {
			deflater.Start(DefaultLevel, DefaultStrategy, true)
			_, size = deflater.Deflate(data, packed, Finish)
		}
	})
	b.Run("inflate", func(b *testing.B) {
		b.SetBytes(int64(len(data)))
		for b.Loop() {
			inflater.Reset(true)
			if _, _, err := inflater.Inflate(packed[:size], plain); err != nil {
				b.Fatal(err)
			}
		}
	})
}
