// Error numbers as Java programs see them.

package posix

import (
	"errors"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"j2go/rt"
)

// The results of sun.nio.ch.IOStatus, which natives return in place of a count.
const (
	StatusEOF             = -1
	StatusUnavailable     = -2
	StatusInterrupted     = -3
	StatusUnsupported     = -4
	StatusUnsupportedCase = -6
)

// Errno returns the error number in err, or EIO if it has none.
func Errno(err error) unix.Errno {
	if errno, ok := errors.AsType[unix.Errno](err); ok {
		return errno
	}
	return unix.EIO
}

// Result converts the error number of a raw system call, which is 0 for success.
func Result(errno unix.Errno) error {
	if errno == 0 {
		return nil
	}
	return errno
}

// Code returns the error number in err, or 0 for success.
func Code(err error) int32 {
	if err == nil {
		return 0
	}
	return int32(Errno(err))
}

// Strerror returns glibc's text for the error number in err. Programs print it
// and match on it.
func Strerror(err error) string {
	errno := Errno(err)
	text := errno.Error()
	if strings.HasPrefix(text, "errno ") {
		return "Unknown error " + strconv.Itoa(int(errno))
	}
	// Go's table is glibc's, with the first letter in lower case.
	return strings.ToUpper(text[:1]) + text[1:]
}

// Check throws IOException if a system call failed.
func Check(t *rt.Thread, err error) {
	if err != nil {
		panic(t.Error("java/io/IOException", Strerror(err)))
	}
}

// Status returns the result of a system call, or the IOStatus for one that
// would block or was interrupted. It throws IOException for other failures.
func Status[Result int | int64](t *rt.Thread, result Result, err error) Result {
	switch err {
	case unix.EAGAIN:
		return StatusUnavailable
	case unix.EINTR:
		return StatusInterrupted
	}
	Check(t, err)
	return result
}

// ReadStatus is [Status] for a read, where no bytes mean the end of the file.
func ReadStatus(t *rt.Thread, count int, err error) int {
	if count == 0 && err == nil {
		return StatusEOF
	}
	return Status(t, count, err)
}
