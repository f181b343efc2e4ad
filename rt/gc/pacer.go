package gc

// This file decides how far the heap may grow before the next collection.
//
// Go's collector has no generations: each cycle scans every live object that holds references.
// The headroom above the live heap is a multiple of that cost, and the multiple sets the price of
// allocating a byte. A short job should stay small and a long one should run fast, so the multiple
// starts low and rises with the scanning done so far. No clock is read: a program paces alike on
// a busy machine and an idle one.

import (
	"cmp"
	"math"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// cycleOverhead is the fixed cost of a cycle, as the bytes that could be scanned in that time.
	cycleOverhead = 12 << 20

	// The multiple goes from youngFactor to matureFactor while cycles cost matureWork in all.
	youngFactor  = 1.0
	matureFactor = 4.0
	matureWork   = 2 << 30

	// Towards a cost of hugeCost the multiple falls back to one, so that the headroom of a large
	// heap grows only as its square root.
	hugeCost = 2 << 30

	// goMinHeap is the least heap that Go scales by the percentage.
	goMinHeap = 4 << 20
)

var pacer struct {
	sync.Mutex
	started, lastTime time.Time
	last              cycleStats
	work              uint64 // the cost of the automatic cycles so far
	goal, peak        uint64
	releasedAt        uint64 // the goal when releaseExecutable was last called
	hugePages         bool
}

// lastLive is the size of the live heap at the latest cycle.
var lastLive atomic.Uint64

func startPacing() {
	pacer.started = time.Now()
	pacer.lastTime = pacer.started
	setGoal(cycleStats{})
}

// settlePacing backs the rest of the heap with huge pages.
func settlePacing() {
	pacer.Lock()
	defer pacer.Unlock()
	pacer.hugePages = true
	prepareHeap(pacer.goal)
}

// pace sets the next cycle's goal, if the latest cycle is news. It returns the size of the live
// heap, and whether the collector has run of its own accord since the last call.
func pace() (live uint64, automatic bool) {
	pacer.Lock()
	defer pacer.Unlock()
	stats := readCycleStats()
	automatic = stats.cycles-stats.forced != pacer.last.cycles-pacer.last.forced
	if automatic {
		pacer.peak = max(pacer.peak, pacer.goal)
		pacer.work += stats.cost()
	}
	if stats.cycles != pacer.last.cycles {
		setGoal(stats)
		if pacer.goal > pacer.releasedAt+pacer.releasedAt/16 { // only a growing heap makes a new peak
			pacer.releasedAt = pacer.goal
			releaseExecutable()
		}
		pacer.last, pacer.lastTime = stats, time.Now()
		lastLive.Store(stats.live)
		reserved.Store(0)
	}
	return stats.live, automatic
}

// cost returns the work of a cycle, in bytes scanned.
func (s cycleStats) cost() uint64 { return cycleOverhead + s.roots + min(s.scannable, s.live) }

// headroom returns the room to leave after a cycle, when cycles have cost work in all.
// Arrays of primitives cost nothing to scan, but a heap full of them is likely to allocate more.
func headroom(stats cycleStats, work uint64) uint64 {
	factor := youngFactor + (matureFactor-youngFactor)*min(float64(work)/matureWork, 1)
	factor = min(factor, max(math.Sqrt(hugeCost/float64(stats.cost())), 1))
	return max(uint64(factor*float64(stats.cost())), stats.live/2)
}

// withinLimits adjusts a headroom for -Xms and -Xmx. A full heap keeps a little,
// or the collector would run without pause before the exhaustion is reported.
func withinLimits(headroom, live, initialHeap, maxHeap uint64) uint64 {
	goal := min(max(live+headroom, initialHeap), maxHeap)
	return max(goal, live+min(headroom, maxHeap/16)) - live
}

func setGoal(stats cycleStats) {
	limit := cmp.Or(config.MaxHeap, math.MaxUint64)
	if stats.cycles > 0 || config.InitialHeap > 0 { // no machine is too small for the usual first heap
		limit = maxHeap()
	}
	limited := withinLimits(headroom(stats, pacer.work), stats.live, config.InitialHeap, limit)
	pacer.goal = stats.live + limited
	if pacer.hugePages {
		prepareHeap(pacer.goal + 2*stats.roots) // stacks come from the heap too, and are about half used
	}
	percent := limited * 100 / max(stats.live+stats.roots, goMinHeap)
	debug.SetGCPercent(int(min(max(percent, 1), math.MaxInt32)))
}
