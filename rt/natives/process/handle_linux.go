// java.lang.ProcessHandleImpl.

package process

import (
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty java/lang/ProcessHandleImpl.initNative()V
//j2go:empty java/lang/ProcessHandleImpl$Info.initIDs()V

// The special results that ProcessHandleImpl knows.
const (
	anyStartTime  = 0
	noSuchProcess = -1
	notAChild     = -2
)

//j2go:native java/lang/ProcessHandleImpl.getCurrentPid0()J
func currentPID(*rt.Thread) int64 { return int64(unix.Getpid()) }

// startTime tells whether a process exists, and with /proc mounted, when it started.
//
//j2go:native java/lang/ProcessHandleImpl.isAlive0(J)J
func startTime(_ *rt.Thread, pid int64) int64 {
	if status, ok := statusOf(pid); ok {
		return status.startMillis
	}
	if pid > 0 && pid == int64(int32(pid)) && unix.Kill(int(pid), 0) == nil {
		return anyStartTime
	}
	return noSuchProcess
}

func sameStart(a, b int64) bool { return a == b || a == anyStartTime || b == anyStartTime }

//j2go:native java/lang/ProcessHandleImpl.parent0(JJ)J
func parentPID(t *rt.Thread, pid, started int64) int64 {
	if pid == currentPID(t) {
		return int64(unix.Getppid())
	}
	if status, ok := statusOf(pid); ok && sameStart(status.startMillis, started) {
		return status.parent
	}
	return noSuchProcess
}

//j2go:native java/lang/ProcessHandleImpl.destroy0(JJZ)Z
func destroy(t *rt.Thread, pid, started int64, forcibly bool) bool {
	signal := unix.SIGTERM
	if forcibly {
		signal = unix.SIGKILL
	}
	// The start time keeps a signal from reaching a later process with the same id.
	now := startTime(t, pid)
	return now != noSuchProcess && sameStart(now, started) && unix.Kill(int(pid), signal) == nil
}

// childInfo is siginfo_t as waitid(2) fills it in.
type childInfo struct {
	_, _   int32
	code   int32
	_      [0]uintptr // the union is aligned for a pointer
	_, _   int32
	status int32
	_      [128]byte
}

// awaitExit returns the exit code, or as a shell does, 128 plus the fatal signal.
//
//j2go:native java/lang/ProcessHandleImpl.waitForProcessExit0(JZ)I
func awaitExit(_ *rt.Thread, pid int64, reap bool) int32 {
	const exitedNormally = 1 // CLD_EXITED
	options := unix.WEXITED
	if !reap {
		options |= unix.WNOWAIT
	}
	var info childInfo
	err := vfs.Retry(func() error {
		return unix.Waitid(unix.P_PID, int(pid), (*unix.Siginfo)(unsafe.Pointer(&info)), options, nil)
	})
	switch {
	case err == unix.ECHILD:
		return notAChild
	case err != nil:
		return noSuchProcess
	case info.code == exitedNormally:
		return info.status
	}
	return 128 + info.status
}

// listProcesses fills the arrays with the children of a process, or with all
// processes if it is 0. It returns their number, which may exceed the room.
//
//j2go:native java/lang/ProcessHandleImpl.getProcessPids0(J[J[J[J)I
func listProcesses(t *rt.Thread, parent int64, pids, parents, startTimes *rt.Object) (count int32) {
	names, err := vfs.List("/proc")
	if err != nil {
		panic(t.Error("java/lang/RuntimeException", "Unable to open /proc: "+posix.Strerror(err)))
	}
	store := func(array *rt.Object, value int64) {
		if array != nil && count < rt.Length(array) {
			rt.Elements[int64](array)[count] = value
		}
	}
	for _, name := range names {
		pid, err := strconv.ParseInt(name, 10, 64)
		if err != nil {
			continue
		}
		if status, ok := statusOf(pid); ok && (parent == 0 || status.parent == parent) {
			store(pids, pid)
			store(parents, status.parent)
			store(startTimes, status.startMillis)
			count++
		}
	}
	return count
}

var (
	infoCommand     = loader.FieldRef{Class: "java/lang/ProcessHandleImpl$Info", Name: "command"}
	infoCommandLine = loader.FieldRef{Class: "java/lang/ProcessHandleImpl$Info", Name: "commandLine"}
	infoArguments   = loader.FieldRef{Class: "java/lang/ProcessHandleImpl$Info", Name: "arguments"}
	infoStartTime   = loader.FieldRef{Class: "java/lang/ProcessHandleImpl$Info", Name: "startTime"}
	infoTotalTime   = loader.FieldRef{Class: "java/lang/ProcessHandleImpl$Info", Name: "totalTime"}
	infoUser        = loader.FieldRef{Class: "java/lang/ProcessHandleImpl$Info", Name: "user"}
)

// describe sets the fields of a ProcessHandle.Info that this user may know.
//
//j2go:native java/lang/ProcessHandleImpl$Info.info0(J)V
func describe(t *rt.Thread, info *rt.Object, pid int64) {
	if status, ok := statusOf(pid); ok {
		infoStartTime.SetLong(t, info, status.startMillis)
		infoTotalTime.SetLong(t, info, status.cpuMillis*1e6)
	}
	if folder, err := vfs.Stat(procPath(pid, "")); err == nil {
		if user, ok := posix.UserByID(folder.UID); ok {
			infoUser.SetRef(t, info, posix.Decode(t, user.Name))
		}
	}
	commandLine, err := readCommandLine(pid)
	if err != nil {
		return
	}
	words := strings.Split(strings.TrimSuffix(string(commandLine), "\x00"), "\x00")
	if executable, err := vfs.Readlink(procPath(pid, "exe")); err == nil {
		words[0] = executable
		infoCommand.SetRef(t, info, posix.Decode(t, executable))
	}
	if len(commandLine) > 0 {
		infoCommandLine.SetRef(t, info, posix.Decode(t, strings.Join(words, " ")))
	}
	if len(words) > 1 {
		infoArguments.SetRef(t, info, posix.DecodeAll(t, words[1:]))
	}
}
