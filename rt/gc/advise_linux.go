package gc

// This file tells Linux how memory will be used.

import "golang.org/x/sys/unix"

// advise only advises: a kernel that lacks the feature refuses, and nothing is lost.
func advise(start, length, advice uintptr) {
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, length, advice)
}
