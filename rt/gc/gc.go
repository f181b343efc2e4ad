// Package gc gives Go's collector the behaviour that Java programs expect of a JVM's:
// a heap that grows with its load up to -Xmx, a catchable OutOfMemoryError, soft, weak and
// phantom references, and finalisation.
package gc

import (
	"runtime"
	"sync"
	"time"

	"j2go/rt"
	"j2go/rt/heap"
)

// Config is what the collector needs from the rest of the runtime.
type Config struct {
	MaxHeap     uint64  // -Xmx, or zero for HotSpot's default
	InitialHeap uint64  // -Xms: the heap is not collected while it is smaller than this
	MaxDirect   *uint64 // -XX:MaxDirectMemorySize, or nil for the heap's limit

	// BeforeCollect drops the references that a thread's frames hold but will not use again.
	BeforeCollect func(*rt.Thread)
	// RequestPoll makes the running threads call [Poll] soon.
	RequestPoll func()
}

var config Config

// Start sets the heap's policy. It must be called once, before any Java code runs.
func Start(c Config) {
	config = c
	prefaultStartUp()
	heap.Reserve = reserve
	cycleEnded = make(chan struct{}, 1)
	startPacing()
}

// Settle starts what a very short program is better off without. It must be called once, soon after Start.
func Settle() {
	watchNextCycle()
	settlePacing()
	afterCycle() // in case one has run already
}

// maxHeap returns the heap's limit. Finding the default takes several system calls, which start-up goes without.
var maxHeap = sync.OnceValue(func() uint64 {
	if config.MaxHeap != 0 {
		return config.MaxHeap
	}
	return defaultMaxHeap(MemoryLimit())
})

// cycleEnded wakes the Reference Handler thread.
var cycleEnded chan struct{}

// watchNextCycle arranges for afterCycle to run after every cycle of Go's collector.
func watchNextCycle() {
	runtime.AddCleanup(new(*byte), func(struct{}) {
		watchNextCycle()
		afterCycle()
	}, struct{}{})
}

func afterCycle() {
	// A cycle that was asked for is judged by the thread that asked.
	if live, automatic := pace(); automatic && live > limit() {
		reportExhaustion()
	}
	wakeHandler()
}

func wakeHandler() {
	select {
	case cycleEnded <- struct{}{}:
	default:
	}
}

// collecting is held while a collection that was asked for runs, and while references are examined.
// Reading a weak pointer during a cycle would keep its referent alive through that cycle.
var collecting sync.Mutex

// collect runs a whole cycle, hands the references that it cleared to the Reference Handler,
// and returns the bytes that are still in use.
func collect(t *rt.Thread, clearSoft bool) uint64 {
	if config.BeforeCollect != nil {
		config.BeforeCollect(t)
	}
	collecting.Lock()
	defer collecting.Unlock()
	adoptWatched()
	if clearSoft {
		weakenSoftReferences(t)
		examineMortals(t, true)
	}
	runtime.GC()
	live, _ := pace()
	examineReferences(t)
	wakeHandler()
	return live
}

//j2go:native java/lang/Runtime.gc()V
func runtimeGC(t *rt.Thread, _ *rt.Object) { collect(t, false) }

//j2go:native java/lang/Runtime.maxMemory()J
func maxMemory(*rt.Thread, *rt.Object) int64 { return int64(maxHeap()) }

//j2go:replace jdk/internal/misc/VM.maxDirectMemory()J the JDK would ask for the heap's limit at every start
func maxDirectMemory(*rt.Thread) int64 {
	if config.MaxDirect != nil {
		return int64(*config.MaxDirect)
	}
	return int64(maxHeap())
}

//j2go:native java/lang/Runtime.totalMemory()J
func totalMemory(*rt.Thread, *rt.Object) int64 { return int64(HeapUsage().Committed) }

//j2go:native java/lang/Runtime.freeMemory()J
func freeMemory(*rt.Thread, *rt.Object) int64 {
	usage := HeapUsage()
	return int64(usage.Committed - usage.Used)
}

// timeSinceCycle lets RMI ask for a collection when there has been none for long.
//
//j2go:native sun/rmi/transport/GC.maxObjectInspectionAge()J
func timeSinceCycle(*rt.Thread) int64 {
	pacer.Lock()
	defer pacer.Unlock()
	return time.Since(pacer.lastTime).Milliseconds()
}
