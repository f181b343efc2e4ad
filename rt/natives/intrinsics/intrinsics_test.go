package intrinsics

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/heap"
)

// TestAgreesWithPlainLoops compares each replacement with its definition, at lengths around the word size.
func TestAgreesWithPlainLoops(t *testing.T) {
	random, thread := rand.New(rand.NewPCG(1, 2)), new(rt.Thread)
	for range 5000 {
		a := make([]byte, random.IntN(40))
		for i := range a {
			a[i] = "aaaaaabbbbbbc\xe9"[random.IntN(14)]
		}
		b := append(slices.Clone(a[:random.IntN(len(a)+1)]), "\xffab"[random.IntN(4):]...)
		arrayA, arrayB, from := heap.NewBytes(thread, a), heap.NewBytes(thread, b), random.IntN(len(a)+1)
		lengthA, lengthB, count := int32(len(a)), int32(len(b)), int32(len(a)-from)

		wantHash, wantOrder, wantPositives, wantIndex := int32(0), lengthA-lengthB, count, int32(-1)
		for _, c := range a {
			wantHash = 31*wantHash + int32(c)
		}
		for i, c := range slices.Backward(a) {
			if i < len(b) && c != b[i] {
				wantOrder = int32(c) - int32(b[i])
			}
			if i >= from && c == 0xe9 {
				wantPositives, wantIndex = int32(i-from), int32(i)
			}
		}
		expect := func(what string, got, want any) {
			if got != want {
				t.Fatalf("%s of %q and %q from %d is %v, want %v", what, a, b, from, got, want)
			}
		}
		expect("hash", hash(thread, arrayA), wantHash)
		expect("equals", equals(thread, arrayA, arrayB), bytes.Equal(a, b))
		expect("compare", compare(thread, arrayA, arrayB, lengthA, lengthB), wantOrder)
		expect("countPositives", countPositives(thread, arrayA, int32(from), count), wantPositives)
		expect("hasNegatives", hasNegatives(thread, arrayA, int32(from), count), wantIndex >= 0)
		expect("indexOfChar", indexOfChar(thread, arrayA, 0xe9, int32(from), lengthA), wantIndex)
		expect("indexOfChar beyond Latin-1", indexOfChar(thread, arrayA, 0x100+'a', 0, lengthA), int32(-1))
		expect("indexOf", indexOf(thread, arrayA, lengthA, heap.NewBytes(thread, []byte("\xe9x")), 1, int32(from)), wantIndex)

		chars := heap.NewArray(thread, abi.Char, count+2)
		inflate(thread, arrayA, int32(from), chars, 1, count)
		want := make([]uint16, count+2)
		for i, c := range a[from:] {
			want[1+i] = uint16(c)
		}
		expect("inflate", slices.Equal(rt.Elements[uint16](chars), want), true)
	}
}

func TestFillSetsEveryElement(t *testing.T) {
	thread := new(rt.Thread)
	for length := range 200 {
		array := heap.NewArray(thread, abi.Int, int32(length))
		for _, x := range []int32{-7, 0} {
			fillInts(thread, array, x)
			if got := rt.Elements[int32](array); !slices.Equal(got, slices.Repeat([]int32{x}, length)) {
				t.Fatalf("filling %d elements with %d gave %v", length, x, got)
			}
		}
	}
}

func TestNarrowingStopsAtTheFirstMisfit(t *testing.T) {
	for _, highest := range []uint16{0x7f, 0xff} {
		for length := range 40 {
			for misfit := range length + 1 {
				wide, narrow, again := make([]uint16, length), make([]byte, length), make([]uint16, length)
				for i := range wide {
					wide[i] = highest - uint16(i)
				}
				if misfit < length {
					wide[misfit] = (highest + 1) << (misfit % 8)
				}
				copied := narrowUpTo(highest, narrow, wide)
				if widen(again, narrow); int(copied) != misfit || !slices.Equal(again, append(wide[:misfit:misfit], make([]uint16, length-misfit)...)) {
					t.Fatalf("narrowing %x up to %#x copied %d: %x", wide, highest, copied, narrow)
				}
			}
		}
	}
}

func TestLongMismatches(t *testing.T) {
	x := make([]byte, 400)
	for want := range len(x) + 1 {
		y := make([]byte, len(x)+1)
		y[want] = 0x80
		if got, positives := mismatch(x, y[:len(x)]), countPositives(new(rt.Thread), heap.NewBytes(new(rt.Thread), y), 0, 401); got != want || int(positives) != want {
			t.Fatalf("a difference at %d was found at %d and %d", want, got, positives)
		}
	}
}
