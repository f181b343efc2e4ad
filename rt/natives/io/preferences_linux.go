// java.util.prefs.FileSystemPreferences, whose natives return error numbers.

package io

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:native java/util/prefs/FileSystemPreferences.chmod(Ljava/lang/String;I)I
func preferencesChmod(t *rt.Thread, name *rt.Object, mode int32) int32 {
	return posix.Code(vfs.Chmod(posix.Encode(t, name), uint32(mode)))
}

// preferencesLock returns the descriptor that holds the lock, or 0, and an error number.
//
//j2go:native java/util/prefs/FileSystemPreferences.lockFile0(Ljava/lang/String;IZ)[I
func preferencesLock(t *rt.Thread, name *rt.Object, mode int32, shared bool) *rt.Object {
	fd, err := openLocked(posix.Encode(t, name), uint32(mode), shared)
	return posix.Ints(t, int32(fd), posix.Code(err))
}

func openLocked(path string, mode uint32, shared bool) (int, error) {
	flags, kind := unix.O_RDONLY, int16(unix.F_RDLCK)
	if !shared {
		flags, kind = unix.O_WRONLY, unix.F_WRLCK
	}
	fd, err := vfs.Open(path, flags, 0)
	if err == unix.ENOENT && !shared {
		// The mode must not depend on the umask, which other threads share.
		if fd, err = vfs.Open(path, flags|unix.O_CREAT, mode); err == nil {
			_ = unix.Fchmod(fd, mode) // fails only if another user has just made the file
		}
	}
	if err != nil {
		return 0, err
	}
	if err := vfs.Lock(fd, kind, 0, 0); err != nil {
		vfs.Discard(fd)
		return 0, err
	}
	return fd, nil
}

//j2go:native java/util/prefs/FileSystemPreferences.unlockFile0(I)I
func preferencesUnlock(_ *rt.Thread, fd int32) int32 {
	return posix.Code(vfs.Close(int(fd))) // closing releases the lock
}
