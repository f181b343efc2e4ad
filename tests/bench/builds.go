package main

// This file times j2go build, in seconds and in runs of javac on an empty class.

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"j2go/tests/rig"
)

var buildColumns = []column{{heading: "seconds"}, {heading: "runs of javac"}, {heading: "largest process MB"}, {heading: "binary MB"}}

// A programMaker returns a program to build, doing first whatever is not to be timed.
type programMaker func() (rig.Program, error)

// buildCase times one build, with extra environment variables and flags.
func (b *bench) buildCase(find programMaker, env []string, flags ...string) func() (row, error) {
	return func() (row, error) {
		program, err := find()
		unit, javacErr := b.javacMS()
		if err := errors.Join(javacErr, err); err != nil {
			return nil, err
		}
		output := filepath.Join(b.scratch, "binary")
		command, err := program.BuildCommand(b.jdk, "", output)
		// An output that is up to date would not be built again.
		if err := errors.Join(err, os.RemoveAll(output)); err != nil {
			return nil, err
		}
		command.Env = env
		result, c, err := b.withPeak(b.inScratch, command.With(flags...))
		if err != nil || result.ExitCode != 0 {
			return nil, errors.Join(err, fmt.Errorf("j2go build: %s", result.Stderr))
		}
		binary, err := os.Stat(output)
		if err != nil {
			return nil, err
		}
		return row{c.ms / 1000, c.ms / unit, c.mb, float64(binary.Size()) / (1 << 20)}, nil
	}
}

func (b *bench) programOf(app *rig.App) programMaker {
	return func() (rig.Program, error) {
		job, err := app.Prepare(b.jdk)
		if err != nil {
			return rig.Program{}, err
		}
		return job.Program, nil
	}
}

// emptyCache returns the environment for a cache of j2go's and of Go's that no other name shares.
func (b *bench) emptyCache(name string) []string {
	dir := filepath.Join(b.scratch, "cache-"+name)
	return []string{"J2GO_CACHE=" + filepath.Join(dir, "j2go"), "GOCACHE=" + filepath.Join(dir, "go-build")}
}

func (b *bench) buildSuite(app *rig.App) suite {
	// The cases share a cache, which the first fills; their names keep them in order.
	hello, native, cross := b.programOf(app), b.emptyCache("native"), b.emptyCache("cross")
	return suite{name: "build", title: "Builds of hello world, from an empty cache on", columns: buildColumns,
		cases: map[string]func() (row, error){
			"1 empty cache":        b.buildCase(hello, native),
			"2 again":              b.buildCase(hello, native),
			"3 another program":    b.buildCase(b.anotherProgram, native),
			"4 closed world":       b.buildCase(hello, native, "--closed-world"),
			"5 arm64, empty cache": b.buildCase(hello, cross, "--target", "linux/arm64"),
			"6 arm64, again":       b.buildCase(hello, cross, "--target", "linux/arm64"),
			"7 arm, beside arm64":  b.buildCase(hello, cross, "--target", "linux/arm"),
			"8 arm, again":         b.buildCase(hello, cross, "--target", "linux/arm"),
		}}
}

func (b *bench) anotherProgram() (rig.Program, error) {
	return rig.CompileSource(b.jdk, "tests/bench/AstEval.java")
}

// timeJavac returns the milliseconds that javac takes for an empty class.
func (b *bench) timeJavac() (float64, error) {
	if err := os.WriteFile(filepath.Join(b.scratch, "Empty.java"), []byte("class Empty {}\n"), 0o666); err != nil {
		return 0, err
	}
	costs, err := b.compare(b.inScratch, b.runs, rig.Command{Words: []string{filepath.Join(b.jdk.Home, "bin", "javac"), "Empty.java"}})
	if err != nil {
		return 0, err
	}
	return costs[0].ms, nil
}
