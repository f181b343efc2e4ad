// Package conformance_test checks that each Java file in the folders beside it
// gives HotSpot's standard output and exit code, compiled and interpreted.
package conformance_test

import (
	"path/filepath"
	"sync"
	"testing"

	"j2go/jvm/classpath"
	"j2go/tests/rig"
)

const programs = "tests/conformance/*/*.java"

var settings = rig.Flags()

// A launcher gives the command that runs one program on j2go.
type launcher func(rig.Program) (rig.Command, error)

func TestInterpreted(t *testing.T) {
	if settings.Target != "" {
		t.Skip("j2go run has no target")
	}
	jdk := settings.JDK(t)
	check(t, jdk, []string{programs}, func([]rig.Source) (launcher, error) {
		return func(p rig.Program) (rig.Command, error) { return p.Interpreted(jdk) }, nil
	})
}

// TestCompiled also checks the benchmarks, at their small size.
// It builds all the selected programs into one binary, and names the main class at run time.
func TestCompiled(t *testing.T) {
	jdk, dir := settings.JDK(t), t.TempDir()
	check(t, jdk, []string{programs, "tests/bench/*.java", "tests/bench/*/*.java"}, func(sources []rig.Source) (launcher, error) {
		var classes []string
		for _, source := range sources {
			classes = append(classes, source.Program(jdk).ClassPath...)
		}
		jar := filepath.Join(dir, "programs.jar")
		if err := rig.WriteJar(jar, classes...); err != nil {
			return nil, err
		}
		all := rig.Program{ClassPath: []string{jar}, Main: sources[0].Name}
		binary, err := all.Compiled(jdk, settings.Target, filepath.Join(dir, "programs"))
		return func(p rig.Program) (rig.Command, error) {
			return rig.Command{Words: binary.Words, Options: append(p.Options, "--main="+p.Main)}, nil
		}, err
	})
}

// check runs a subtest for each file that matches a pattern. prepare is called once, with the files that -run selects.
func check(t *testing.T, jdk *classpath.JDK, patterns []string, prepare func([]rig.Source) (launcher, error)) {
	var selected []rig.Source
	prepared := sync.OnceValue(func() launcher {
		var launch launcher
		err := rig.CompileSources(jdk, selected)
		if err == nil {
			launch, err = prepare(selected)
		}
		if err != nil {
			t.Error(err)
			return nil
		}
		return launch
	})
	for _, pattern := range patterns {
		sources, err := rig.FindSources(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, source := range sources {
			t.Run(source.Group+"/"+source.Name, func(t *testing.T) {
				if !source.RunsOn(jdk) {
					t.Skipf("not for JDK %d", jdk.Release)
				}
				if obstacle := source.Obstacle(settings.Target); obstacle != "" {
					t.Skip(obstacle)
				}
				selected = append(selected, source)
				t.Parallel() // returns once every subtest has come this far
				launch := prepared()
				if launch == nil {
					t.Skip("the build failed")
				}
				checkProgram(t, jdk, source, launch)
			})
		}
	}
}

func checkProgram(t *testing.T, jdk *classpath.JDK, source rig.Source, launch launcher) {
	expected, err := source.Expected(jdk)
	if err != nil {
		t.Fatal(err)
	}
	command, err := launch(source.Program(jdk))
	if err != nil {
		t.Fatal(err)
	}
	settings.Check(t, expected, command, func(c rig.Command) (rig.Result, error) { return c.Run(t.TempDir()) })
}
