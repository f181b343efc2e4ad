package intrinsics

// This file converts between bytes and UTF-16 code units, eight at a step. Every target is little-endian.

import (
	"encoding/binary"
	"fmt"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/loader"
)

func bytesOf(wide []uint16) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(wide))), 2*len(wide))
}

// wideSpan is span for the byte[] of a UTF-16 string, and counts in characters.
func wideSpan(t *rt.Thread, value *rt.Object, first, count int32) []uint16 {
	if count <= 0 {
		return nil
	}
	if length := rt.Length(t.NonNull(value)) / 2; first < 0 || first > length-count {
		panic(loader.NewThrowable(t, "java/lang/StringIndexOutOfBoundsException",
			fmt.Sprintf("offset %d, count %d, length %d", first, count, length)))
	}
	return unsafe.Slice(rt.At[uint16](value, abi.ArrayBase+2*uintptr(first)), count)
}

// eightAt returns eight code units, from the i-th, as words. Go would store masked words byte by byte
// through encoding/binary, and every target allows a word that is not aligned.
func eightAt(wide []uint16, i int) *[2]uint64 { return (*[2]uint64)(unsafe.Pointer(&wide[i])) }

func spread(four uint64) uint64 {
	four = (four | four<<16) & 0x0000ffff0000ffff
	return (four | four<<8) & 0x00ff00ff00ff00ff
}

func gather(four uint64) uint64 {
	four = (four | four>>8) & 0x0000ffff0000ffff
	return uint64(uint32(four | four>>16))
}

// widen copies between slices of one length.
func widen(wide []uint16, narrow []byte) {
	i := 0
	for wide = wide[:len(narrow)]; i < len(narrow)-7; i += 8 {
		x, out := wordAt(narrow[i:i+8]), eightAt(wide, i)
		out[0], out[1] = spread(uint64(uint32(x))), spread(x>>32)
	}
	for ; i < len(narrow); i++ {
		wide[i] = uint16(narrow[i])
	}
}

// narrowUpTo copies between slices of one length until a unit is above highest, which is 0x7f or 0xff.
// It returns how many it copied.
func narrowUpTo(highest uint16, narrow []byte, wide []uint16) int32 {
	i, excess := 0, uint64(^highest)*0x0001000100010001
	for narrow = narrow[:len(wide)]; i < len(wide)-7; i += 8 {
		in := eightAt(wide, i)
		low, high := in[0], in[1]
		if (low|high)&excess != 0 {
			break
		}
		binary.LittleEndian.PutUint64(narrow[i:i+8], gather(low)|gather(high)<<32)
	}
	for ; i < len(wide) && wide[i] <= highest; i++ {
		narrow[i] = byte(wide[i])
	}
	return int32(i)
}

//j2go:replace java/lang/StringLatin1.inflate([BI[CII)V it widens eight characters at a step
func inflate(t *rt.Thread, source *rt.Object, from int32, target *rt.Object, to, count int32) {
	narrow := span[byte](t, source, from, count)
	widen(span[uint16](t, target, to, count), narrow)
}

//j2go:replace java/lang/StringUTF16.inflate([BI[BII)V it widens eight characters at a step
func inflateString(t *rt.Thread, source *rt.Object, from int32, target *rt.Object, to, count int32) {
	widen(wideSpan(t, target, to, count), span[byte](t, source, from, count))
}

// Where a character does not fit, 17's compress returns zero. Its callers only compare the result with count.
//
//j2go:replace java/lang/StringUTF16.compress([CI[BII)I it narrows eight characters at a step
//j2go:replace sun/nio/cs/ISO_8859_1$Encoder.implEncodeISOArray([CI[BII)I it narrows eight characters at a step
func compress(t *rt.Thread, source *rt.Object, from int32, target *rt.Object, to, count int32) int32 {
	wide := span[uint16](t, source, from, count)
	return narrowUpTo(0xff, span[byte](t, target, to, count), wide)
}

//j2go:replace java/lang/StringUTF16.compress([BI[BII)I it narrows eight characters at a step
//j2go:replace java/lang/StringCoding.implEncodeISOArray([BI[BII)I it narrows eight characters at a step
func compressString(t *rt.Thread, source *rt.Object, from int32, target *rt.Object, to, count int32) int32 {
	wide := wideSpan(t, source, from, count)
	return narrowUpTo(0xff, span[byte](t, target, to, count), wide)
}

//j2go:replace java/lang/StringCoding.implEncodeAsciiArray([CI[BII)I it narrows eight characters at a step
func encodeASCII(t *rt.Thread, source *rt.Object, from int32, target *rt.Object, to, count int32) int32 {
	wide := span[uint16](t, source, from, count)
	return narrowUpTo(0x7f, span[byte](t, target, to, count), wide)
}

//j2go:replace java/lang/StringUTF16.getChars([BII[CI)V it is a copy
func copyChars(t *rt.Thread, value *rt.Object, first, end int32, target *rt.Object, to int32) {
	if first >= end {
		return
	}
	wide := wideSpan(t, value, first, end-first)
	copy(span[uint16](t, target, to, end-first), wide)
}
