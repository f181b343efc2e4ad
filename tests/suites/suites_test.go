//go:build apps

// Package suites_test runs other projects' JUnit suites, and checks that what passes on HotSpot passes with j2go.
// It needs Maven, so it is built only with -tags apps.
package suites_test

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"j2go/jvm/classpath"
	"j2go/tests/rig"
)

const (
	runnerName   = "runner"
	leastPassing = 0.995
	mostReported = 60
)

var (
	settings = rig.Flags()
	only     = flag.String("only", "", "run only the test classes whose whole names match this Java `regexp`")
)

func TestMain(m *testing.M) {
	rig.Timeout = 30 * time.Minute // unless -limit says otherwise
	m.Run()
}

func TestCompiled(t *testing.T) {
	checkSuites(t, func(t *testing.T, program rig.Program, jdk *classpath.JDK) (rig.Command, error) {
		return program.Compiled(jdk, settings.Target, filepath.Join(t.TempDir(), "suite"))
	})
}

func TestInterpreted(t *testing.T) {
	checkSuites(t, func(_ *testing.T, program rig.Program, jdk *classpath.JDK) (rig.Command, error) {
		return program.Interpreted(jdk)
	})
}

func checkSuites(t *testing.T, start func(*testing.T, rig.Program, *classpath.JDK) (rig.Command, error)) {
	jdk := settings.JDK(t)
	apps, err := rig.FindApps("tests/suites")
	must(t, err)
	at := slices.IndexFunc(apps, func(app *rig.App) bool { return app.Name == runnerName })
	runner, err := apps[at].Prepare(jdk)
	must(t, err)
	known := readKnownFailures(t)

	for _, app := range slices.Delete(apps, at, at+1) {
		t.Run(app.Name, func(t *testing.T) {
			job, err := app.Prepare(jdk)
			must(t, err)
			// The runner comes first, so that its JUnit hides any that a suite depends on.
			job.Program.ClassPath = slices.Concat(runner.Program.ClassPath, job.Program.ClassPath)
			expected, err := job.Expected()
			must(t, err)
			command, err := start(t, job.Program, jdk)
			must(t, err)
			if *only != "" {
				command.Options = append(command.Options, "-Donly="+*only)
			}
			got, err := job.Run(command)
			must(t, err)
			if got.ExitCode != 0 {
				t.Errorf("exit code %d, stderr:\n%.4000s", got.ExitCode, got.Stderr)
			}
			t.Logf("%.1f s, and %.1f s on HotSpot", got.Elapsed.Seconds(), expected.Elapsed.Seconds())
			compare(t, parseReport(expected.Stdout), parseReport(got.Stdout), known)
		})
	}
}

// A report maps the identifier of each test that ran to its failure, or to "" if it passed.
type report map[string]string

func parseReport(output []byte) report {
	results := report{}
	for line := range strings.Lines(string(output)) {
		if fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t"); len(fields) == 3 {
			results[fields[1]] = fields[2]
		}
	}
	return results
}

func compare(t *testing.T, hotSpot, got report, known []*regexp.Regexp) {
	var total, passed, unexplained int
	for _, id := range slices.Sorted(maps.Keys(hotSpot)) {
		failure, ran := got[id]
		if hotSpot[id] != "" || !ran && *only != "" {
			continue
		}
		total++
		switch {
		case ran && failure == "":
			passed++
		case slices.ContainsFunc(known, func(pattern *regexp.Regexp) bool { return pattern.MatchString(id) }):
		default:
			if unexplained++; unexplained <= mostReported {
				t.Errorf("%s\n%s", id, got.whyNot(id))
			}
		}
	}
	t.Logf("%d of the %d tests that pass on HotSpot pass; %d failures are not explained", passed, total, unexplained)
	if total == 0 || float64(passed) < leastPassing*float64(total) {
		t.Errorf("fewer than %.1f%% pass", 100*leastPassing)
	}
}

// whyNot returns the failure of a test, or that of the container that kept it from running.
func (r report) whyNot(id string) string {
	for ; id != ""; id = id[:max(strings.LastIndex(id, "/["), 0)] {
		if r[id] != "" {
			return r[id]
		}
	}
	return "did not run"
}

// readKnownFailures returns the patterns of known-failures.txt, each of which must follow a comment.
func readKnownFailures(t *testing.T) []*regexp.Regexp {
	text, err := os.ReadFile("known-failures.txt")
	must(t, err)
	var patterns []*regexp.Regexp
	explained := false
	for line := range strings.Lines(string(text)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
			explained = line != ""
		case !explained:
			t.Fatalf("known-failures.txt gives no reason for %s", line)
		default:
			pattern, err := regexp.Compile(line)
			must(t, err)
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
