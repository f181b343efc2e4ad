// Package posix is what the natives that make system calls share: the C
// library's services that the JDK expects (error texts, users and groups), the
// passage of names and addresses between Java and the kernel, and descriptors
// on which a thread can wait without holding an operating-system thread.
package posix

import (
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
)

var (
	descriptorField = loader.FieldRef{Class: "java/io/FileDescriptor", Name: "fd"}
	stringClass     = loader.ClassRef{Name: "java/lang/String"}
	encodeName      = loader.MethodRef{Class: "sun/nio/fs/Util", Name: "toBytes", Desc: "(Ljava/lang/String;)[B"}
	decodeName      = loader.MethodRef{Class: "sun/nio/fs/Util", Name: "toString", Desc: "([B)Ljava/lang/String;"}
)

// FD returns the number in a java.io.FileDescriptor, which is -1 once closed.
func FD(t *rt.Thread, descriptor *rt.Object) int {
	return int(descriptorField.Int(t, t.NonNull(descriptor)))
}

// SetFD sets the number in a java.io.FileDescriptor.
func SetFD(t *rt.Thread, descriptor *rt.Object, fd int) {
	descriptorField.SetInt(t, t.NonNull(descriptor), int32(fd))
}

// Encode converts a Java string to the platform's encoding of names
// (sun.jnu.encoding).
func Encode(t *rt.Thread, s *rt.Object) string {
	if text := loader.GoString(t.NonNull(s)); isASCII(text) {
		return text
	}
	return string(rt.Elements[byte](encodeName.Call(t, rt.Ref(s)).Ref))
}

// Decode is the inverse of [Encode].
func Decode(t *rt.Thread, name string) *rt.Object {
	if isASCII(name) {
		return loader.NewString(t, name)
	}
	return decodeName.Call(t, rt.Ref(heap.NewBytes(t, []byte(name)))).Ref
}

// DecodeAll returns a String[] of decoded names.
func DecodeAll(t *rt.Thread, names []string) *rt.Object {
	array := stringClass.Get(t).NewArray(t, int32(len(names)))
	for i, name := range names {
		rt.Elements[*rt.Object](array)[i] = Decode(t, name)
	}
	return array
}

// Ints returns an int[] of the values.
func Ints(t *rt.Thread, values ...int32) *rt.Object {
	array := heap.NewArray(t, abi.Int, int32(len(values)))
	copy(rt.Elements[int32](array), values)
	return array
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= 0x80 {
			return false
		}
	}
	return true
}

// Pointer converts an address outside the Go heap, as Java holds it.
func Pointer(address int64) unsafe.Pointer { return unsafe.Add(nil, uintptr(address)) }

// Memory returns the length bytes at an address outside the Go heap.
func Memory[Length int32 | int64](address int64, length Length) []byte {
	if length == 0 {
		return nil
	}
	return unsafe.Slice((*byte)(Pointer(address)), length)
}

// Range returns part of a Java byte array, which it checks as the JDK's
// natives do.
func Range(t *rt.Thread, array *rt.Object, offset, length int32) []byte {
	bytes := rt.Elements[byte](t.NonNull(array))
	if offset < 0 || length < 0 || len(bytes)-int(offset) < int(length) {
		panic(t.Error("java/lang/IndexOutOfBoundsException", ""))
	}
	return bytes[offset : offset+length]
}
