// Selectors and asynchronous channel groups, over epoll(7). An epoll descriptor
// is itself readable when it has events, so a selector parks in Go's poller too.

package net

import (
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
)

// The layout of struct epoll_event is packed on amd64 alone.

//j2go:native sun/nio/ch/EPoll.eventSize()I
func eventSize(*rt.Thread) int32 { return int32(unsafe.Sizeof(unix.EpollEvent{})) }

//j2go:native sun/nio/ch/EPoll.eventsOffset()I
func eventsOffset(*rt.Thread) int32 { return int32(unsafe.Offsetof(unix.EpollEvent{}.Events)) }

//j2go:native sun/nio/ch/EPoll.dataOffset()I
func dataOffset(*rt.Thread) int32 { return int32(unsafe.Offsetof(unix.EpollEvent{}.Fd)) }

//j2go:native sun/nio/ch/EPoll.create()I
func newEpoll(t *rt.Thread) int32 {
	fd, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	posix.Check(t, err)
	posix.Check(t, unix.SetNonblock(fd, true))
	posix.Manage(fd)
	return int32(fd)
}

//j2go:native sun/nio/ch/EPoll.ctl(IIII)I
func changeInterest(_ *rt.Thread, epoll, operation, fd, events int32) int32 {
	return posix.Code(unix.EpollCtl(int(epoll), int(operation), int(fd), &unix.EpollEvent{Events: uint32(events), Fd: fd}))
}

//j2go:native sun/nio/ch/EPoll.wait(IJII)I
func awaitSelection(t *rt.Thread, epoll int32, address int64, capacity, timeout int32) int32 {
	count, failure := 0, error(nil)
	collect := func() bool {
		n, _, errno := unix.RawSyscall6(unix.SYS_EPOLL_PWAIT, uintptr(epoll), uintptr(address), uintptr(capacity), 0, 0, 0)
		count, failure = int(n), posix.Result(errno)
		return count != 0
	}
	if timeout == 0 {
		collect()
	} else if err := posix.Await(t, int(epoll), posix.Readable, millis(int64(timeout)), collect); err != nil && err != unix.ETIMEDOUT {
		failure = err
	}
	return int32(posix.Status(t, count, failure))
}

//j2go:native sun/nio/ch/EventFD.eventfd0()I
func newWakeup(t *rt.Thread) int32 {
	fd, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	posix.Check(t, err)
	posix.Manage(fd)
	return int32(fd)
}

// wakeUp returns the number of bytes written.
//
//j2go:native sun/nio/ch/EventFD.set0(I)I
func wakeUp(t *rt.Thread, fd int32) int32 { return int32(posix.Status(t, 8, posix.Notify(int(fd)))) }

// pollMany serves PollSelectorProvider, which a system property can choose.
//
//j2go:native sun/nio/ch/PollSelectorImpl.poll(JII)I
func pollMany(t *rt.Thread, address int64, count, timeout int32) int32 {
	ready, err := unix.Poll(unsafe.Slice((*unix.PollFd)(posix.Pointer(address)), count), int(timeout))
	return int32(posix.Status(t, ready, err))
}
