// Programs that talk to the test: through a terminal, a file lock and sockets.

package hosting_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// expect reads the next bytes, which must be the given text.
func expect(t *testing.T, from io.Reader, want string) {
	t.Helper()
	got := make([]byte, len(want))
	if n, err := io.ReadFull(from, got); string(got) != want {
		t.Fatalf("read %q (%v), want %q", got[:n], err, want)
	}
}

func send(t *testing.T, to io.Writer, text string) {
	t.Helper()
	_, err := io.WriteString(to, text)
	must(t, err)
}

func startReading(t *testing.T, cmd *exec.Cmd) io.Reader {
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	return stdout
}

func (h *host) testTerminal(t *testing.T) {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)
	defer func() { must(t, keyboard.Close()) }()
	must(t, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetUint32(int(keyboard.Fd()), unix.TIOCGPTN)
	must(t, err)
	terminal, err := os.OpenFile(fmt.Sprintf("/dev/pts/%d", number), os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)

	cmd := process(t, h.command("Terminal"), t.TempDir())
	cmd.Stdin, cmd.Stdout = terminal, terminal
	must(t, cmd.Start())
	must(t, terminal.Close())
	expect(t, keyboard, "name: ")
	send(t, keyboard, "Ada\n")
	expect(t, keyboard, "Ada\r\npassword: ")
	send(t, keyboard, "secret\n")
	expect(t, keyboard, "\r\nAda has a password of 6 characters\r\n")
	must(t, cmd.Wait())
}

func (h *host) testFileLock(t *testing.T) {
	dir := t.TempDir()
	file, err := os.Create(filepath.Join(dir, "locked"))
	must(t, err)
	must(t, unix.FcntlFlock(file.Fd(), unix.F_SETLK, &unix.Flock_t{Type: unix.F_WRLCK}))
	cmd := process(t, h.command("LockWaiter"), dir)
	stdout := startReading(t, cmd)
	expect(t, stdout, "interrupted threw java.util.concurrent.ExecutionException: java.nio.channels.FileLockInterruptionException\ntried null\n")
	must(t, file.Close())
	expect(t, stdout, "locked true\n")
	must(t, cmd.Wait())
}

func (h *host) testInheritedSocket(t *testing.T) {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	must(t, err)
	ours, theirs := os.NewFile(uintptr(pair[0]), "ours"), os.NewFile(uintptr(pair[1]), "theirs")
	cmd := process(t, h.command("InheritedSocket"), t.TempDir())
	cmd.Stdin = theirs
	must(t, cmd.Start())
	must(t, theirs.Close())
	send(t, ours, "ping")
	expect(t, ours, "ping pong")
	must(t, cmd.Wait())
	must(t, ours.Close())
}

// testIdleConnections blocks twice as many Java threads as Go may have threads of its own.
func (h *host) testIdleConnections(t *testing.T) {
	const wanted, spareDescriptors = 20_000, 32
	var limit unix.Rlimit
	must(t, unix.Getrlimit(unix.RLIMIT_NOFILE, &limit))
	connections := make([]net.Conn, min(wanted, limit.Max-spareDescriptors))
	if len(connections) < wanted {
		t.Logf("only %d connections, since a process may have %d descriptors", len(connections), limit.Max)
	}
	cmd := process(t, h.command("ThreadPerConnection").With(strconv.Itoa(len(connections))), t.TempDir())
	port, err := bufio.NewReader(startReading(t, cmd)).ReadString('\n')
	must(t, err)
	for i := range connections {
		// Finding a free port gets slow once one address has used half of them.
		dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, byte(1+i%16))}}
		connections[i], err = dialer.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(port))
		must(t, err)
	}
	// Once the last has answered, all have been accepted.
	for i := len(connections) - 1; i >= 0; i-- {
		send(t, connections[i], "x")
		expect(t, connections[i], "x")
		if i == len(connections)-1 {
			threads, err := os.ReadDir(fmt.Sprintf("/proc/%d/task", cmd.Process.Pid))
			if must(t, err); len(threads) > len(connections)/10 {
				t.Errorf("%d idle connections hold %d operating-system threads", len(connections), len(threads))
			}
		}
		must(t, connections[i].Close())
	}
	must(t, cmd.Wait())
}
