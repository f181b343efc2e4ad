package main

// This file times commands and finds their peak memory.

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"j2go/tests/rig"
)

// A cost is what one way of running a program takes.
type cost struct{ ms, mb float64 }

var unmeasured = cost{math.NaN(), math.NaN()}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// A runner runs a command to its end.
type runner func(rig.Command) (rig.Result, error)

func (b *bench) inScratch(c rig.Command) (rig.Result, error) { return c.Run(b.scratch) }

// withPeak runs a command under GNU time. The figure that Go's wait returns will not do:
// a child started by vfork inherits the peak of its parent.
func (b *bench) withPeak(run runner, command rig.Command) (rig.Result, cost, error) {
	file := filepath.Join(b.scratch, "peak")
	command.Words = append([]string{"time", "--quiet", "--format=%M", "--output=" + file}, command.Words...)
	result, err := run(command)
	if err != nil {
		return result, unmeasured, err
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return result, unmeasured, err
	}
	kilobytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	return result, cost{milliseconds(result.Elapsed), kilobytes / 1024}, err
}

// compare measures commands: HotSpot's, then j2go's, which must give the same result, then any
// on another JDK, which must end the same way. One run of each finds its memory, and its time if
// repeats is zero. The repeats take turns, so that a busy moment of the machine falls on all alike.
func (b *bench) compare(run runner, repeats int, commands ...rig.Command) ([]cost, error) {
	costs := make([]cost, len(commands))
	var expected rig.Result
	for i, command := range commands {
		result, c, err := b.withPeak(run, command)
		if i == 0 {
			expected = result
		}
		if i > 1 {
			result.Stdout, result.Effects = expected.Stdout, expected.Effects
		}
		if err == nil {
			err = rig.Compare(expected, result)
		}
		if err != nil {
			return nil, err
		}
		costs[i] = c
	}
	times := make([][]float64, len(commands))
	for range repeats {
		for i, command := range commands {
			result, err := run(command)
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], milliseconds(result.Elapsed))
			costs[i].ms = median(times[i])
		}
	}
	return costs, nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
