package loader

// This file converts between Go's strings and java.lang.String.

import (
	"unicode/utf16"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/heap"
)

// The values of String.coder.
const (
	coderLatin1 = 0
	coderUTF16  = 1
)

var (
	stringClassRef = ClassRef{Name: "java/lang/String"}
	stringValue    = FieldRef{Class: "java/lang/String", Name: "value"}
	stringCoder    = FieldRef{Class: "java/lang/String", Name: "coder"}
)

// stringLayout is filled at the start, so that reading a String needs no thread.
var stringLayout struct {
	class        *Class
	value, coder uintptr
	holder       heap.Holder
}

func findStringLayout(t *rt.Thread) {
	stringLayout.class = stringClassRef.Get(t)
	stringLayout.value = stringValue.Offset(t)
	stringLayout.coder = stringCoder.Offset(t)
	holder := &stringLayout.holder
	holder.Class, holder.Size, holder.Field = stringLayout.class.Word, stringLayout.class.instanceShape().Size(), stringLayout.value
}

// NewLatin1 returns a String with a character for each byte of text, which it does not keep.
func NewLatin1(t *rt.Thread, text string) *rt.Object {
	s := stringLayout.holder.New(t, unsafe.Slice(unsafe.StringData(text), len(text)))
	t.StoreFence()
	return s
}

// NewString returns a String with the text of a Go string. Invalid UTF-8 becomes U+FFFD.
func NewString(t *rt.Thread, text string) *rt.Object {
	if classfile.IsASCII(text) {
		return NewLatin1(t, text)
	}
	return NewStringUTF16(t, utf16.Encode([]rune(text)))
}

// NewStringMUTF8 returns a String with the text of well-formed modified UTF-8 (JVMS 4.4.7).
func NewStringMUTF8(t *rt.Thread, text string) *rt.Object {
	if classfile.IsASCII(text) {
		return NewLatin1(t, text)
	}
	return NewStringUTF16(t, classfile.ToUTF16(text))
}

// NewStringUTF16 returns a String with the given code units.
func NewStringUTF16(t *rt.Thread, units []uint16) *rt.Object {
	var all uint16
	for _, unit := range units {
		all |= unit
	}
	if all > 0xff {
		wide := unsafe.Slice((*byte)(unsafe.Pointer(&units[0])), 2*len(units))
		return wrapString(t, heap.NewBytes(t, wide), coderUTF16)
	}
	value := heap.NewArray(t, abi.Byte, int32(len(units)))
	narrow := rt.Elements[byte](value)
	for i, unit := range units {
		narrow[i] = byte(unit)
	}
	return wrapString(t, value, coderLatin1)
}

// NewStrings returns a String[] with the texts of Go strings.
func NewStrings(t *rt.Thread, texts []string) *rt.Object {
	return ArrayOf(t, stringLayout.class, texts, func(text string) *rt.Object { return NewString(t, text) })
}

// NewBytes returns a byte[] with the bytes of data.
func NewBytes(t *rt.Thread, data string) *rt.Object {
	return heap.NewBytes(t, unsafe.Slice(unsafe.StringData(data), len(data)))
}

func wrapString(t *rt.Thread, value *rt.Object, coder int8) *rt.Object {
	s := stringLayout.class.Allocate(t)
	*rt.At[*rt.Object](s, stringLayout.value) = value
	*rt.At[int8](s, stringLayout.coder) = coder
	t.StoreFence()
	return s
}

// stringBytes returns the contents of s without copying them, which is safe as they never change.
func stringBytes(s *rt.Object) (contents string, coder int8) {
	value := *rt.At[*rt.Object](s, stringLayout.value)
	return unsafe.String(rt.At[byte](value, abi.ArrayBase), rt.Length(value)), *rt.At[int8](s, stringLayout.coder)
}

// GoString returns the text of a String, which must not be null. A lone surrogate becomes U+FFFD.
func GoString(s *rt.Object) string {
	if contents, coder := stringBytes(s); coder == coderLatin1 && classfile.IsASCII(contents) {
		return contents
	}
	return string(utf16.Decode(UTF16(s)))
}

// ModifiedUTF8 returns the text of a String, which must not be null, as a class file would hold it.
func ModifiedUTF8(s *rt.Object) string {
	if contents, coder := stringBytes(s); coder == coderLatin1 && classfile.IsASCII(contents) {
		return contents
	}
	return classfile.FromUTF16(UTF16(s))
}

// UTF16 returns a copy of the code units of a String, which must not be null.
func UTF16(s *rt.Object) []uint16 {
	contents, coder := stringBytes(s)
	units := make([]uint16, len(contents)>>coder)
	if coder == coderUTF16 {
		copy(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(units))), len(contents)), contents)
		return units
	}
	for i := range units {
		units[i] = uint16(contents[i])
	}
	return units
}
