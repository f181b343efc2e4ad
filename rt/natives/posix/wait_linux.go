// Waiting for descriptors, and waking a thread that waits.

package posix

import (
	"errors"
	"os"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/thread"
	"j2go/rt/vfs"
)

// A Direction is what a thread waits to do with a descriptor.
type Direction int16

// The directions, with the values of poll(2).
const (
	Readable Direction = unix.POLLIN
	Writable Direction = unix.POLLOUT
)

// Forever is the timeout of a wait without limit; so is any negative one.
const Forever time.Duration = -1

func longAgo() time.Time { return time.Unix(1, 0) }

// A waiterSet holds, for each waiting thread's token, the function that wakes it.
type waiterSet struct {
	sync.Mutex
	wake map[int64]func()
}

// waiterSets spreads threads over a prime number of locks.
var waiterSets [61]waiterSet

func lockWaiters(token int64) *waiterSet {
	set := &waiterSets[token%int64(len(waiterSets))]
	set.Lock()
	return set
}

// Token returns the number by which [Signal] knows a thread. It is positive.
func Token(t *rt.Thread) int64 { return int64(uintptr(unsafe.Pointer(t))) }

// Signal ends the present wait of a thread with EINTR, as a signal would end
// its system call. It has no effect on a thread that is not waiting.
func Signal(token int64) {
	set := lockWaiters(token)
	defer set.Unlock()
	if wake := set.wake[token]; wake != nil {
		wake()
	}
}

func beginWait(t *rt.Thread, wake func()) {
	thread.BeginIO(t)
	set := lockWaiters(Token(t))
	defer set.Unlock()
	if set.wake == nil {
		set.wake = make(map[int64]func())
	}
	set.wake[Token(t)] = wake
}

func endWait(t *rt.Thread) {
	thread.EndIO(t)
	set := lockWaiters(Token(t))
	defer set.Unlock()
	delete(set.wake, Token(t))
}

// Pause sleeps, and fails with EINTR if the thread is signalled meanwhile.
func Pause(t *rt.Thread, duration time.Duration) error {
	signalled := make(chan struct{})
	beginWait(t, sync.OnceFunc(func() { close(signalled) }))
	defer endWait(t)
	select {
	case <-signalled:
		return unix.EINTR
	case <-time.After(duration):
		return nil
	}
}

// Await calls done, which must not block, at once and then whenever fd may have
// become ready, until it returns true. It fails with ETIMEDOUT after the
// timeout, and with EINTR if the thread is signalled or fd is being closed.
// One thread at a time may wait for each direction of a descriptor.
func Await(t *rt.Thread, fd int, direction Direction, timeout time.Duration, done func() bool) error {
	var deadline time.Time
	if timeout >= 0 {
		deadline = time.Now().Add(timeout)
	}
	d := describe(fd)
	if d.kind != managed {
		return awaitInKernel(t, fd, direction, deadline, done)
	}
	setDeadline, park := (*os.File).SetReadDeadline, syscall.RawConn.Read
	if direction == Writable {
		setDeadline, park = (*os.File).SetWriteDeadline, syscall.RawConn.Write
	}
	file, conn, err := d.prepareWait(fd, setDeadline, deadline)
	if err != nil {
		return err
	}
	beginWait(t, func() { _ = setDeadline(file, longAgo()) }) // fails only once closed, which also wakes
	err = park(conn, func(uintptr) bool { return done() })
	endWait(t)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, os.ErrDeadlineExceeded) && timeout >= 0 && !time.Now().Before(deadline):
		// Go does not call done at all if the deadline had passed on entry.
		if done() {
			return nil
		}
		return unix.ETIMEDOUT
	}
	return unix.EINTR
}

// prepareWait registers fd with Go's poller and sets the deadline. The lock
// keeps that from undoing the deadline by which retire wakes everyone.
func (d *descriptor) prepareWait(fd int, setDeadline func(*os.File, time.Time) error, deadline time.Time) (*os.File, syscall.RawConn, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.preClosed.Load() {
		return nil, nil, unix.EINTR
	}
	if d.file == nil {
		if err := d.watch(fd); err != nil {
			return nil, nil, err
		}
	}
	return d.file, d.conn, setDeadline(d.file, deadline)
}

// awaitInKernel waits in poll(2), for a descriptor whose blocking mode is not
// ours to change. An eventfd carries the signal.
func awaitInKernel(t *rt.Thread, fd int, direction Direction, deadline time.Time, done func() bool) error {
	if done() {
		return nil
	}
	signal, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		return err
	}
	defer vfs.Discard(signal)
	beginWait(t, func() { _ = Notify(signal) }) // fails only if already notified to the full
	defer endWait(t)
	for {
		var limit *unix.Timespec
		if !deadline.IsZero() {
			limit = new(unix.NsecToTimespec(int64(max(0, time.Until(deadline)))))
		}
		watched := []unix.PollFd{{Fd: int32(fd), Events: int16(direction)}, {Fd: int32(signal), Events: unix.POLLIN}}
		n, err := unix.Ppoll(watched, limit, nil)
		switch {
		case err != nil && err != unix.EINTR:
			return err
		case watched[1].Revents != 0:
			return unix.EINTR
		case done():
			return nil
		case n == 0:
			return unix.ETIMEDOUT
		}
	}
}

// Notify makes an eventfd readable.
func Notify(eventfd int) error {
	one := uint64(1)
	_, _, errno := unix.RawSyscall(unix.SYS_WRITE, uintptr(eventfd), uintptr(unsafe.Pointer(&one)), 8)
	return Result(errno)
}

// Events returns those of the poll(2) events that fd has now, with any errors.
func Events(fd int, events int16) int16 {
	watched := unix.PollFd{Fd: int32(fd), Events: events}
	var noWait unix.Timespec
	for {
		_, _, errno := unix.RawSyscall6(unix.SYS_PPOLL, uintptr(unsafe.Pointer(&watched)), 1, uintptr(unsafe.Pointer(&noWait)), 0, 0, 0)
		if errno != unix.EINTR {
			return watched.Revents
		}
	}
}

// Perform makes a system call on fd. If Java believes that fd blocks, Perform
// waits until the call can proceed, and may fail with EINTR as [Await] does.
func Perform(t *rt.Thread, fd int, direction Direction, call func() error) error {
	d := describe(fd)
	if d.kind == stream && !d.nonBlocking.Load() {
		if err := Await(t, fd, direction, Forever, func() bool { return Events(fd, int16(direction)) != 0 }); err != nil {
			return err
		}
	}
	err := vfs.Retry(call)
	if err != unix.EAGAIN || d.kind != managed || d.nonBlocking.Load() {
		return err
	}
	return performParked(t, fd, direction, call)
}

func performParked(t *rt.Thread, fd int, direction Direction, call func() error) error {
	var result error
	if err := Await(t, fd, direction, Forever, func() bool {
		result = vfs.Retry(call)
		return result != unix.EAGAIN
	}); err != nil {
		return err
	}
	return result
}
