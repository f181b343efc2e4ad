package random_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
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

// interpretedMethod matches a generated method in the output of -Xstats.
var interpretedMethod = regexp.MustCompile(`Random\d+\.m\d+`)

func TestInterpreted(t *testing.T) {
	stats := compareWithHotSpot(t, func(p rig.Program, jdk *classpath.JDK) (rig.Command, error) { return p.Interpreted(jdk) })
	if !interpretedMethod.Match(stats) {
		t.Errorf("-Xstats names no generated method:\n%s", stats)
	}
}

func TestCompiled(t *testing.T) {
	stats := compareWithHotSpot(t, func(p rig.Program, jdk *classpath.JDK) (rig.Command, error) {
		return p.Compiled(jdk, settings.Target, filepath.Join(t.TempDir(), "random"))
	})
	if interpretedMethod.Match(stats) {
		t.Errorf("generated methods were not compiled:\n%s", stats)
	}
}

// compareWithHotSpot returns what -Xstats reported.
func compareWithHotSpot(t *testing.T, prepare func(rig.Program, *classpath.JDK) (rig.Command, error)) (stats []byte) {
	jdk := settings.JDK(t)
	program, args := generate(t, jdk)
	want := lines(run(t, program.HotSpot(jdk).With(args...)))
	command, err := prepare(program, jdk)
	if err != nil {
		t.Fatal(err)
	}
	command.Options = append(command.Options, "-Xstats")
	result := run(t, command.With(args...))
	got := lines(result)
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
	return result.Stderr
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

func run(t *testing.T, command rig.Command) rig.Result {
	result, err := command.Run(t.TempDir())
	if err != nil || result.ExitCode != 0 {
		t.Fatalf("%s: exit code %d, error %v\n%s", command.Words[0], result.ExitCode, err, result.Stderr)
	}
	return result
}

func lines(result rig.Result) []string {
	return strings.Split(strings.TrimSpace(string(result.Stdout)), "\n")
}
