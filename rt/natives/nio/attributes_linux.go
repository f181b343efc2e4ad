// UnixNativeDispatcher: changing permissions, times and extended attributes.

package nio

import (
	"time"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:native sun/nio/fs/UnixNativeDispatcher.chmod0(JI)V
func chmod(t *rt.Thread, path int64, mode int32) { check(t, vfs.Chmod(text(path), uint32(mode))) }

//j2go:native sun/nio/fs/UnixNativeDispatcher.fchmod(II)V
//j2go:native sun/nio/fs/UnixNativeDispatcher.fchmod0(II)V
func chmodOpenFile(t *rt.Thread, fd, mode int32) {
	check(t, vfs.ChangeFD(int(fd), func() error { return unix.Fchmod(int(fd), uint32(mode)) }))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.fchmodat0(IJII)V
func chmodAt(t *rt.Thread, dirfd int32, path int64, mode, flags int32) {
	name := text(path)
	check(t, vfs.Change(int(dirfd), name, func() error { return unix.Fchmodat(int(dirfd), name, uint32(mode), int(flags)) }))
}

// canChmodLinks is false because a symbolic link has no permissions on Linux.
//
//j2go:native sun/nio/fs/UnixNativeDispatcher.fchmodatNoFollowSupported0()Z
func canChmodLinks(*rt.Thread) bool { return false }

//j2go:native sun/nio/fs/UnixNativeDispatcher.utimes0(JJJ)V
func setTimesMicros(t *rt.Thread, path, accessed, modified int64) {
	check(t, vfs.SetTimesAt(unix.AT_FDCWD, text(path), micros(accessed), micros(modified), 0))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.lutimes0(JJJ)V
func setLinkTimesMicros(t *rt.Thread, path, accessed, modified int64) {
	check(t, vfs.SetTimesAt(unix.AT_FDCWD, text(path), micros(accessed), micros(modified), unix.AT_SYMLINK_NOFOLLOW))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.futimes(IJJ)V
//j2go:native sun/nio/fs/UnixNativeDispatcher.futimes0(IJJ)V
func setOpenFileTimesMicros(t *rt.Thread, fd int32, accessed, modified int64) {
	check(t, vfs.SetTimes(int(fd), micros(accessed), micros(modified)))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.futimens(IJJ)V
//j2go:native sun/nio/fs/UnixNativeDispatcher.futimens0(IJJ)V
func setOpenFileTimes(t *rt.Thread, fd int32, accessed, modified int64) {
	check(t, vfs.SetTimes(int(fd), nanos(accessed), nanos(modified)))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.utimensat0(IJJJI)V
func setTimesAt(t *rt.Thread, dirfd int32, path, accessed, modified int64, flags int32) {
	check(t, vfs.SetTimesAt(int(dirfd), text(path), nanos(accessed), nanos(modified), int(flags)))
}

func micros(count int64) vfs.Time { return vfs.TimeOf(count, time.Microsecond) }
func nanos(count int64) vfs.Time  { return vfs.TimeOf(count, time.Nanosecond) }

//j2go:native sun/nio/fs/UnixNativeDispatcher.fgetxattr0(IJJI)I
func getExtended(t *rt.Thread, fd int32, name, value int64, length int32) int32 {
	if vfs.IsEmbeddedFD(int(fd)) {
		check(t, unix.ENODATA)
	}
	n, err := unix.Fgetxattr(int(fd), text(name), posix.Memory(value, length))
	return checkInt(t, n, err)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.flistxattr(IJI)I
func listExtended(t *rt.Thread, fd int32, names int64, length int32) int32 {
	if vfs.IsEmbeddedFD(int(fd)) {
		return 0
	}
	n, err := unix.Flistxattr(int(fd), posix.Memory(names, length))
	return checkInt(t, n, err)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.fsetxattr0(IJJI)V
func setExtended(t *rt.Thread, fd int32, name, value int64, length int32) {
	check(t, vfs.ChangeFD(int(fd), func() error { return unix.Fsetxattr(int(fd), text(name), posix.Memory(value, length), 0) }))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.fremovexattr0(IJ)V
func removeExtended(t *rt.Thread, fd int32, name int64) {
	check(t, vfs.ChangeFD(int(fd), func() error { return unix.Fremovexattr(int(fd), text(name)) }))
}
