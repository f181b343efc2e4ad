// Package process implements the natives that concern processes: starting and
// watching others, and this one's environment, time zone and libraries.
package process

import (
	"strconv"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty java/lang/ProcessImpl.init()V

// newPipe, in forkAndExec's array of descriptors, asks for a pipe.
const newPipe = -1

// start runs a program and returns its process id. On entry fds holds the
// child's three standard descriptors; on return, the parent's ends of the pipes.
//
//j2go:native java/lang/ProcessImpl.forkAndExec(I[B[B[BI[BI[B[IZ)I
func start(t *rt.Thread, _ *rt.Object, _ int32, _, program, argBlock *rt.Object, argCount int32,
	envBlock *rt.Object, envCount int32, dir, fds *rt.Object, mergeErrors bool) int32 {
	attributes := &syscall.ProcAttr{Env: syscall.Environ()}
	if envBlock != nil {
		attributes.Env = split(envBlock, envCount)
	}
	if dir != nil {
		attributes.Dir = split(dir, 1)[0]
	}
	inheritedHidden.Do(hideInherited)
	var streams plumbing
	defer streams.closeChildEnds()
	pid, err := 0, streams.connect(rt.Elements[int32](fds))
	if err == nil {
		if mergeErrors {
			streams.child[unix.Stderr] = streams.child[unix.Stdout]
		}
		attributes.Files = streams.child
		pid, err = searchAndRun(append(split(program, 1), split(argBlock, argCount)...), attributes)
	}
	if err != nil {
		streams.closeParentEnds()
		panic(t.Error("java/io/IOException", failureMessage(err)))
	}
	copy(rt.Elements[int32](fds), streams.parent)
	return int32(pid)
}

var inheritedHidden sync.Once

// hideInherited keeps children from the descriptors that this process was started
// with. Those that it opens itself are close-on-exec from the start.
func hideInherited() {
	names, _ := vfs.List("/proc/self/fd") // none are known without /proc
	for _, name := range names {
		if fd, err := strconv.Atoi(name); err == nil && fd > unix.Stderr {
			unix.CloseOnExec(fd)
		}
	}
}

// split returns the first count NUL-terminated strings of a byte[].
func split(block *rt.Object, count int32) []string {
	return strings.Split(string(rt.Elements[byte](block)), "\x00")[:count]
}

func failureMessage(err error) string {
	number := strconv.Itoa(int(posix.Errno(err)))
	if loader.Release() < 21 {
		return "error=" + number + ", " + posix.Strerror(err)
	}
	return "Exec failed, error: " + number + " (" + posix.Strerror(err) + ") "
}

// plumbing is the standard streams of a process that is being started.
type plumbing struct {
	child     []uintptr
	parent    []int32 // newPipe where the parent has no end
	temporary []int   // those of child that were opened for it alone
}

func (p *plumbing) connect(requested []int32) error {
	for stream, fd := range requested {
		child, parent := int(fd), newPipe
		var err error
		switch {
		case fd == newPipe:
			var ends [2]int
			err = unix.Pipe2(ends[:], unix.O_CLOEXEC)
			if parent, child = ends[0], ends[1]; stream == unix.Stdin {
				parent, child = child, parent
			}
		case vfs.IsEmbeddedFD(child):
			child, err = vfs.KernelCopy(child)
		}
		if err != nil {
			return err
		}
		if child != int(fd) {
			p.temporary = append(p.temporary, child)
		}
		p.child, p.parent = append(p.child, uintptr(child)), append(p.parent, int32(parent))
	}
	return nil
}

func (p *plumbing) closeChildEnds() {
	for _, fd := range p.temporary {
		vfs.Discard(fd)
	}
}

func (p *plumbing) closeParentEnds() {
	for _, fd := range p.parent {
		if fd != newPipe {
			vfs.Discard(int(fd))
		}
	}
}

// searchAndRun finds the program as execvp(3) does, on the parent's PATH even
// if the child gets another.
func searchAndRun(argv []string, attributes *syscall.ProcAttr) (int, error) {
	if argv[0] == "" {
		return 0, unix.ENOENT
	}
	if strings.Contains(argv[0], "/") {
		return run(argv[0], argv, attributes)
	}
	folders, isSet := syscall.Getenv("PATH")
	if !isSet {
		folders = ":/bin:/usr/bin"
	}
	failure := unix.ENOENT
	for folder := range strings.SplitSeq(folders, ":") {
		if folder == "" {
			folder = "."
		}
		path := folder + "/" + argv[0]
		// A relative path is resolved in the child's folder, so only the child can try it.
		if path[0] == '/' && unix.Access(path, unix.F_OK) == unix.ENOENT {
			continue
		}
		switch pid, err := run(path, argv, attributes); err {
		case unix.EACCES:
			failure = unix.EACCES
		case unix.ENOENT, unix.ENOTDIR, unix.ELOOP, unix.ESTALE, unix.ENODEV, unix.ETIMEDOUT:
		default:
			return pid, err
		}
	}
	return 0, failure
}

// run hands a script that has no #! line to the shell.
func run(path string, argv []string, attributes *syscall.ProcAttr) (int, error) {
	pid, err := syscall.ForkExec(path, argv, attributes)
	if err == unix.ENOEXEC {
		return syscall.ForkExec("/bin/sh", append([]string{"/bin/sh", path}, argv[1:]...), attributes)
	}
	return pid, err
}
