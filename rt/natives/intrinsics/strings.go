// Package intrinsics replaces the JDK's innermost loops over strings and arrays, for which HotSpot has
// intrinsics, with code that handles many bytes at a time.
package intrinsics

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strconv"
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/loader"
)

// span returns count elements of an array, or throws as a loop over them would.
func span[T any](t *rt.Thread, array *rt.Object, first, count int32) []T {
	if count <= 0 {
		return nil
	}
	if array == nil || first < 0 || first > rt.Length(array)-count {
		throwOutside(t, array, first)
	}
	return unsafe.Slice(rt.At[T](array, abi.ArrayBase+uintptr(first)*unsafe.Sizeof(*new(T))), uint32(count))
}

func throwOutside(t *rt.Thread, array *rt.Object, first int32) {
	length := rt.Length(t.NonNull(array))
	if first >= 0 {
		first = max(first, length)
	}
	panic(t.Error("java/lang/ArrayIndexOutOfBoundsException",
		"Index "+strconv.Itoa(int(first))+" out of bounds for length "+strconv.Itoa(int(length))))
}

//j2go:replace java/lang/StringLatin1.equals([B[B)Z it compares whole words
func equals(t *rt.Thread, a, b *rt.Object) bool {
	return bytes.Equal(rt.Elements[byte](t.NonNull(a)), rt.Elements[byte](t.NonNull(b)))
}

//j2go:replace java/lang/StringLatin1.compareTo([B[BII)I it compares whole words
func compare(t *rt.Thread, a, b *rt.Object, lengthA, lengthB int32) int32 {
	x, y := rt.Elements[byte](t.NonNull(a)), rt.Elements[byte](t.NonNull(b))
	common := int(max(min(lengthA, lengthB), 0))
	if common > len(x) {
		throwOutside(t, a, 0)
	} else if common > len(y) {
		throwOutside(t, b, 0)
	}
	x, y = x[:common], y[:common]
	if i := mismatch(x, y); i < len(x) {
		return int32(x[i]) - int32(y[i])
	}
	return lengthA - lengthB
}

func wordAt(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// mismatch returns the length of the common prefix of two slices of one length.
func mismatch(x, y []byte) int {
	const run = 128 // long enough to repay a call of the vector code
	i := 0
	for i+run <= len(x) && wordAt(x[i:]) == wordAt(y[i:]) && bytes.Equal(x[i:i+run], y[i:i+run]) {
		i += run
	}
	for ; i+8 <= len(x); i += 8 {
		if difference := wordAt(x[i:]) ^ wordAt(y[i:]); difference != 0 {
			return i + bits.TrailingZeros64(difference)/8
		}
	}
	for i < len(x) && x[i] == y[i] {
		i++
	}
	return i
}

//j2go:replace java/lang/StringLatin1.hashCode([B)I it hashes four characters at a step
func hash(t *rt.Thread, value *rt.Object) int32 {
	var h int32
	text := rt.Elements[byte](t.NonNull(value))
	for ; len(text) >= 4; text = text[4:] {
		h = h*(31*31*31*31) + (int32(text[0])*(31*31*31) + int32(text[1])*(31*31) + int32(text[2])*31 + int32(text[3]))
	}
	for _, c := range text {
		h = h*31 + int32(c)
	}
	return h
}

//j2go:replace java/lang/StringLatin1.indexOfChar([BIII)I it uses the processor's vector instructions
func indexOfChar(t *rt.Thread, value *rt.Object, char, from, to int32) int32 {
	if uint32(char) > 0xff || from >= to {
		return -1
	}
	return offsetBy(from, bytes.IndexByte(span[byte](t, value, from, to-from), byte(char)))
}

//j2go:replace java/lang/StringLatin1.indexOf([BI[BII)I it uses the processor's vector instructions
func indexOf(t *rt.Thread, value *rt.Object, length int32, wanted *rt.Object, wantedLength, from int32) int32 {
	if from > length-wantedLength {
		return -1
	}
	return offsetBy(from, bytes.Index(span[byte](t, value, from, length-from), span[byte](t, wanted, 0, wantedLength)))
}

func offsetBy(from int32, found int) int32 {
	if found < 0 {
		return -1
	}
	return from + int32(found)
}

//j2go:replace java/lang/StringCoding.countPositives([BII)I it tests whole words
func countPositives(t *rt.Thread, array *rt.Object, first, count int32) int32 {
	rest := span[byte](t, array, first, count)
	const signs = 0x8080808080808080
	for len(rest) >= 32 && (wordAt(rest)|wordAt(rest[8:])|wordAt(rest[16:])|wordAt(rest[24:]))&signs == 0 {
		rest = rest[32:]
	}
	for len(rest) >= 8 && wordAt(rest)&signs == 0 {
		rest = rest[8:]
	}
	for len(rest) > 0 && rest[0] < 0x80 {
		rest = rest[1:]
	}
	return count - int32(len(rest))
}

//j2go:replace java/lang/StringCoding.hasNegatives([BII)Z it tests whole words
func hasNegatives(t *rt.Thread, array *rt.Object, first, count int32) bool {
	return countPositives(t, array, first, count) != count
}

// emptyString is the literal "".
var emptyString atomic.Pointer[rt.Object]

//j2go:replace java/lang/StringLatin1.newString([BII)Ljava/lang/String; it allocates the String and its bytes as one
func newLatin1(t *rt.Thread, value *rt.Object, first, count int32) *rt.Object {
	if count < 0 {
		panic(t.Error("java/lang/IllegalArgumentException", strconv.Itoa(int(first))+" > "+strconv.Itoa(int(first+count))))
	}
	if count > 0 {
		return loader.NewLatin1(t, unsafe.String(&span[byte](t, value, first, count)[0], count))
	}
	if emptyString.Load() == nil {
		emptyString.Store(loader.Literal(t, ""))
	}
	return emptyString.Load()
}

//j2go:replace java/lang/StringUTF16.compareValues([B[BII)I it compares whole words
func compareWide(t *rt.Thread, a, b *rt.Object, lengthA, lengthB int32) int32 {
	common := min(lengthA, lengthB)
	x, y := wideSpan(t, a, 0, common), wideSpan(t, b, 0, common)
	if i := mismatch(bytesOf(x), bytesOf(y)) / 2; i < len(x) {
		return int32(x[i]) - int32(y[i])
	}
	return lengthA - lengthB
}
