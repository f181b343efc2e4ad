package management

// This file describes the machine and the process, from system calls and /proc.

import (
	"cmp"
	"math"
	"os"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sys/unix"

	"j2go/rt"
)

//j2go:empty com/sun/management/internal/OperatingSystemImpl.initialize0()V

// tick is the unit of /proc/stat, in nanoseconds.
const tick = 10_000_000

// systemInfo returns the figures of sysinfo(2), and their unit in bytes.
func systemInfo() (info unix.Sysinfo_t, unit int64) {
	_ = unix.Sysinfo(&info) // fails only for a bad address
	return info, int64(info.Unit)
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getFreeMemorySize0()J
func freeMemory(*rt.Thread, *rt.Object) int64 {
	info, unit := systemInfo()
	return int64(info.Freeram) * unit
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getTotalMemorySize0()J
func totalMemory(*rt.Thread, *rt.Object) int64 {
	info, unit := systemInfo()
	return int64(info.Totalram) * unit
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getFreeSwapSpaceSize0()J
func freeSwap(*rt.Thread, *rt.Object) int64 {
	info, unit := systemInfo()
	return int64(info.Freeswap) * unit
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getTotalSwapSpaceSize0()J
func totalSwap(*rt.Thread, *rt.Object) int64 {
	info, unit := systemInfo()
	return int64(info.Totalswap) * unit
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getCommittedVirtualMemorySize0()J
func virtualMemory(*rt.Thread, *rt.Object) int64 {
	text, _ := os.ReadFile("/proc/self/statm")
	first, _, _ := strings.Cut(string(text), " ")
	pages, err := strconv.ParseInt(first, 10, 64)
	if err != nil {
		return unknown
	}
	return pages * int64(os.Getpagesize())
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getMaxFileDescriptorCount0()J
func maxDescriptors(*rt.Thread, *rt.Object) int64 {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_NOFILE, &limit) != nil {
		return unknown
	}
	return int64(min(limit.Cur, math.MaxInt64))
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getOpenFileDescriptorCount0()J
func openDescriptors(*rt.Thread, *rt.Object) int64 {
	entries, _ := os.ReadDir("/proc/self/fd")
	return int64(len(entries)) - 1 // the folder's own; unknown if there is no /proc
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getProcessCpuTime0()J
func processTime(*rt.Thread, *rt.Object) int64 {
	var usage unix.Rusage
	if unix.Getrusage(unix.RUSAGE_SELF, &usage) != nil {
		return unknown
	}
	return usage.Utime.Nano() + usage.Stime.Nano()
}

// A share is time that was used and time that was available, in nanoseconds.
type share struct{ used, available int64 }

// processorShares returns the lines of /proc/stat by name: "cpu" for the machine, then "cpu0" and so on.
func processorShares() map[string]share {
	const idle, waiting, guest = 3, 4, 8 // columns; a guest's time is also in the earlier ones
	text, _ := os.ReadFile("/proc/stat")
	shares := map[string]share{}
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "cpu") {
			continue
		}
		var s share
		fields := strings.Fields(line)
		for column, field := range fields[1:min(len(fields), 1+guest)] {
			ticks, _ := strconv.ParseInt(field, 10, 64)
			s.available += ticks * tick
			if column != idle && column != waiting {
				s.used += ticks * tick
			}
		}
		shares[fields[0]] = s
	}
	return shares
}

// lastShares holds what loadSince last saw, by subject.
var lastShares sync.Map

// loadSince returns the fraction of the time that was used since the last question about a subject.
func loadSince(subject string, now share) float64 {
	if now.available == 0 {
		return unknown
	}
	previous, _ := lastShares.Swap(subject, now)
	before, _ := previous.(share)
	return min(max(float64(now.used-before.used)/float64(max(now.available-before.available, tick)), 0), 1)
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getCpuLoad0()D
func machineLoad(*rt.Thread, *rt.Object) float64 { return loadSince("cpu", processorShares()["cpu"]) }

//j2go:native com/sun/management/internal/OperatingSystemImpl.getSingleCpuLoad0(I)D
func processorLoad(_ *rt.Thread, _ *rt.Object, processor int32) float64 {
	name := "cpu" + strconv.Itoa(int(processor))
	return loadSince(name, processorShares()[name])
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getProcessCpuLoad0()D
func processLoad(t *rt.Thread, _ *rt.Object) float64 {
	return loadSince("process", share{processTime(t, nil), processorShares()["cpu"].available})
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getHostTotalCpuTicks0()J
func machineTime(*rt.Thread, *rt.Object) int64 {
	return cmp.Or(processorShares()["cpu"].available, unknown)
}

//j2go:native com/sun/management/internal/OperatingSystemImpl.getHostConfiguredCpuCount0()I
//j2go:native com/sun/management/internal/OperatingSystemImpl.getHostOnlineCpuCount0()I
func machineProcessors(*rt.Thread, *rt.Object) int32 { return int32(len(processorShares())) - 1 }
