package offheap

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"
)

func TestBlocksKeepTheirContents(t *testing.T) {
	type block struct {
		address uintptr
		want    []byte
	}
	random := rand.New(rand.NewPCG(1, 2))
	var blocks [64]block
	for step := range 3000 {
		b := &blocks[random.IntN(len(blocks))]
		size := random.IntN(1 << random.IntN(21))
		if random.IntN(2) == 0 {
			b.want = b.want[:min(size, len(b.want))]
			b.address = Realloc(b.address, uintptr(size))
		}
		if !bytes.Equal(Bytes(int64(b.address), len(b.want)), b.want) {
			t.Fatalf("step %d: the block at %#x was overwritten", step, b.address)
		}
		Free(b.address)
		*b = block{Alloc(uintptr(size)), bytes.Repeat([]byte{byte(step)}, size)}
		if b.address == 0 || b.address%16 != 0 {
			t.Fatalf("Alloc(%d) = %#x", size, b.address)
		}
		copy(Bytes(int64(b.address), size), b.want)
	}
}

func TestFreedBlocksAreReused(t *testing.T) {
	first := Alloc(1000)
	Free(first)
	if second := Alloc(990); second != first {
		t.Errorf("got %#x, want the freed block %#x", second, first)
	}
}

func TestImpossibleSizes(t *testing.T) {
	for _, size := range []uintptr{math.MaxInt, math.MaxUint} {
		if got := Alloc(size); got != 0 {
			t.Errorf("Alloc(%d) = %#x, want 0", size, got)
		}
	}
}
