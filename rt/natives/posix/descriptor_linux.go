// What is known about each open descriptor, and how descriptors are closed.
//
// A blocking system call holds an operating-system thread, and those are few
// and costly. So the sockets and pipes that Java makes are "managed": the
// kernel always sees them as non-blocking, and where Java believes that they
// block, the goroutine parks in Go's poller.

package posix

import (
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"syscall"

	"golang.org/x/sys/unix"

	"j2go/rt/vfs"
)

// A kind tells how a thread waits for a descriptor.
type kind uint8

const (
	storage kind = iota // a file or device, which is always ready
	stream              // a blocking terminal, pipe or socket that other processes may share
	managed
)

type descriptor struct {
	kind        kind
	nonBlocking atomic.Bool // as Java sees it
	preClosed   atomic.Bool

	mu sync.Mutex
	// From the first wait on, Go's poller watches file and owner closes the number.
	// They are the same except after Replace. Sockets that only a Selector waits
	// for never get them.
	file, owner *os.File
	conn        syscall.RawConn
}

// descriptors is indexed by descriptor number. Readers take no lock.
var descriptors struct {
	sync.Mutex
	table atomic.Pointer[[]atomic.Pointer[descriptor]]
}

func known(fd int) *descriptor {
	if table := descriptors.table.Load(); table != nil && uint(fd) < uint(len(*table)) {
		return (*table)[fd].Load()
	}
	return nil
}

// record replaces what is known about fd.
func record(fd int, d *descriptor) {
	descriptors.Lock()
	defer descriptors.Unlock()
	var table []atomic.Pointer[descriptor]
	if current := descriptors.table.Load(); current != nil {
		table = *current
	}
	if fd >= len(table) {
		grown := make([]atomic.Pointer[descriptor], max(64, 2*fd))
		for i := range table {
			grown[i].Store(table[i].Load())
		}
		table = grown
		descriptors.table.Store(&grown)
	}
	table[fd].Store(d)
}

// describe returns what is known about fd, asking the kernel the first time.
func describe(fd int) *descriptor {
	if d := known(fd); d != nil {
		return d
	}
	d := &descriptor{kind: storage}
	if vfs.IsEmbeddedFD(fd) {
		return d
	}
	status, err := vfs.StatFD(fd)
	if err != nil {
		return d // the caller's own system call reports the error
	}
	if status.Type() == unix.S_IFIFO || status.Type() == unix.S_IFSOCK || status.Type() == unix.S_IFCHR && IsTerminal(fd) {
		d.kind = stream
	}
	record(fd, d)
	return d
}

// IsTerminal reports whether fd is a terminal.
func IsTerminal(fd int) bool {
	_, err := unix.IoctlGetTermios(fd, unix.TCGETS)
	return err == nil
}

// Manage adopts a descriptor that was just created with O_NONBLOCK. Java sees
// it as blocking until [SetBlocking] says otherwise. Close it with [Close].
func Manage(fd int) { record(fd, &descriptor{kind: managed}) }

// SetBlocking sets whether operations on fd wait until they can proceed.
func SetBlocking(fd int, blocking bool) error {
	d := describe(fd)
	if d.kind != managed {
		if err := unix.SetNonblock(fd, !blocking); err != nil {
			return err
		}
	}
	d.nonBlocking.Store(!blocking)
	return nil
}

// Blocks reports whether Java believes that operations on fd wait.
func Blocks(fd int) bool { return !describe(fd).nonBlocking.Load() }

// Close releases a descriptor, and wakes the threads that are parked on it.
func Close(fd int) error {
	d := known(fd)
	if d == nil {
		return vfs.Close(fd)
	}
	record(fd, nil)
	switch d.retire(); d.owner {
	case nil:
		return vfs.Close(fd)
	case d.file:
		return d.owner.Close()
	}
	return errors.Join(d.file.Close(), d.owner.Close())
}

// retire makes all present and future waits on d end. No file is made after it.
func (d *descriptor) retire() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.preClosed.Store(true)
	if d.file != nil {
		_ = d.file.SetDeadline(longAgo()) // fails only if the file is closed, and then nobody waits
	}
}

// hungUp is one end of a socket pair whose other end is closed.
var hungUp struct {
	sync.Mutex
	fd   int
	open bool
}

// PreClose closes the file behind fd and wakes the threads that wait for it,
// but keeps the number in use, so that they cannot touch some other file.
func PreClose(fd int) error {
	defer EndWaits(fd)
	return Disconnect(fd)
}

// EndWaits makes every present and future wait for fd, which is being closed, fail with EINTR.
func EndWaits(fd int) {
	if d := known(fd); d != nil {
		d.retire()
	}
}

// Disconnect replaces the file behind fd by one that is at its end and cannot
// be written to. Unlike /dev/null, that exists in an empty root.
func Disconnect(fd int) error {
	hungUp.Lock()
	defer hungUp.Unlock()
	if !hungUp.open {
		pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
		if err != nil {
			return err
		}
		vfs.Discard(pair[1])
		hungUp.fd, hungUp.open = pair[0], true
	}
	return Redirect(hungUp.fd, fd)
}

// Redirect makes the number to stand for the same file as from, as dup2(2) does.
func Redirect(from, to int) error {
	flags := unix.O_CLOEXEC
	if to <= unix.Stderr {
		flags = 0
	}
	return vfs.Retry(func() error { return unix.Dup3(from, to, flags) })
}

// Replace closes the managed descriptor to and gives its number to the managed
// file behind from, which stays open under both numbers.
func Replace(from, to int) error {
	d := describe(to)
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := Redirect(from, to); err != nil || d.file == nil {
		return err
	}
	// Go's poller watched the file that has just closed. Closing d.file to start
	// afresh would free the number for another thread, so watch a duplicate.
	duplicate, err := vfs.Dup(from)
	if err != nil {
		return err
	}
	if d.owner == d.file {
		return d.watch(duplicate)
	}
	return errors.Join(d.file.Close(), d.watch(duplicate))
}

// watch registers a descriptor with Go's poller.
func (d *descriptor) watch(fd int) (err error) {
	d.file = os.NewFile(uintptr(fd), "")
	if d.owner == nil {
		d.owner = d.file
	}
	d.conn, err = d.file.SyscallConn()
	return err
}
