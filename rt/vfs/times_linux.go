// Setting a file's time stamps.

package vfs

import (
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// TimeOf returns the time that is count units after the epoch. Before the epoch
// its Nanos may be negative, which the kernel refuses as it does for the JDK.
func TimeOf(count int64, unit time.Duration) Time {
	perSecond := int64(time.Second / unit)
	return Time{count / perSecond, count % perSecond * int64(unit)}
}

// Unchanged returns the Time that leaves a stamp as it is.
func Unchanged() Time { return Time{Nanos: unix.UTIME_OMIT} }

// SetTimesAt sets the stamps of the file at path, relative to the folder dirfd.
// flags may hold AT_SYMLINK_NOFOLLOW.
func SetTimesAt(dirfd int, path string, accessed, modified Time, flags int) error {
	name, err := unix.BytePtrFromString(path)
	if err != nil {
		return err
	}
	return Change(dirfd, path, func() error { return utimensat(dirfd, name, [2]Time{accessed, modified}, flags) })
}

// SetTimes sets the stamps of an open file.
func SetTimes(fd int, accessed, modified Time) error {
	return ChangeFD(fd, func() error { return utimensat(fd, nil, [2]Time{accessed, modified}, 0) })
}

func utimensat(dirfd int, path *byte, stamps [2]Time, flags int) error {
	call := func(trap uintptr, stamps unsafe.Pointer) error {
		if _, _, errno := unix.Syscall6(trap, uintptr(dirfd), uintptr(unsafe.Pointer(path)), uintptr(stamps), uintptr(flags), 0, 0); errno != 0 {
			return errno
		}
		return nil
	}
	// A Time has the layout of a 64-bit timespec.
	if unsafe.Sizeof(unix.Timespec{}) == unsafe.Sizeof(Time{}) {
		return call(unix.SYS_UTIMENSAT, unsafe.Pointer(&stamps))
	}
	// 32-bit kernels take one from 5.1 on, and before that no time after 2038.
	const utimensatTime64 = 412
	if err := call(utimensatTime64, unsafe.Pointer(&stamps)); err != unix.ENOSYS {
		return err
	}
	var narrow [4]int32
	for i, stamp := range stamps {
		if int64(int32(stamp.Seconds)) != stamp.Seconds {
			return unix.EOVERFLOW
		}
		narrow[2*i], narrow[2*i+1] = int32(stamp.Seconds), int32(stamp.Nanos)
	}
	return call(unix.SYS_UTIMENSAT, unsafe.Pointer(&narrow))
}
