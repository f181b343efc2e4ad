// What proc(5) tells about a process.

package process

import (
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"j2go/rt/vfs"
)

// millisPerTick follows from USER_HZ, which is 100 on every supported architecture.
const millisPerTick = 10

type processStatus struct {
	parent      int64
	cpuMillis   int64
	startMillis int64 // since the epoch
}

func procPath(pid int64, name string) string {
	return "/proc/" + strconv.FormatInt(pid, 10) + "/" + name
}

func statusOf(pid int64) (processStatus, bool) {
	// Under its plain name, qemu-user makes this file up for the process itself,
	// with a start time that differs from thread to thread.
	content, err := vfs.ReadFile(procPath(pid, "./stat"))
	if err != nil {
		return processStatus{}, false
	}
	return parseStatus(string(content), bootMillis())
}

func parseStatus(line string, bootMillis int64) (status processStatus, ok bool) {
	// Fields are numbered from 1. The second is a name in parentheses, which may hold anything.
	const first, parent, userTime, systemTime, startTime = 3, 4, 14, 15, 22
	fields := strings.Fields(line[strings.LastIndexByte(line, ')')+1:])
	if len(fields) <= startTime-first {
		return status, false
	}
	ok = true
	field := func(number int) int64 {
		value, err := strconv.ParseInt(fields[number-first], 10, 64)
		ok = ok && err == nil
		return value
	}
	status.parent = field(parent)
	status.cpuMillis = (field(userTime) + field(systemTime)) * millisPerTick
	status.startMillis = bootMillis + field(startTime)*millisPerTick
	return status, ok
}

// firstBootMillis keeps the first reading: the kernel's moves when the clock is
// set, and a process is recognised by its start time.
var firstBootMillis atomic.Int64

func bootMillis() int64 {
	if firstBootMillis.Load() == 0 {
		content, _ := vfs.ReadFile("/proc/stat") // without it, times count from boot
		_, rest, _ := strings.Cut(string(content), "\nbtime ")
		digits, _, _ := strings.Cut(rest, "\n")
		if seconds, err := strconv.ParseInt(digits, 10, 64); err == nil {
			firstBootMillis.CompareAndSwap(0, seconds*1000)
		}
	}
	return firstBootMillis.Load()
}

// readCommandLine returns a process's arguments, each followed by a NUL. A child counts as started
// a moment before the kernel has set them, so this waits for a process that has an executable but none.
func readCommandLine(pid int64) ([]byte, error) {
	const attempts = 100
	for attempt := 1; ; attempt++ {
		commandLine, err := vfs.ReadFile(procPath(pid, "cmdline"))
		if err != nil || len(commandLine) > 0 || attempt == attempts {
			return commandLine, err
		}
		if _, err := vfs.Readlink(procPath(pid, "exe")); err != nil {
			return nil, nil // it has ended, or is part of the kernel
		}
		time.Sleep(time.Millisecond)
	}
}
