package main

// This file times j2go build, in seconds and in runs of javac on an empty class.

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"j2go/tests/rig"
)

func (b *bench) buildSuite(hello *rig.App) suite {
	javac := sync.OnceValues(b.timeJavac)
	// The cases share one cache, which the first fills; their names keep them in order.
	cache := filepath.Join(b.scratch, "cache")
	timeBuild := func(find func() (rig.Program, error), flags ...string) func() (row, error) {
		return func() (row, error) {
			unit, javacErr := javac()
			program, err := find()
			if err := errors.Join(javacErr, err); err != nil {
				return nil, err
			}
			output := filepath.Join(b.scratch, "binary")
			command, err := program.BuildCommand(b.jdk, "", output)
			if err != nil {
				return nil, err
			}
			// An output that is up to date would not be built again.
			if err := os.RemoveAll(output); err != nil {
				return nil, err
			}
			command.Env = []string{"XDG_CACHE_HOME=" + cache, "GOCACHE=" + filepath.Join(cache, "go-build")}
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
	helloProgram := func() (rig.Program, error) {
		job, err := hello.Prepare(b.jdk)
		if err != nil {
			return rig.Program{}, err
		}
		return job.Program, nil
	}
	return suite{name: "build", title: "Builds of hello world, from an empty cache on",
		columns: []column{{heading: "seconds"}, {heading: "runs of javac"}, {heading: "largest process MB"}, {heading: "binary MB"}},
		cases: map[string]func() (row, error){
			"1 empty cache":     timeBuild(helloProgram),
			"2 again":           timeBuild(helloProgram),
			"3 another program": timeBuild(b.anotherProgram),
			"4 closed world":    timeBuild(helloProgram, "--closed-world"),
		}}
}

func (b *bench) anotherProgram() (rig.Program, error) {
	sources, err := rig.FindSources("tests/bench/AstEval.java")
	if err != nil {
		return rig.Program{}, err
	}
	return sources[0].Program(b.jdk), rig.CompileSources(b.jdk, sources)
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
