package gc

// This file decides how far the heap may grow before the next collection.
//
// Go's collector is not generational: each cycle marks the whole live heap, so its share of
// the time falls only as the headroom above the live heap grows. A short job should stay
// small and a long one should run fast, so the headroom starts low and is raised while the
// collector takes more than its share, within a bound that widens as the program ages.

import (
	"math"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

const (
	minHeadroom = 32 << 20

	// targetShare is the collector's processor time for each unit of elapsed time.
	targetShare = 0.08

	// The bound on the headroom starts at the size of the live heap, or minHeadroom if that is
	// more, and grows steadily to maxHeadroomFactor times that by the age of maturity.
	maxHeadroomFactor = 5
	maturity          = 4 * time.Second

	// goMinHeap is the least heap that Go scales by the percentage.
	goMinHeap = 4 << 20
)

var pacer struct {
	sync.Mutex
	started, lastTime time.Time
	last              cycleStats
	headroom          uint64
	goal, peak        uint64
	hugePages         bool
}

// lastLive is the size of the live heap at the latest cycle.
var lastLive atomic.Uint64

func startPacing() {
	pacer.started = time.Now()
	pacer.lastTime = pacer.started
	setHeadroom(minHeadroom, cycleStats{})
}

// UseHugePages backs the rest of the heap with huge pages. A very short program is better off without.
func UseHugePages() {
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
	stats, now := readCycleStats(), time.Now()
	automatic = stats.cycles-stats.forced != pacer.last.cycles-pacer.last.forced
	if automatic {
		pacer.peak = max(pacer.peak, pacer.goal)
	}
	if stats.cycles != pacer.last.cycles {
		share := float64(stats.work-pacer.last.work) / float64(max(now.Sub(pacer.lastTime), 1))
		setHeadroom(nextHeadroom(pacer.headroom, stats.live, share, now.Sub(pacer.started)), stats)
		pacer.last, pacer.lastTime = stats, now
		lastLive.Store(stats.live)
		reserved.Store(0)
	}
	return stats.live, automatic
}

// nextHeadroom returns the headroom for a program of some age whose collector took a share of the time.
func nextHeadroom(current, live uint64, share float64, age time.Duration) uint64 {
	wanted := float64(current) * min(max(share/targetShare, 0.8), 2)
	factor := 1 + (maxHeadroomFactor-1)*min(float64(age)/float64(maturity), 1)
	bound := float64(max(live, minHeadroom)) * factor
	return max(uint64(min(wanted, bound)), live/2, minHeadroom)
}

// withinLimits adjusts a headroom for -Xms and -Xmx. A full heap keeps a little,
// or the collector would run without pause before the exhaustion is reported.
func withinLimits(headroom, live, initialHeap, maxHeap uint64) uint64 {
	goal := min(max(live+headroom, initialHeap), maxHeap)
	return max(goal, live+min(headroom, maxHeap/16)) - live
}

func setHeadroom(headroom uint64, stats cycleStats) {
	pacer.headroom = headroom
	limited := withinLimits(headroom, stats.live, config.InitialHeap, config.MaxHeap)
	pacer.goal = stats.live + limited
	if pacer.hugePages {
		prepareHeap(pacer.goal)
	}
	percent := limited * 100 / max(stats.live+stats.roots, goMinHeap)
	debug.SetGCPercent(int(min(max(percent, 1), math.MaxInt32)))
}
