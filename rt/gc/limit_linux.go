package gc

// This file finds how much memory the machine, or the container, lets the process use.

import (
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"j2go/rt"
)

// defaultMaxHeap is HotSpot's: a quarter of the memory, but up to half of a small one.
func defaultMaxHeap(memory uint64) uint64 {
	const smallHeap = 126 << 20
	const addressable = math.MaxUint / 4
	return min(max(memory/4, min(memory/2, smallHeap)), addressable)
}

// MemoryLimit returns the machine's memory, or the limit of the process's control group if that is less.
func MemoryLimit() uint64 {
	memory, _ := machineMemory()
	return min(memory, cgroupLimit(readSmallFile))
}

// cgroupLimit returns the least memory limit of the process's control group and those above it,
// in either version of the hierarchy.
func cgroupLimit(read func(path string) string) uint64 {
	limit := uint64(math.MaxUint64)
	for line := range strings.Lines(read("/proc/self/cgroup")) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		if len(fields) != 3 {
			continue
		}
		mount, file := "/sys/fs/cgroup", "memory.max"
		if slices.Contains(strings.Split(fields[1], ","), "memory") {
			mount, file = "/sys/fs/cgroup/memory", "memory.limit_in_bytes"
		} else if fields[1] != "" {
			continue
		}
		for group := path.Join("/", fields[2]); ; group = path.Dir(group) {
			if n, err := strconv.ParseUint(strings.TrimSpace(read(path.Join(mount, group, file))), 10, 64); err == nil {
				limit = min(limit, n)
			}
			if group == "/" {
				break
			}
		}
	}
	return limit
}

// readSmallFile returns the start of a file, or nothing. It runs at every start, and
// os.ReadFile would also set up the poller.
func readSmallFile(name string) string {
	fd, err := unix.Open(name, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return ""
	}
	var buffer [4096]byte
	n, _ := unix.Read(fd, buffer[:])
	_ = unix.Close(fd)
	return string(buffer[:max(n, 0)])
}

func machineMemory() (memory, swap uint64) {
	var info unix.Sysinfo_t
	_ = unix.Sysinfo(&info) // fails only for a bad address
	return uint64(info.Totalram) * uint64(info.Unit), uint64(info.Totalswap) * uint64(info.Unit)
}

//j2go:native jdk/internal/platform/CgroupMetrics.isUseContainerSupport()Z
func useContainerSupport(*rt.Thread) bool { return true }

//j2go:native jdk/internal/platform/CgroupMetrics.isContainerized0()Z
func isContainerized(*rt.Thread) bool {
	memory, _ := machineMemory()
	return MemoryLimit() < memory
}

//j2go:native jdk/internal/platform/CgroupMetrics.getTotalMemorySize0()J
func totalMemorySize(*rt.Thread) int64 {
	memory, _ := machineMemory()
	return int64(memory)
}

//j2go:native jdk/internal/platform/CgroupMetrics.getTotalSwapSize0()J
func totalSwapSize(*rt.Thread) int64 {
	_, swap := machineMemory()
	return int64(swap)
}
