// Operations on descriptors.

package vfs

import (
	"io"
	"math"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Open opens a path, relative to the working folder.
func Open(path string, flags int, mode uint32) (int, error) {
	return OpenAt(unix.AT_FDCWD, path, flags, mode)
}

// OpenAt opens a path, relative to the folder dirfd.
func OpenAt(dirfd int, path string, flags int, mode uint32) (int, error) {
	path, embedded := resolve(dirfd, path)
	if embedded {
		return openEmbedded(path, flags)
	}
	return RetryValue(func() (int, error) { return unix.Openat(dirfd, path, flags|unix.O_CLOEXEC, mode) })
}

// Close releases a descriptor.
func Close(fd int) error {
	if IsEmbeddedFD(fd) {
		return unregister(fd)
	}
	// Linux frees the descriptor even when close is interrupted.
	if err := unix.Close(fd); err != unix.EINTR {
		return err
	}
	return nil
}

// Dup returns a second descriptor for the same open file.
func Dup(fd int) (int, error) {
	if !IsEmbeddedFD(fd) {
		return unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, 0)
	}
	file, err := lookup(fd)
	if err != nil {
		return -1, err
	}
	return register(file), nil
}

// Read reads at the file's position and advances it. It returns 0 at the end.
func Read(fd int, buffer []byte) (int, error) {
	if !IsEmbeddedFD(fd) {
		return RetryValue(func() (int, error) { return unix.Read(fd, buffer) })
	}
	file, err := lookup(fd)
	if err != nil {
		return 0, err
	}
	return file.read(buffer)
}

// ReadAt reads at an offset and leaves the file's position alone.
func ReadAt(fd int, buffer []byte, offset int64) (int, error) {
	if !IsEmbeddedFD(fd) {
		return RetryValue(func() (int, error) { return unix.Pread(fd, buffer, offset) })
	}
	file, err := lookup(fd)
	if err != nil {
		return 0, err
	}
	return file.readAt(buffer, offset)
}

// WriteAll writes all of data to a blocking descriptor.
func WriteAll(fd int, data []byte) error {
	for len(data) > 0 {
		n, err := RetryValue(func() (int, error) { return unix.Write(fd, data) })
		if err != nil {
			return err
		}
		data = data[n:]
	}
	return nil
}

// ReadFile returns the whole content of a file, whatever size it claims to have.
func ReadFile(path string) ([]byte, error) {
	fd, err := Open(path, unix.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	defer Discard(fd)
	var content []byte
	var chunk [4096]byte
	for {
		n, err := Read(fd, chunk[:])
		if err != nil || n == 0 {
			return content, err
		}
		content = append(content, chunk[:n]...)
	}
}

// Discard closes a descriptor through which nothing was written, so that a
// failure to close it loses nothing.
func Discard(fd int) { _ = Close(fd) }

// Seek moves the file's position; whence is one of [io.SeekStart],
// [io.SeekCurrent] and [io.SeekEnd].
func Seek(fd int, offset int64, whence int) (int64, error) {
	if !IsEmbeddedFD(fd) {
		return unix.Seek(fd, offset, whence)
	}
	file, err := lookup(fd)
	if err != nil {
		return -1, err
	}
	return file.seek(offset, whence)
}

// Size returns the length of a file or a block device.
func Size(fd int) (int64, error) {
	status, err := StatFD(fd)
	if err != nil || status.Type() != unix.S_IFBLK {
		return status.Size, err
	}
	var size int64
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), unix.BLKGETSIZE64, uintptr(unsafe.Pointer(&size))); errno != 0 {
		return 0, errno
	}
	return size, nil
}

// Available returns how many bytes can be read without blocking. It is
// negative when the position is past the end.
func Available(fd int) (int64, error) {
	status, err := StatFD(fd)
	if err != nil {
		return 0, err
	}
	switch status.Type() {
	case unix.S_IFCHR, unix.S_IFIFO, unix.S_IFSOCK:
		if queued, err := unix.IoctlGetUint32(fd, unix.TIOCINQ); err == nil {
			return int64(queued), nil
		}
	}
	position, err := Seek(fd, 0, io.SeekCurrent)
	if err != nil {
		return 0, err
	}
	if status.Type() == unix.S_IFREG {
		return status.Size - position, nil
	}
	end, err := Seek(fd, 0, io.SeekEnd)
	if err != nil {
		return 0, err
	}
	_, err = Seek(fd, position, io.SeekStart)
	return end - position, err
}

// Sync writes a file's content to its device, and its metadata too if asked.
func Sync(fd int, metadata bool) error {
	switch {
	case IsEmbeddedFD(fd):
		_, err := lookup(fd)
		return err
	case metadata:
		return Retry(func() error { return unix.Fsync(fd) })
	}
	return Retry(func() error { return unix.Fdatasync(fd) })
}

// Lock sets or clears a record lock without waiting; kind is F_RDLCK, F_WRLCK
// or F_UNLCK, and a length of 0 reaches to any future end of the file.
func Lock(fd int, kind int16, start, length int64) error {
	if IsEmbeddedFD(fd) {
		// Nobody can write to an embedded file, so a read lock always holds.
		_, err := lookup(fd)
		return err
	}
	return Retry(func() error {
		return unix.FcntlFlock(uintptr(fd), unix.F_SETLK, &unix.Flock_t{Type: kind, Start: start, Len: length})
	})
}

// Map maps part of a file into memory. Part of an embedded file is copied into
// anonymous memory, which munmap(2) releases in the same way.
func Map(fd int, offset, length int64, protection, flags int) (unsafe.Pointer, error) {
	if length > math.MaxInt {
		return nil, unix.ENOMEM
	}
	if !IsEmbeddedFD(fd) {
		return unix.MmapPtr(fd, offset, nil, uintptr(length), protection, flags)
	}
	start, err := unix.MmapPtr(-1, 0, nil, uintptr(length), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		return nil, err
	}
	if _, err := ReadAt(fd, unsafe.Slice((*byte)(start), length), offset); err != nil {
		_ = unix.MunmapPtr(start, uintptr(length)) // the failure to read is the one to report
		return nil, err
	}
	return start, nil
}

// KernelCopy returns a kernel descriptor with the unread content of an embedded
// file, for a child process to inherit.
func KernelCopy(fd int) (int, error) {
	memory, err := unix.MemfdCreate("embedded", unix.MFD_CLOEXEC)
	if err != nil {
		return -1, err
	}
	buffer := make([]byte, 64<<10)
	for offset := int64(0); ; {
		n, err := Read(fd, buffer)
		if err == nil && n == 0 {
			return memory, nil
		}
		if err == nil {
			_, err = unix.Pwrite(memory, buffer[:n], offset)
		}
		if err != nil {
			Discard(memory)
			return -1, err
		}
		offset += int64(n)
	}
}
