package main

// This file defines the suites that time whole processes.

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"j2go/jvm/classpath"
	"j2go/tests/rig"
)

// helloRepeats is high because a run of hello world is short and its time noisy.
const helloRepeats = 41

func (b *bench) suites() ([]suite, error) {
	samples, err1 := rig.FindApps("samples")
	apps, err2 := rig.FindApps("tests/apps")
	long, err3 := rig.FindSources("tests/bench/*.java")
	grouped, err4 := rig.FindSources("tests/bench/*/*.java")
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return nil, err
	}
	hello := samples[slices.IndexFunc(samples, func(a *rig.App) bool { return a.Name == "hello" })]
	jobs, servers := map[string]*rig.App{}, map[string]*rig.App{}
	for _, app := range apps {
		if app.Untimed || app.Release > b.jdk.Release {
			continue
		} else if app.Server != nil {
			servers[app.Name] = app
		} else {
			jobs[app.Name] = app
		}
	}
	suites := []suite{
		b.appSuite("hello", "Hello world, start to exit", map[string]*rig.App{"hello": hello}, helloRepeats),
		b.appSuite("apps", "Applications, whole process", jobs, b.runs),
		b.serverSuite(servers),
		b.longSuite("long", "Long runs", long),
	}
	groups := map[string][]rig.Source{}
	for _, source := range grouped {
		groups[source.Group] = append(groups[source.Group], source)
	}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		suites = append(suites, b.longSuite(group, "Long runs: "+group, groups[group]))
	}
	return append(suites, b.interpreterSuite(long), b.buildSuite(hello), b.scaleSuite(servers["spring"])), nil
}

// contenders returns an application's commands: HotSpot, j2go and, if a JDK has one, HotSpot with a trained AOT cache.
func (b *bench) contenders(app *rig.App) (*rig.Job, []rig.Command, error) {
	job, err := app.Prepare(b.jdk)
	if err != nil {
		return nil, nil, err
	}
	binary, err := job.Program.Compiled(b.jdk, "", filepath.Join(b.scratch, "binary"))
	commands := []rig.Command{job.Program.HotSpot(b.jdk), binary}
	if err == nil && b.newest != nil {
		cache := filepath.Join(b.scratch, app.Name+".aot")
		_, err = job.Run(job.Program.HotSpot(b.newest, "-XX:AOTCacheOutput="+cache))
		commands = append(commands, job.Program.HotSpot(b.newest, "-XX:AOTCache="+cache, "-Xlog:disable"))
	}
	return job, commands, err
}

func (b *bench) appSuite(name, title string, apps map[string]*rig.App, repeats int) suite {
	plain, aot := fmt.Sprint("JDK ", b.jdk.Release), fmt.Sprint("JDK ", aotRelease, " AOT")
	s := suite{name: name, title: title + ". The ratios are to the quicker HotSpot.", cases: map[string]func() (row, error){}, columns: []column{
		{heading: "j2go ms"}, {heading: plain + " ms"}, {heading: aot + " ms"}, {"speed-up", true},
		{heading: "j2go MB"}, {heading: plain + " MB"}, {heading: aot + " MB"}, {"memory ratio", true},
	}}
	for name, app := range apps {
		s.cases[name] = func() (row, error) {
			job, commands, err := b.contenders(app)
			if err != nil {
				return nil, err
			}
			costs, err := b.compare(job.Run, repeats, commands...)
			if err != nil {
				return nil, err
			}
			costs = append(costs, unmeasured)
			hotSpot, j2go, cached := costs[0], costs[1], costs[2]
			best := hotSpot
			if cached.ms < best.ms {
				best = cached
			}
			return row{j2go.ms, hotSpot.ms, cached.ms, best.ms / j2go.ms, j2go.mb, hotSpot.mb, cached.mb, j2go.mb / best.mb}, nil
		}
	}
	return s
}

// sourceSuite compares two ways to run each of some one-file programs: HotSpot's, then j2go's.
func (b *bench) sourceSuite(name, title string, sources []rig.Source, ways func(rig.Program, *classpath.JDK) (hotSpot, j2go rig.Command, err error)) suite {
	s := suite{name: name, title: title, cases: map[string]func() (row, error){}, columns: []column{
		{heading: "j2go ms"}, {heading: "HotSpot ms"}, {"speed-up", true},
		{heading: "j2go MB"}, {heading: "HotSpot MB"}, {"memory ratio", true},
	}}
	for _, source := range sources {
		jdk := b.jdk
		if !source.RunsOn(jdk) {
			if jdk = b.newest; jdk == nil {
				continue
			}
		}
		s.cases[source.Name] = func() (row, error) {
			if err := rig.CompileSources(jdk, []rig.Source{source}); err != nil {
				return nil, err
			}
			hotSpot, j2go, err := ways(source.Program(jdk), jdk)
			if err != nil {
				return nil, err
			}
			c, err := b.compare(b.inScratch, 0, hotSpot, j2go)
			if err != nil {
				return nil, err
			}
			return row{c[1].ms, c[0].ms, c[0].ms / c[1].ms, c[1].mb, c[0].mb, c[1].mb / c[0].mb}, nil
		}
	}
	return s
}

func (b *bench) longSuite(name, title string, sources []rig.Source) suite {
	return b.sourceSuite(name, title, sources, func(p rig.Program, jdk *classpath.JDK) (hotSpot, j2go rig.Command, err error) {
		j2go, err = p.Compiled(jdk, "", filepath.Join(b.scratch, "binary"))
		return p.HotSpot(jdk).With("large"), j2go.With("large"), err
	})
}

func (b *bench) interpreterSuite(sources []rig.Source) suite {
	return b.sourceSuite("interpreter", "j2go run beside java -Xint", sources, func(p rig.Program, jdk *classpath.JDK) (hotSpot, j2go rig.Command, err error) {
		j2go, err = p.Interpreted(jdk)
		return p.HotSpot(jdk, "-Xint"), j2go, err
	})
}
