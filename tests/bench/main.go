// Bench prints j2go's times and peak memory beside HotSpot's, measured in the same run, as Markdown tables.
// It checks every result against HotSpot's. It needs GNU time, Maven for the applications and wrk for the servers.
//
// Usage:
//
//	go run ./tests/bench [flags] [SUITE[/NAME]]...
//
// The suites are hello, apps, servers, long, interpreter, build, scale, and each folder beside this file.
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"j2go/jvm/classpath"
	"j2go/tests/rig"
)

// A bench is one run of the benchmarks.
type bench struct {
	jdk       *classpath.JDK // j2go's, and the plain HotSpot that it is compared with
	newest    *classpath.JDK // one with an AOT cache, or nil
	scratch   string
	runs      int
	loadTime  time.Duration
	selectors []string
	failures  []error
	javacMS   func() (float64, error) // the unit of build times
}

// aotRelease is the first release that trains an AOT cache in one step.
const aotRelease = 25

func main() {
	b := &bench{}
	b.javacMS = sync.OnceValues(b.timeJavac)
	jdkName := flag.String("jdk", "", "the JDK to build with and compare with: a folder, or a release such as 25")
	flag.IntVar(&b.runs, "runs", 5, "the timed runs of each application, of which the median is reported")
	flag.DurationVar(&b.loadTime, "load", 15*time.Second, "how long each server is warmed up, and then measured")
	flag.Parse()
	b.selectors = flag.Args()
	if err := b.run(*jdkName); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(jdkName string) (err error) {
	rig.Timeout = 10*time.Minute + 2*b.loadTime
	if b.jdk, err = rig.FindJDK(jdkName); err != nil {
		return err
	}
	if b.newest, err = rig.FindJDK(fmt.Sprint(aotRelease)); err != nil {
		fmt.Printf("No JDK %d is installed, so HotSpot runs without an AOT cache.\n", aotRelease)
	}
	if b.scratch, err = os.MkdirTemp("", "j2go-bench-"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }()
	suites, err := b.suites()
	if err != nil {
		return err
	}
	for _, selector := range b.selectors {
		if name, _, _ := strings.Cut(selector, "/"); !slices.ContainsFunc(suites, func(s suite) bool { return s.name == name }) {
			return fmt.Errorf("there is no suite %q; go doc ./tests/bench lists them", name)
		}
	}
	for _, s := range suites {
		b.runSuite(s)
	}
	return errors.Join(b.failures...)
}

// A suite is one table, with a row for each of its cases.
type suite struct {
	name, title string
	columns     []column
	cases       map[string]func() (row, error)
}

func (b *bench) selects(suite, name string) bool {
	return len(b.selectors) == 0 || slices.Contains(b.selectors, suite) || slices.Contains(b.selectors, suite+"/"+name)
}

func (b *bench) runSuite(s suite) {
	t := table{title: s.title, columns: s.columns}
	for _, name := range slices.Sorted(maps.Keys(s.cases)) {
		if !b.selects(s.name, name) {
			continue
		}
		values, err := s.cases[name]()
		if err != nil {
			b.failures = append(b.failures, fmt.Errorf("%s/%s: %w", s.name, name, err))
		}
		t.add(os.Stdout, name, values)
	}
	t.finish(os.Stdout)
}
