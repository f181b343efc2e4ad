package random_test

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"j2go/jvm/classpath"
	"j2go/tests/random"
	"j2go/tests/rig"
)

var (
	settings  = rig.Flags()
	firstSeed = flag.Uint64("seed", 1, "the seed of the first class")
	methods   = flag.Int("methods", 500, "how many methods to generate")
	keep      = flag.String("keep", "", "a folder in which to leave the classes")
)

func TestInterpreted(t *testing.T) {
	compareWithHotSpot(t, func(p rig.Program, jdk *classpath.JDK) (rig.Command, error) { return p.Interpreted(jdk) })
}

func TestCompiled(t *testing.T) {
	compareWithHotSpot(t, func(p rig.Program, jdk *classpath.JDK) (rig.Command, error) {
		return p.Compiled(jdk, settings.Target, filepath.Join(t.TempDir(), "random"))
	})
}

func compareWithHotSpot(t *testing.T, prepare func(rig.Program, *classpath.JDK) (rig.Command, error)) {
	jdk := settings.JDK(t)
	program, args := generate(t, jdk)
	want := lines(t, program.HotSpot(jdk).With(args...))
	command, err := prepare(program, jdk)
	if err != nil {
		t.Fatal(err)
	}
	got := lines(t, command.With(args...))
	if len(want) < *methods || len(got) != len(want) {
		t.Fatalf("%d methods gave %d lines on HotSpot and %d on j2go", *methods, len(want), len(got))
	}
	const shown = 10
	differences := 0
	for i := range want {
		if got[i] != want[i] {
			if differences++; differences <= shown {
				t.Errorf("results differ; Random<n> comes from -seed <n>\nHotSpot: %s\nj2go:    %s", want[i], got[i])
			}
		}
	}
	t.Logf("%d of %d methods differ", differences, len(want))
}

// generate writes the classes, and returns the program that calls them, with its arguments.
func generate(t *testing.T, jdk *classpath.JDK) (rig.Program, []string) {
	program, err := rig.CompileSource(jdk, random.Driver)
	if err != nil {
		t.Fatal(err)
	}
	dir := *keep
	if dir == "" {
		dir = t.TempDir()
	}
	args := []string{strconv.Itoa(random.MethodsPerClass)}
	for seed, left := *firstSeed, *methods; left > 0; seed, left = seed+1, left-random.MethodsPerClass {
		class, err := random.Class(seed)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, random.ClassName(seed)+".class"), []byte(class), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
		args = append(args, random.ClassName(seed))
	}
	program.ClassPath = append(program.ClassPath, dir)
	return program, args
}

func lines(t *testing.T, command rig.Command) []string {
	result, err := command.Run(t.TempDir())
	if err != nil || result.ExitCode != 0 {
		t.Fatalf("%s: exit code %d, error %v\n%s", command.Words[0], result.ExitCode, err, result.Stderr)
	}
	return strings.Split(strings.TrimSpace(string(result.Stdout)), "\n")
}
