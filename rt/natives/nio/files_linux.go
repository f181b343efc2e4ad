// UnixNativeDispatcher: opening, reading and writing files and folders.

package nio

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

// The JDK's classes hold the open flags of the architecture that they were built
// for. Two differ, and as the JDK never uses the flags that have their values on
// the other architectures, either spelling can be recognised.
const (
	anyNoFollow = 0o400000 | 0o100000 // amd64 and riscv64; ARM
	anyDirect   = 0o40000 | 0o200000
)

func targetOpenFlags(jdkFlags int32) int {
	flags := int(jdkFlags &^ (anyNoFollow | anyDirect))
	if jdkFlags&anyNoFollow != 0 {
		flags |= unix.O_NOFOLLOW
	}
	if jdkFlags&anyDirect != 0 {
		flags |= unix.O_DIRECT
	}
	return flags
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.open0(JII)I
func open(t *rt.Thread, path int64, flags, mode int32) int32 {
	return openAt(t, unix.AT_FDCWD, path, flags, mode)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.openat0(IJII)I
func openAt(t *rt.Thread, dirfd int32, path int64, flags, mode int32) int32 {
	fd, err := vfs.OpenAt(int(dirfd), text(path), targetOpenFlags(flags), uint32(mode))
	return checkInt(t, fd, err)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.close0(I)V
func closeFile(t *rt.Thread, fd int32) { check(t, posix.Close(int(fd))) }

//j2go:native sun/nio/fs/UnixNativeDispatcher.dup(I)I
func dup(t *rt.Thread, fd int32) int32 {
	second, err := vfs.Dup(int(fd))
	return checkInt(t, second, err)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.read(IJI)I
//j2go:native sun/nio/fs/UnixNativeDispatcher.read0(IJI)I
func read(t *rt.Thread, fd int32, address int64, length int32) int32 {
	n, err := vfs.Read(int(fd), posix.Memory(address, length))
	return checkInt(t, n, err)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.write(IJI)I
//j2go:native sun/nio/fs/UnixNativeDispatcher.write0(IJI)I
func write(t *rt.Thread, fd int32, address int64, length int32) int32 {
	n, err := vfs.RetryValue(func() (int, error) { return unix.Write(int(fd), posix.Memory(address, length)) })
	return checkInt(t, n, err)
}

// openDirs stands for C's DIR pointers.
var openDirs posix.Handles[vfs.Dir]

//j2go:native sun/nio/fs/UnixNativeDispatcher.opendir0(J)J
func openDir(t *rt.Thread, path int64) int64 {
	dir, err := vfs.OpenDir(text(path))
	check(t, err)
	return openDirs.Add(dir)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.fdopendir(I)J
func dirOf(t *rt.Thread, fd int32) int64 {
	dir, err := vfs.DirOf(int(fd))
	check(t, err)
	return openDirs.Add(dir)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.readdir(J)[B
//j2go:native sun/nio/fs/UnixNativeDispatcher.readdir0(J)[B
func readDir(t *rt.Thread, handle int64) *rt.Object {
	name, err := openDirs.Get(handle).Next()
	check(t, err)
	if name == "" {
		return nil
	}
	return bytesOf(t, name)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.closedir(J)V
func closeDir(t *rt.Thread, handle int64) { check(t, openDirs.Remove(handle).Close()) }
