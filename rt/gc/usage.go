package gc

// This file reads the Go runtime's statistics.

import (
	"runtime/metrics"
	"time"
)

// Usage describes the heap in the terms of java.lang.management.MemoryUsage.
// Used ≤ Committed ≤ Max.
type Usage struct {
	Initial   uint64
	Used      uint64 // by objects, dead ones that are not yet freed included
	Live      uint64 // by objects, at the end of the latest cycle
	Peak      uint64 // the most that has been used, to within the error of Go's pacing
	Committed uint64 // the size at which the next collection is due
	Max       uint64
}

// HeapUsage returns the heap's present state.
func HeapUsage() Usage {
	samples := read("/memory/classes/heap/objects:bytes", "/gc/heap/goal:bytes")
	used := min(samples[0].Value.Uint64(), maxHeap())
	pacer.Lock()
	defer pacer.Unlock()
	pacer.peak = max(pacer.peak, used)
	return Usage{
		Initial:   min(max(config.InitialHeap, headroom(cycleStats{}, 0)), maxHeap()),
		Used:      used,
		Live:      min(lastLive.Load(), maxHeap()),
		Peak:      min(pacer.peak, maxHeap()),
		Committed: min(max(samples[1].Value.Uint64(), used), maxHeap()),
		Max:       maxHeap(),
	}
}

// ResetPeak forgets the heap's peak.
func ResetPeak() {
	pacer.Lock()
	defer pacer.Unlock()
	pacer.peak = 0
}

// Overhead returns the bytes that Go's runtime has mapped beside the heap: stacks, and its own tables.
func Overhead() uint64 {
	samples := read("/memory/classes/total:bytes", "/memory/classes/heap/objects:bytes", "/memory/classes/heap/unused:bytes",
		"/memory/classes/heap/free:bytes", "/memory/classes/heap/released:bytes")
	bytes := samples[0].Value.Uint64()
	for _, heap := range samples[1:] {
		bytes -= heap.Value.Uint64()
	}
	return bytes
}

// Started returns the time at which the runtime started.
func Started() time.Time { return pacer.started }

// cycleStats is the collector's state at the end of its latest cycle.
type cycleStats struct {
	cycles    uint64 // completed since the program started
	forced    uint64 // those of them that were asked for
	live      uint64 // bytes found reachable
	scannable uint64 // bytes of objects that hold references, some allocated since included
	roots     uint64 // bytes of stacks and variables, which Go counts with the live heap
}

func readCycleStats() cycleStats {
	samples := read("/gc/cycles/total:gc-cycles", "/gc/cycles/forced:gc-cycles", "/gc/heap/live:bytes",
		"/gc/scan/heap:bytes", "/gc/scan/stack:bytes", "/gc/scan/globals:bytes")
	value := func(i int) uint64 { return samples[i].Value.Uint64() }
	return cycleStats{cycles: value(0), forced: value(1), live: value(2), scannable: value(3), roots: value(4) + value(5)}
}

// Collections returns the number of cycles so far, and the processor time that they took.
func Collections() (count uint64, work time.Duration) {
	samples := read("/gc/cycles/total:gc-cycles", "/cpu/classes/gc/total:cpu-seconds")
	return samples[0].Value.Uint64(), time.Duration(samples[1].Value.Float64() * float64(time.Second))
}

func read(names ...string) []metrics.Sample {
	samples := make([]metrics.Sample, len(names))
	for i, name := range names {
		samples[i].Name = name
	}
	metrics.Read(samples)
	return samples
}
