// Package posix is what the natives that make system calls share: the C
// library's services that the JDK expects (error texts, users and groups), the
// passage of names and addresses between Java and the kernel, and descriptors
// on which a thread can wait without holding an operating-system thread.
package posix

import (
	"unsafe"

	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
)

var (
	descriptorField = loader.FieldRef{Class: "java/io/FileDescriptor", Name: "fd"}
	encodeName      = loader.MethodRef{Class: "sun/nio/fs/Util", Name: "toBytes", Desc: "(Ljava/lang/String;)[B"}
	decodeName      = loader.MethodRef{Class: "sun/nio/fs/Util", Name: "toString", Desc: "([B)Ljava/lang/String;"}
)

// FD returns the number in a java.io.FileDescriptor, which is -1 once closed.
func FD(t *rt.Thread, descriptor *rt.Object) int {
	t.NonNull(descriptor)
	return int(descriptorField.Int(t, descriptor))
}

// SetFD sets the number in a java.io.FileDescriptor.
func SetFD(t *rt.Thread, descriptor *rt.Object, fd int) {
	t.NonNull(descriptor)
	descriptorField.SetInt(t, descriptor, int32(fd))
}

// Encode converts a Java string to the platform's encoding of names
// (sun.jnu.encoding).
func Encode(t *rt.Thread, s *rt.Object) string {
	t.NonNull(s)
	if text := loader.GoString(s); isASCII(text) {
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
	t.NonNull(array)
	bytes := rt.Elements[byte](array)
	if offset < 0 || length < 0 || len(bytes)-int(offset) < int(length) {
		panic(t.Error("java/lang/IndexOutOfBoundsException", ""))
	}
	return bytes[offset : offset+length]
}
