// Reads and writes that wait as Java expects and can be interrupted.

package posix

import (
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/vfs"
)

// pipeAtomicSize is what a pipe that polls as writable takes without blocking.
const pipeAtomicSize = 4096

// Read reads from a channel's descriptor. It returns 0 at the end.
func Read(t *rt.Thread, fd int, buffer []byte) (int, error) {
	if vfs.IsEmbeddedFD(fd) {
		return vfs.Read(fd, buffer)
	}
	return transfer(t, fd, Readable, unix.SYS_READ, unsafe.Pointer(unsafe.SliceData(buffer)), len(buffer))
}

// Write writes to a channel's descriptor. In blocking mode it returns a short
// count only if it fails or is interrupted part-way, as write(2) does.
func Write(t *rt.Thread, fd int, buffer []byte) (int, error) {
	d := describe(fd)
	waits := d.kind != storage && !d.nonBlocking.Load()
	for written := 0; ; {
		chunk := buffer[written:]
		if waits && d.kind == stream {
			chunk = chunk[:min(len(chunk), pipeAtomicSize)]
		}
		n, err := transfer(t, fd, Writable, unix.SYS_WRITE, unsafe.Pointer(unsafe.SliceData(chunk)), len(chunk))
		if err != nil && written == 0 {
			return 0, err
		}
		if written += n; err != nil || !waits || written == len(buffer) {
			return written, nil
		}
	}
}

// Vector returns the struct iovec array that sun.nio.ch.IOVecWrapper filled in.
func Vector(address int64, count int32) []unix.Iovec {
	return unsafe.Slice((*unix.Iovec)(Pointer(address)), count)
}

func bytesOf(part unix.Iovec) []byte { return unsafe.Slice(part.Base, part.Len) }

// ReadVector is [Read] into several buffers.
func ReadVector(t *rt.Thread, fd int, parts []unix.Iovec) (int, error) {
	if !vfs.IsEmbeddedFD(fd) {
		return transfer(t, fd, Readable, unix.SYS_READV, unsafe.Pointer(unsafe.SliceData(parts)), len(parts))
	}
	total := 0
	for _, part := range parts {
		n, err := vfs.Read(fd, bytesOf(part))
		if err != nil {
			return total, err
		}
		total += n
	}
	return total, nil
}

// WriteVector is [Write] from several buffers.
func WriteVector(t *rt.Thread, fd int, parts []unix.Iovec) (int, error) {
	d := describe(fd)
	waits := d.kind != storage && !d.nonBlocking.Load()
	written := 0
	if !waits || d.kind == managed {
		var err error
		written, err = transfer(t, fd, Writable, unix.SYS_WRITEV, unsafe.Pointer(unsafe.SliceData(parts)), len(parts))
		if err != nil || !waits {
			return written, err
		}
	}
	skip := written
	for _, part := range parts {
		rest := bytesOf(part)
		done := min(skip, len(rest))
		if skip, rest = skip-done, rest[done:]; len(rest) == 0 {
			continue
		}
		n, err := Write(t, fd, rest)
		if err != nil && written == 0 {
			return 0, err
		}
		if written += n; n < len(rest) {
			break
		}
	}
	return written, nil
}

// transfer makes one of the system calls read, write, readv and writev.
func transfer(t *rt.Thread, fd int, direction Direction, trap uintptr, data unsafe.Pointer, length int) (int, error) {
	d := describe(fd)
	if d.kind == managed {
		// The common case allocates nothing, and since the call cannot block it
		// need not tell Go's scheduler.
		count, _, errno := unix.RawSyscall(trap, uintptr(fd), uintptr(data), uintptr(length))
		if errno == 0 {
			return int(count), nil
		}
		if errno != unix.EAGAIN || d.nonBlocking.Load() {
			return 0, errno
		}
	}
	if d.kind == storage {
		return vfs.RetryValue(func() (int, error) { return systemTransfer(trap, fd, data, length) })
	}
	return waitAndTransfer(t, d.kind, fd, direction, trap, data, length)
}

func waitAndTransfer(t *rt.Thread, kind kind, fd int, direction Direction, trap uintptr, data unsafe.Pointer, length int) (count int, err error) {
	perform := Perform
	if kind == managed {
		perform = performParked
	}
	err = perform(t, fd, direction, func() (err error) {
		count, err = systemTransfer(trap, fd, data, length)
		return err
	})
	return count, err
}

func systemTransfer(trap uintptr, fd int, data unsafe.Pointer, length int) (int, error) {
	count, _, errno := unix.Syscall(trap, uintptr(fd), uintptr(data), uintptr(length))
	if errno != 0 {
		return 0, errno
	}
	return int(count), nil
}
