package thread

// This file has the kernel run a memory fence on every thread of the process; see membarrier(2).

import (
	"sync"
	"sync/atomic"

	"golang.org/x/sys/unix"
)

const (
	fencePrivate    = 1 << 3 // MEMBARRIER_CMD_PRIVATE_EXPEDITED
	registerPrivate = 1 << 4
)

var fences struct {
	requested  sync.Once
	registered atomic.Bool
}

func membarrier(command uintptr) unix.Errno {
	_, _, errno := unix.Syscall(unix.SYS_MEMBARRIER, command, 0, 0)
	return errno
}

// canFenceAll reports whether fenceAll may be called. Asking the kernel for leave takes milliseconds, so the first answers are no.
func canFenceAll() bool {
	fences.requested.Do(func() {
		go func() { fences.registered.Store(membarrier(registerPrivate) == 0 && membarrier(fencePrivate) == 0) }()
	})
	return fences.registered.Load()
}

func fenceAll() {
	for membarrier(fencePrivate) != 0 { // it has worked before, so only a want of memory can fail it
	}
}
