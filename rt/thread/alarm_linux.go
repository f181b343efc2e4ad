package thread

// This file makes timeouts of under a millisecond end on time. An idle Go scheduler waits in
// epoll_wait, which counts whole milliseconds. A timerfd among the descriptors that it watches
// ends that wait early, and it then finds the timer that is due.

import (
	"os"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	pollerResolution = time.Millisecond
	// timerSlack is Linux's for a sleeping thread. It lets one alarm serve several timeouts.
	timerSlack = 50 * time.Microsecond
)

var alarm struct {
	sync.Mutex
	file *os.File // never read: Go's poller is edge-triggered, and setting the timer resets it
	fd   int
	due  deadline
}

// wakeSchedulerAfter makes Go look at its timers once a timeout has passed, unless an earlier alarm is set.
// If it fails, the timeout is merely late.
func wakeSchedulerAfter(timeout time.Duration) {
	if !alarm.TryLock() {
		return
	}
	defer alarm.Unlock()
	timeout += timerSlack
	due := deadlineAfter(timeout)
	if alarm.due > deadline(nanotime()) && alarm.due <= due {
		return
	}
	if alarm.file == nil {
		fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC|unix.TFD_NONBLOCK)
		if err != nil {
			return
		}
		alarm.fd, alarm.file = fd, os.NewFile(uintptr(fd), "")
	}
	alarm.due = due
	setting := unix.ItimerSpec{Value: unix.NsecToTimespec(int64(timeout))}
	_, _, _ = unix.RawSyscall6(unix.SYS_TIMERFD_SETTIME, uintptr(alarm.fd), 0, uintptr(unsafe.Pointer(&setting)), 0, 0, 0)
}
