// Waiting for one socket.

package net

import (
	"math"
	"time"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
)

//j2go:native sun/nio/ch/Net.pollinValue()S
func pollIn(*rt.Thread) int16 { return unix.POLLIN }

//j2go:native sun/nio/ch/Net.polloutValue()S
//j2go:native sun/nio/ch/Net.pollconnValue()S
func pollOut(*rt.Thread) int16 { return unix.POLLOUT }

//j2go:native sun/nio/ch/Net.pollerrValue()S
func pollError(*rt.Thread) int16 { return unix.POLLERR }

//j2go:native sun/nio/ch/Net.pollhupValue()S
func pollHangUp(*rt.Thread) int16 { return unix.POLLHUP }

//j2go:native sun/nio/ch/Net.pollnvalValue()S
func pollInvalid(*rt.Thread) int16 { return unix.POLLNVAL }

// millis converts a timeout of poll(2), where a negative one means no limit.
func millis(timeout int64) time.Duration {
	return time.Duration(min(max(timeout, -1), math.MaxInt32)) * time.Millisecond
}

// awaitEvents returns the poll(2) events of fd, which are none after a timeout or an interruption.
func awaitEvents(t *rt.Thread, fd int, direction posix.Direction, timeout time.Duration) (events int16) {
	ready := func() bool {
		events = posix.Events(fd, int16(direction))
		return events != 0
	}
	if timeout == 0 {
		ready()
	} else {
		checkWait(t, posix.Await(t, fd, direction, timeout, ready))
	}
	return events
}

func checkWait(t *rt.Thread, err error) {
	if err != unix.ETIMEDOUT && err != unix.EINTR {
		check(t, err)
	}
}

// poll is only ever asked for one of POLLIN and POLLOUT.
//
//j2go:native sun/nio/ch/Net.poll(Ljava/io/FileDescriptor;IJ)I
func poll(t *rt.Thread, socket *rt.Object, event int32, timeout int64) int32 {
	return int32(awaitEvents(t, posix.FD(t, socket), posix.Direction(event), millis(timeout)))
}

//j2go:native sun/nio/ch/Net.pollConnect(Ljava/io/FileDescriptor;J)Z
func pollConnect(t *rt.Thread, socket *rt.Object, timeout int64) bool {
	fd := posix.FD(t, socket)
	events := awaitEvents(t, fd, posix.Writable, millis(timeout))
	if events == 0 {
		return false
	}
	if check(t, pendingError(fd)); events&unix.POLLHUP != 0 {
		check(t, unix.ENOTCONN)
	}
	return true
}

func pendingError(fd int) error {
	errno, err := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_ERROR)
	if err != nil {
		return err
	}
	return posix.Result(unix.Errno(errno))
}

//j2go:native sun/nio/ch/UnixAsynchronousSocketChannelImpl.checkConnect(I)V
func checkConnect(t *rt.Thread, fd int32) { check(t, pendingError(int(fd))) }
