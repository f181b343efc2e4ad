package posix

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"j2go/rt"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// connectedPair returns a managed socket and its plain peer.
func connectedPair(t *testing.T) (fd, peer int) {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0)
	must(t, err)
	Manage(pair[0])
	t.Cleanup(func() { must(t, Close(pair[1])) })
	return pair[0], pair[1]
}

// blockedRead starts a read of one byte, and returns once it is waiting.
func blockedRead(thread *rt.Thread, fd int) <-chan error {
	result := make(chan error, 1)
	go func() {
		_, err := Read(thread, fd, make([]byte, 1))
		result <- err
	}()
	for waiting := false; !waiting && len(result) == 0; time.Sleep(time.Millisecond) {
		set := lockWaiters(Token(thread))
		waiting = set.wake[Token(thread)] != nil
		set.Unlock()
	}
	return result
}

func TestSignalEndsOnlyThePresentWait(t *testing.T) {
	socket, peer := connectedPair(t)
	var pipe [2]int
	must(t, unix.Pipe2(pipe[:], unix.O_CLOEXEC))
	thread := new(rt.Thread)
	for fd, writer := range map[int]int{socket: peer, pipe[0]: pipe[1]} {
		result := blockedRead(thread, fd)
		if Signal(Token(thread)); <-result != unix.EINTR {
			t.Error("a signalled read was not interrupted")
		}
		Signal(Token(thread))
		result = blockedRead(thread, fd)
		_, err := unix.Write(writer, []byte{1})
		must(t, err)
		must(t, <-result)
		must(t, Close(fd))
	}
	must(t, Close(pipe[1]))
}

func TestPreCloseWakesAndKeepsTheNumber(t *testing.T) {
	fd, peer := connectedPair(t)
	result := blockedRead(new(rt.Thread), fd)
	must(t, PreClose(fd))
	if err := <-result; err != unix.EINTR && err != nil {
		t.Errorf("the read ended with %v", err)
	}
	if Events(peer, unix.POLLIN)&unix.POLLHUP == 0 {
		t.Error("the peer is still connected")
	}
	if n, err := Read(new(rt.Thread), fd, make([]byte, 1)); n != 0 || err != nil {
		t.Errorf("a later read gave %d, %v; want the end of the file", n, err)
	}
	must(t, Close(fd))
}

func TestWaitingGoesOnAfterReplace(t *testing.T) {
	fd, _ := connectedPair(t)
	thread := new(rt.Thread)
	if err := Await(thread, fd, Readable, time.Millisecond, func() bool { return false }); err != unix.ETIMEDOUT {
		t.Fatalf("the wait ended with %v", err)
	}
	peer := -1
	for range 2 {
		var other int
		other, peer = connectedPair(t)
		must(t, Replace(other, fd))
		must(t, Close(other))
		result := blockedRead(thread, fd)
		_, err := unix.Write(peer, []byte{1})
		must(t, err)
		must(t, <-result)
	}
	if must(t, Close(fd)); Events(peer, unix.POLLIN)&unix.POLLHUP == 0 {
		t.Error("a duplicate outlived Close")
	}
}

func TestAccountsSkipMalformedLines(t *testing.T) {
	file := filepath.Join(t.TempDir(), "passwd")
	must(t, os.WriteFile(file, []byte("#old:x:7:7::/a:\n+nis:x:7:7::/b:\nshort:x:7\nbad:x:seven:7::/c:\n\nada:x:7:8:Ada,,,:/home/ada:/bin/sh"), 0o666))
	got, found := findAccount(file, parseUser, func(User) bool { return true })
	if want := (User{Name: "ada", Home: "/home/ada", UID: 7, GID: 8}); !found || got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestStrerror(t *testing.T) {
	for errno, want := range map[unix.Errno]string{unix.ENOENT: "No such file or directory", unix.EIO: "Input/output error", 999: "Unknown error 999"} {
		if got := Strerror(errno); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
