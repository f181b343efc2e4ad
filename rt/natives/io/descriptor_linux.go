// Package io implements the natives of java.io, and the other natives of the
// JDK that work on files by name.
package io

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty java/io/FileDescriptor.initIDs()V

// windowsHandle returns -1, which stands for no handle.
//
//j2go:native java/io/FileDescriptor.getHandle(I)J
func windowsHandle(*rt.Thread, int32) int64 { return -1 }

//j2go:native java/io/FileDescriptor.getAppend(I)Z
func isAppending(_ *rt.Thread, fd int32) bool {
	flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFL, 0)
	return err == nil && flags&unix.O_APPEND != 0
}

//j2go:native java/io/FileDescriptor.sync()V
//j2go:native java/io/FileDescriptor.sync0()V
func syncDescriptor(t *rt.Thread, descriptor *rt.Object) {
	if vfs.Sync(posix.FD(t, descriptor), true) != nil {
		panic(t.Error("java/io/SyncFailedException", "sync failed"))
	}
}

//j2go:native java/io/FileDescriptor.close0()V
func closeDescriptor(t *rt.Thread, descriptor *rt.Object) {
	fd := posix.FD(t, descriptor)
	if fd == -1 {
		return
	}
	posix.SetFD(t, descriptor, -1)
	if fd > unix.Stderr {
		posix.Check(t, posix.Close(fd))
		return
	}
	// The standard numbers stay in use, or the next file opened would take one
	// and receive the process's output.
	null, err := vfs.Open("/dev/null", unix.O_WRONLY, 0)
	if err != nil {
		posix.Check(t, posix.Disconnect(fd))
		return
	}
	defer vfs.Discard(null)
	posix.Check(t, posix.Redirect(null, fd))
}

//j2go:native java/io/FileCleanable.cleanupClose0(IJ)V
func closeUnreachable(t *rt.Thread, fd int32, _ int64) {
	if fd != -1 {
		posix.Check(t, posix.Close(int(fd)))
	}
}
