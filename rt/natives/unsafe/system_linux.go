package unsafe

// This file has what Unsafe asks of the scheduler and the system.

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/thread"
)

//j2go:native jdk/internal/misc/Unsafe.park(ZJ)V
func park(t *rt.Thread, _ *rt.Object, absolute bool, time int64) { thread.Park(t, absolute, time) }

//j2go:native jdk/internal/misc/Unsafe.unpark(Ljava/lang/Object;)V
func unpark(_ *rt.Thread, _, javaThread *rt.Object) {
	if javaThread != nil {
		thread.Unpark(javaThread)
	}
}

//j2go:native jdk/internal/misc/Unsafe.getLoadAverage0([DI)I
func loadAverage(_ *rt.Thread, _, averages *rt.Object, count int32) int32 {
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) != nil {
		return -1
	}
	for i, load := range info.Loads[:count] {
		rt.Elements[float64](averages)[i] = float64(load) / (1 << unix.SI_LOAD_SHIFT)
	}
	return count
}
