// Copying between descriptors: Files.copy and FileChannel's transfers.

package nio

import (
	"sync/atomic"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty sun/nio/ch/FileDispatcherImpl.init0()V

const (
	// maxSendfile is the most that one sendfile(2) moves.
	maxSendfile = 0x7ffff000
	// cancellableChunk is how much is copied between two looks at a cancel flag.
	cancellableChunk = 1 << 20
)

// checkCancelled throws if the int at a native address, if any, has been set.
func checkCancelled(t *rt.Thread, flag int64) {
	if flag != 0 && atomic.LoadInt32((*int32)(posix.Pointer(flag))) != 0 {
		check(t, unix.ECANCELED)
	}
}

// cannotCopyInKernel reports whether err means only that the kernel has no
// direct way to copy between these two files.
func cannotCopyInKernel(err error) bool {
	switch err {
	case unix.EINVAL, unix.EXDEV, unix.ENOSYS, unix.EOPNOTSUPP, unix.EPERM, unix.ETXTBSY:
		return true
	}
	return false
}

// copyInKernel copies from the position of src to its end. It returns 0, or an
// IOStatus if the rest must go through a buffer.
//
//j2go:native sun/nio/fs/LinuxNativeDispatcher.directCopy0(IIJ)I
func copyInKernel(t *rt.Thread, dst, src int32, cancelFlag int64) int32 {
	if vfs.IsEmbeddedFD(int(src)) {
		return posix.StatusUnsupportedCase
	}
	chunk := maxSendfile
	if cancelFlag != 0 {
		chunk = cancellableChunk
	}
	for {
		n, err := vfs.RetryValue(func() (int, error) { return unix.Sendfile(int(dst), int(src), nil, chunk) })
		if cannotCopyInKernel(err) {
			return posix.StatusUnsupportedCase
		}
		check(t, err)
		if n == 0 {
			return 0
		}
		checkCancelled(t, cancelFlag)
	}
}

func copyThrough(t *rt.Thread, buffer []byte, dst, src int32, cancelFlag int64) {
	for {
		n, err := vfs.Read(int(src), buffer)
		check(t, err)
		if n == 0 {
			return
		}
		checkCancelled(t, cancelFlag)
		check(t, vfs.WriteAll(int(dst), buffer[:n]))
	}
}

//j2go:native sun/nio/fs/UnixFileSystem.bufferedCopy0(IIJIJ)V
func copyBuffered(t *rt.Thread, dst, src int32, address int64, size int32, cancelFlag int64) {
	copyThrough(t, posix.Memory(address, size), dst, src, cancelFlag)
}

//j2go:native sun/nio/fs/UnixCopyFile.transfer(IIJ)V
func copyFile(t *rt.Thread, dst, src int32, cancelFlag int64) {
	if copyInKernel(t, dst, src, cancelFlag) != 0 {
		copyThrough(t, make([]byte, 64<<10), dst, src, cancelFlag)
	}
}

//j2go:native sun/nio/fs/LinuxNativeDispatcher.posix_fadvise(IJJI)I
func advise(_ *rt.Thread, fd int32, offset, length int64, advice int32) int32 {
	return posix.Code(unix.Fadvise(int(fd), offset, length, int(advice)))
}

//j2go:native sun/nio/ch/FileChannelImpl.maxDirectTransferSize0()I
func maxTransferSize(*rt.Thread) int32 { return maxSendfile }

//j2go:native sun/nio/ch/FileDispatcherImpl.canTransferToFromOverlappedMap0()Z
func canTransferOverlapped(*rt.Thread) bool { return true }

//j2go:native sun/nio/ch/FileChannelImpl.transferTo0(Ljava/io/FileDescriptor;JJLjava/io/FileDescriptor;)J
func channelTransferTo(t *rt.Thread, _, source *rt.Object, position, count int64, target *rt.Object) int64 {
	return transferTo(t, source, position, count, target, false)
}

//j2go:native sun/nio/ch/FileDispatcherImpl.transferTo0(Ljava/io/FileDescriptor;JJLjava/io/FileDescriptor;Z)J
func transferTo(t *rt.Thread, source *rt.Object, position, count int64, target *rt.Object, appending bool) int64 {
	src, dst := posix.FD(t, source), posix.FD(t, target)
	if appending || vfs.IsEmbeddedFD(src) {
		return posix.StatusUnsupportedCase
	}
	// Like a blocking sendfile, go on until all is sent if the target blocks.
	count = min(count, maxSendfile)
	sent := int64(0)
	err := posix.Perform(t, dst, posix.Writable, func() error {
		for sent < count {
			n, err := unix.Sendfile(dst, src, &position, int(count-sent))
			if err != nil || n == 0 {
				return err
			}
			sent += int64(n)
		}
		return nil
	})
	switch {
	case sent > 0:
		return sent
	case cannotCopyInKernel(err):
		return posix.StatusUnsupportedCase
	}
	return posix.Status(t, sent, err)
}

//j2go:native sun/nio/ch/FileDispatcherImpl.transferFrom0(Ljava/io/FileDescriptor;Ljava/io/FileDescriptor;JJZ)J
func transferFrom(t *rt.Thread, source, target *rt.Object, position, count int64, appending bool) int64 {
	src, dst := posix.FD(t, source), posix.FD(t, target)
	if appending || vfs.IsEmbeddedFD(src) {
		return posix.StatusUnsupportedCase
	}
	n, err := unix.CopyFileRange(src, nil, dst, &position, int(min(count, maxSendfile)), 0)
	if cannotCopyInKernel(err) {
		return posix.StatusUnsupportedCase
	}
	return posix.Status(t, int64(n), err)
}
