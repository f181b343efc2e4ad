// What FileInputStream, FileOutputStream and RandomAccessFile have in common.

package io

import (
	"strings"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

var (
	appendField     = loader.FieldRef{Class: "java/io/FileDescriptor", Name: "append"}
	newFileNotFound = loader.MethodRef{Class: "java/io/FileNotFoundException", Name: "<init>", Desc: "(Ljava/lang/String;Ljava/lang/String;)V"}
)

// openInto opens a file that is not a folder and stores it in descriptor.
func openInto(t *rt.Thread, descriptor, name *rt.Object, flags int) {
	path := posix.Encode(t, name)
	for len(path) > 1 && strings.HasSuffix(path, "/") {
		path = path[:len(path)-1]
	}
	fd, err := openFile(path, flags, 0o666)
	if err != nil {
		panic(newFileNotFound.New(t, rt.Ref(name), rt.Ref(loader.NewString(t, posix.Strerror(err)))))
	}
	posix.SetFD(t, descriptor, fd)
	appendField.SetBool(t, descriptor, flags&unix.O_APPEND != 0)
}

func openFile(path string, flags int, mode uint32) (int, error) {
	fd, err := vfs.Open(path, flags, mode)
	if err != nil || flags&unix.O_ACCMODE != unix.O_RDONLY {
		return fd, err // the kernel refuses to open a folder for writing
	}
	status, err := vfs.StatFD(fd)
	if err == nil && status.Type() == unix.S_IFDIR {
		err = unix.EISDIR
	}
	if err != nil {
		vfs.Discard(fd)
	}
	return fd, err
}

// openFD returns the number in descriptor, or throws if the stream is closed.
func openFD(t *rt.Thread, descriptor *rt.Object) int {
	if descriptor == nil || posix.FD(t, descriptor) == -1 {
		panic(t.Error("java/io/IOException", "Stream Closed"))
	}
	return posix.FD(t, descriptor)
}

// readSome returns how many bytes it read, or -1 at the end of the file.
func readSome(t *rt.Thread, descriptor *rt.Object, buffer []byte) int32 {
	if len(buffer) == 0 {
		return 0
	}
	n, err := vfs.Read(openFD(t, descriptor), buffer)
	posix.Check(t, err)
	if n == 0 {
		return -1
	}
	return int32(n)
}

func readByte(t *rt.Thread, descriptor *rt.Object) int32 {
	var one [1]byte
	if readSome(t, descriptor, one[:]) < 0 {
		return -1
	}
	return int32(one[0])
}

func writeAll(t *rt.Thread, descriptor *rt.Object, data []byte) {
	if len(data) > 0 {
		posix.Check(t, vfs.WriteAll(openFD(t, descriptor), data))
	}
}

func seek(t *rt.Thread, descriptor *rt.Object, offset int64, whence int) int64 {
	position, err := vfs.Seek(openFD(t, descriptor), offset, whence)
	posix.Check(t, err)
	return position
}

func fileLength(t *rt.Thread, descriptor *rt.Object) int64 {
	size, err := vfs.Size(openFD(t, descriptor))
	posix.Check(t, err)
	return size
}
