package management

// This file measures the processor time of the current thread.
//
// Go keeps none for a goroutine. So a thread that asks is tied to its system thread from then on,
// and its time counts from that first question.

import (
	"maps"
	"runtime"
	"sync"
	"sync/atomic"
	"weak"

	"golang.org/x/sys/unix"

	"j2go/rt"
)

// maxTiedThreads bounds the system threads spent on this: Go ends the process if it cannot get one.
const maxTiedThreads = 2000

// cpuTimes are in nanoseconds.
type cpuTimes struct{ total, user int64 }

var (
	cpuTimeDisabled atomic.Bool

	tied struct {
		sync.Mutex
		origins map[weak.Pointer[rt.Thread]]cpuTimes
	}
)

func readThreadClocks() cpuTimes {
	var total unix.Timespec
	var usage unix.Rusage
	// Neither can fail with these arguments.
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &total)
	_ = unix.Getrusage(unix.RUSAGE_THREAD, &usage)
	return cpuTimes{total.Nano(), usage.Utime.Nano()}
}

func currentThreadTimes(t *rt.Thread) cpuTimes {
	key := weak.Make(t)
	tied.Lock()
	defer tied.Unlock()
	origin, ok := tied.origins[key]
	if !ok {
		maps.DeleteFunc(tied.origins, func(w weak.Pointer[rt.Thread], _ cpuTimes) bool { return w.Value() == nil })
		if len(tied.origins) >= maxTiedThreads {
			return cpuTimes{unknown, unknown}
		}
		if tied.origins == nil {
			tied.origins = map[weak.Pointer[rt.Thread]]cpuTimes{}
		}
		runtime.LockOSThread()
		origin = readThreadClocks()
		tied.origins[key] = origin
	}
	now := readThreadClocks()
	total := now.total - origin.total
	return cpuTimes{total, min(now.user-origin.user, total)}
}

// Java lets only the current thread's id through, as the runtime declares no support for others.

//j2go:native sun/management/ThreadImpl.getThreadTotalCpuTime0(J)J
func threadTotalTime(t *rt.Thread, _ int64) int64 { return currentThreadTimes(t).total }

//j2go:native sun/management/ThreadImpl.getThreadUserCpuTime0(J)J
func threadUserTime(t *rt.Thread, _ int64) int64 { return currentThreadTimes(t).user }

//j2go:native sun/management/VMManagementImpl.isThreadCpuTimeEnabled()Z
func isThreadTimeEnabled(*rt.Thread, *rt.Object) bool { return !cpuTimeDisabled.Load() }

//j2go:native sun/management/ThreadImpl.setThreadCpuTimeEnabled0(Z)V
func enableThreadTime(_ *rt.Thread, on bool) { cpuTimeDisabled.Store(!on) }
