// java.io.RandomAccessFile.

package io

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty java/io/RandomAccessFile.initIDs()V

var randomDescriptor = loader.FieldRef{Class: "java/io/RandomAccessFile", Name: "fd"}

// The mode bits of RandomAccessFile.
const (
	modeReadWrite = 2
	modeSync      = 4
	modeDataSync  = 8
)

//j2go:native java/io/RandomAccessFile.open0(Ljava/lang/String;I)V
func randomOpen(t *rt.Thread, file, name *rt.Object, mode int32) {
	flags := unix.O_RDONLY
	if mode&modeReadWrite != 0 {
		flags = unix.O_RDWR | unix.O_CREAT
	}
	if mode&modeSync != 0 {
		flags |= unix.O_SYNC
	} else if mode&modeDataSync != 0 {
		flags |= unix.O_DSYNC
	}
	openInto(t, randomDescriptor.Ref(t, file), name, flags)
}

//j2go:native java/io/RandomAccessFile.read0()I
func randomReadByte(t *rt.Thread, file *rt.Object) int32 {
	return readByte(t, randomDescriptor.Ref(t, file))
}

//j2go:native java/io/RandomAccessFile.readBytes([BII)I
//j2go:native java/io/RandomAccessFile.readBytes0([BII)I
func randomRead(t *rt.Thread, file, array *rt.Object, offset, length int32) int32 {
	return readSome(t, randomDescriptor.Ref(t, file), posix.Range(t, array, offset, length))
}

//j2go:native java/io/RandomAccessFile.write0(I)V
func randomWriteByte(t *rt.Thread, file *rt.Object, value int32) {
	writeAll(t, randomDescriptor.Ref(t, file), []byte{byte(value)})
}

//j2go:native java/io/RandomAccessFile.writeBytes([BII)V
//j2go:native java/io/RandomAccessFile.writeBytes0([BII)V
func randomWrite(t *rt.Thread, file, array *rt.Object, offset, length int32) {
	writeAll(t, randomDescriptor.Ref(t, file), posix.Range(t, array, offset, length))
}

//j2go:native java/io/RandomAccessFile.getFilePointer()J
func randomPosition(t *rt.Thread, file *rt.Object) int64 {
	return seek(t, randomDescriptor.Ref(t, file), 0, unix.SEEK_CUR)
}

//j2go:native java/io/RandomAccessFile.seek0(J)V
func randomSeek(t *rt.Thread, file *rt.Object, position int64) {
	seek(t, randomDescriptor.Ref(t, file), position, unix.SEEK_SET)
}

//j2go:native java/io/RandomAccessFile.length()J
//j2go:native java/io/RandomAccessFile.length0()J
func randomLength(t *rt.Thread, file *rt.Object) int64 {
	return fileLength(t, randomDescriptor.Ref(t, file))
}

//j2go:native java/io/RandomAccessFile.setLength(J)V
//j2go:native java/io/RandomAccessFile.setLength0(J)V
func randomSetLength(t *rt.Thread, file *rt.Object, length int64) {
	position := randomPosition(t, file)
	fd := openFD(t, randomDescriptor.Ref(t, file))
	posix.Check(t, vfs.ChangeFD(fd, func() error { return unix.Ftruncate(fd, length) }))
	if position > length {
		randomSeek(t, file, length)
	}
}
