// java.io.FileInputStream and java.io.FileOutputStream.

package io

import (
	"math"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty java/io/FileInputStream.initIDs()V
//j2go:empty java/io/FileOutputStream.initIDs()V

var (
	inputDescriptor  = loader.FieldRef{Class: "java/io/FileInputStream", Name: "fd"}
	outputDescriptor = loader.FieldRef{Class: "java/io/FileOutputStream", Name: "fd"}
)

//j2go:native java/io/FileInputStream.open0(Ljava/lang/String;)V
func inputOpen(t *rt.Thread, stream, name *rt.Object) {
	openInto(t, inputDescriptor.Ref(t, stream), name, unix.O_RDONLY)
}

//j2go:native java/io/FileInputStream.read0()I
func inputReadByte(t *rt.Thread, stream *rt.Object) int32 {
	return readByte(t, inputDescriptor.Ref(t, stream))
}

//j2go:native java/io/FileInputStream.readBytes([BII)I
func inputRead(t *rt.Thread, stream, array *rt.Object, offset, length int32) int32 {
	return readSome(t, inputDescriptor.Ref(t, stream), posix.Range(t, array, offset, length))
}

//j2go:native java/io/FileInputStream.length0()J
func inputLength(t *rt.Thread, stream *rt.Object) int64 {
	return fileLength(t, inputDescriptor.Ref(t, stream))
}

//j2go:native java/io/FileInputStream.position0()J
func inputPosition(t *rt.Thread, stream *rt.Object) int64 {
	return seek(t, inputDescriptor.Ref(t, stream), 0, unix.SEEK_CUR)
}

//j2go:native java/io/FileInputStream.skip0(J)J
func inputSkip(t *rt.Thread, stream *rt.Object, count int64) int64 {
	before := inputPosition(t, stream)
	return seek(t, inputDescriptor.Ref(t, stream), count, unix.SEEK_CUR) - before
}

//j2go:native java/io/FileInputStream.available0()I
func inputAvailable(t *rt.Thread, stream *rt.Object) int32 {
	count, err := vfs.Available(openFD(t, inputDescriptor.Ref(t, stream)))
	posix.Check(t, err)
	return int32(min(max(count, 0), math.MaxInt32))
}

//j2go:native java/io/FileInputStream.isRegularFile0(Ljava/io/FileDescriptor;)Z
func inputIsRegularFile(t *rt.Thread, _, descriptor *rt.Object) bool {
	status, err := vfs.StatFD(posix.FD(t, descriptor))
	return err == nil && status.Type() == unix.S_IFREG
}

//j2go:native java/io/FileOutputStream.open0(Ljava/lang/String;Z)V
func outputOpen(t *rt.Thread, stream, name *rt.Object, appending bool) {
	flags := unix.O_TRUNC
	if appending {
		flags = unix.O_APPEND
	}
	openInto(t, outputDescriptor.Ref(t, stream), name, unix.O_WRONLY|unix.O_CREAT|flags)
}

//j2go:native java/io/FileOutputStream.write(IZ)V
func outputWriteByte(t *rt.Thread, stream *rt.Object, value int32, _ bool) {
	writeAll(t, outputDescriptor.Ref(t, stream), []byte{byte(value)})
}

//j2go:native java/io/FileOutputStream.writeBytes([BIIZ)V
func outputWrite(t *rt.Thread, stream, array *rt.Object, offset, length int32, _ bool) {
	writeAll(t, outputDescriptor.Ref(t, stream), posix.Range(t, array, offset, length))
}
