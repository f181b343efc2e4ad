package boot

// This file writes the profiles and statistics that options ask for.

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"
	"sync"

	"j2go/rt"
	"j2go/rt/interp"
)

// heapProfileRate is the mean number of bytes between sampled allocations.
const heapProfileRate = 64 << 10

type reports struct {
	cpu, heap *os.File
	samples   bytes.Buffer // the CPU profile, as Go writes it
	stats     bool
	once      sync.Once
}

func startReports(opts *options) *reports {
	r := &reports{cpu: createProfile(opts.cpuProfile), heap: createProfile(opts.heapProfile), stats: opts.stats}
	runtime.MemProfileRate = 0 // linking runtime/pprof turns sampling on
	if r.heap != nil {
		runtime.MemProfileRate = heapProfileRate
	}
	if r.cpu != nil {
		if err := pprof.StartCPUProfile(&r.samples); err != nil {
			fail("j2go: cannot start the CPU profile: %v", err)
		}
	}
	if r.stats {
		interp.EnableStats()
	}
	return r
}

// createProfile opens a profile's file before the program runs, so that a bad path wastes no run.
func createProfile(path string) *os.File {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err != nil {
		fail("j2go: %s: cannot write the profile: %v", optionsVariable, err)
	}
	return file
}

// finish is called by each thread that halts the process.
func (r *reports) finish(*rt.Thread) {
	r.once.Do(func() {
		if err := r.write(); err != nil {
			fmt.Fprintln(os.Stderr, "j2go: cannot write a report:", err)
		}
	})
}

func (r *reports) write() (err error) {
	if r.cpu != nil {
		pprof.StopCPUProfile()
		err = errors.Join(writeWithJavaNames(r.cpu, &r.samples), r.cpu.Close())
	}
	if r.heap != nil {
		runtime.GC() // the profile is as of the last collection
		var profile bytes.Buffer
		err = errors.Join(err, pprof.WriteHeapProfile(&profile), writeWithJavaNames(r.heap, &profile), r.heap.Close())
	}
	if r.stats {
		err = errors.Join(err, interp.WriteStats(os.Stderr))
	}
	return err
}
