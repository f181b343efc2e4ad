// Package intrinsics replaces the JDK's innermost loops over strings and arrays, for which HotSpot has
// intrinsics, with code that handles many bytes at a time.
package intrinsics

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strconv"

	"j2go/rt"
)

// span returns count elements of an array, or throws as a loop over them would.
func span[T any](t *rt.Thread, array *rt.Object, first, count int32) []T {
	if count <= 0 {
		return nil
	}
	if first < 0 || first > rt.Length(t.NonNull(array))-count {
		throwOutside(t, array, first)
	}
	return rt.Elements[T](array)[first:][:count]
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

// mismatch returns the length of the common prefix of two slices of one length.
func mismatch(x, y []byte) int {
	i := 0
	for ; i+8 <= len(x); i += 8 {
		if difference := binary.LittleEndian.Uint64(x[i:]) ^ binary.LittleEndian.Uint64(y[i:]); difference != 0 {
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
	for len(rest) >= 8 && binary.LittleEndian.Uint64(rest)&0x8080808080808080 == 0 {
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

//j2go:replace java/lang/StringLatin1.inflate([BI[CII)V it widens four characters at a step
func inflate(t *rt.Thread, source *rt.Object, from int32, target *rt.Object, to, count int32) {
	narrow, wide := span[byte](t, source, from, count), span[uint16](t, target, to, count)
	for ; len(narrow) >= 4 && len(wide) >= 4; narrow, wide = narrow[4:], wide[4:] {
		x := uint64(binary.LittleEndian.Uint32(narrow))
		x = (x | x<<16) & 0x0000ffff0000ffff
		x = (x | x<<8) & 0x00ff00ff00ff00ff
		wide[0], wide[1], wide[2], wide[3] = uint16(x), uint16(x>>16), uint16(x>>32), uint16(x>>48)
	}
	for i, c := range narrow {
		wide[i] = uint16(c)
	}
}
