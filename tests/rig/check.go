package rig

// This file has the flags and checks that the test packages share.

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"j2go/jvm/classpath"
)

// Settings say where tests run.
type Settings struct {
	jdk     string
	Target  string
	options string
}

// Flags registers -jdk, -target, -options and -limit.
func Flags() *Settings {
	s := &Settings{}
	flag.StringVar(&s.jdk, "jdk", "", "the JDK to test on: a folder, or a release such as 25")
	flag.StringVar(&s.Target, "target", "", "the target to compile for, such as linux/arm64; it runs under qemu-user")
	flag.StringVar(&s.options, "options", "", "more words for J2GO_OPTS, such as -Xstats; stderr is then logged")
	flag.DurationVar(&Timeout, "limit", Timeout, "the time that each program may run")
	return s
}

// JDK returns the JDK to test on.
func (s *Settings) JDK(t *testing.T) *classpath.JDK {
	t.Helper()
	jdk, err := FindJDK(s.jdk)
	must(t, err)
	return jdk
}

// Check fails the test unless run does with j2go's command what was expected from HotSpot.
func (s *Settings) Check(t *testing.T, expected Result, command Command, run func(Command) (Result, error)) {
	t.Helper()
	command.Options = append(strings.Fields(s.options), command.Options...)
	got, err := run(command)
	if err == nil {
		err = Compare(expected, got)
	}
	if err != nil {
		t.Errorf("\n%v\nto repeat: J2GO_OPTS=%q %s", err, strings.Join(command.Options, " "), strings.Join(command.Words, " "))
	} else if s.options != "" {
		t.Logf("stderr:\n%s", got.Stderr)
	}
}

// CheckApps compares each application under a folder of the source tree with HotSpot, compiled or interpreted.
func (s *Settings) CheckApps(t *testing.T, parent string, compiled bool) {
	jdk := s.JDK(t)
	apps, err := FindApps(parent)
	if err != nil || len(apps) == 0 {
		t.Fatalf("no applications in %s: %v", parent, err)
	}
	for _, app := range apps {
		t.Run(app.Name, func(t *testing.T) {
			if jdk.Release < app.Release {
				t.Skipf("needs JDK %d", app.Release)
			}
			job, err := app.Prepare(jdk)
			must(t, err)
			expected, err := job.Expected()
			must(t, err)
			command, err := job.Program.Interpreted(jdk)
			if compiled {
				command, err = job.Program.Compiled(jdk, s.Target, filepath.Join(t.TempDir(), app.Name))
			}
			must(t, err)
			s.Check(t, expected, command, job.Run)
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
