// Package driver runs the stages of a build in order: choose the JDK's modules,
// translate what the program reaches, embed the class files, and link.
package driver

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"j2go/analyze"
	"j2go/internal/build"
	"j2go/internal/cache"
	"j2go/internal/compile"
	"j2go/internal/input"
	"j2go/internal/natives"
	"j2go/internal/pack"
	"j2go/rt/natives/catalog"
)

// Options says what to build.
type Options struct {
	Program *input.Program
	Target  build.Target
	// ClosedWorld leaves out the JDK's class files that compiled code does not need.
	ClosedWorld bool
	Locales     pack.Locales
	Cache       *cache.Cache
	Progress    build.Progress

	workspace *build.Workspace // set along with natives
	natives   catalog.Table
}

// AddNatives adds the Go package in a folder, which implements native methods of the application.
func (o *Options) AddNatives(dir string) (err error) {
	if o.workspace, err = o.newWorkspace(); err != nil {
		return err
	}
	o.natives, err = natives.Add(dir, o.workspace, o.Program)
	return err
}

func (o Options) newWorkspace() (*build.Workspace, error) {
	dir, err := o.Cache.TempDir()
	if err != nil {
		return nil, err
	}
	return build.NewWorkspace(dir)
}

// A Result describes a program that has been generated.
type Result struct {
	Reach    *analyze.Reach
	Compiled *analyze.Reach // the part of Reach that is not left to the interpreter
	Modules  []string
	Blobs    []pack.Blob
	keep     func(class string) bool // which of the JDK's classes are embedded; nil for all

	Executable       string // set by Build; it lasts until the cache is closed
	Packages         int    // set by Build and Emit
	PackagesCompiled int    // those that were not in the cache
}

// Generate hands every package of a program to sink. The last is the main package.
func Generate(ctx context.Context, o Options, sink build.Sink) (r *Result, err error) {
	r = &Result{}
	o.Progress("reading classes", 0, 0)
	if r.Modules, err = pack.ChooseModules(o.Program, o.Cache); err != nil {
		return nil, err
	}
	packages := &recordingSink{next: keepingSink{sink, o.Cache}}
	generate := r.generateOpen
	if o.ClosedWorld {
		generate = r.generateClosed
	}
	if err := generate(ctx, o, packages); err != nil {
		return nil, err
	}
	return r, addMain(sink, r.Blobs, packages.linked(r.Compiled), o.nativePackages(r))
}

func (r *Result) generateOpen(ctx context.Context, o Options, sink build.Sink) (err error) {
	// The bundle is compressed during translation.
	if err := r.addBundle(o, sink); err != nil {
		return err
	}
	r.Reach, err = compile.Program(ctx, o.forCompiler(r.Modules), sink)
	r.Compiled = r.Reach
	return err
}

// generateClosed trims the bundle to what the program reaches. Of a small program, it also compiles only the essential classes.
func (r *Result) generateClosed(ctx context.Context, o Options, sink build.Sink) (err error) {
	options := o.forCompiler(r.Modules)
	var whole recordingSink
	if r.Reach, err = compile.Program(ctx, options, &whole); err != nil {
		return err
	}
	needed := r.Reach.NeededClasses(r.Modules)
	r.keep = func(class string) bool { return needed[class] }
	if err := r.addBundle(o, sink); err != nil {
		return err
	}
	if options.Only = r.Reach.Essential; options.Only != nil {
		r.Compiled, err = compile.Program(ctx, options, sink)
		return err
	}
	r.Compiled = r.Reach
	for _, p := range whole.linked(r.Reach) {
		if err := sink.Add(p); err != nil {
			return err
		}
	}
	return nil
}

// Build makes an executable among the cache's temporary files.
func Build(ctx context.Context, o Options, tc *build.Toolchain) (*Result, error) {
	return buildWhile(ctx, o, tc, func(*Result) error { return nil })
}

// buildWhile is Build, and calls meanwhile as the linker runs, which leaves processors idle.
func buildWhile(ctx context.Context, o Options, tc *build.Toolchain, meanwhile func(*Result) error) (*Result, error) {
	builder := build.NewBuilder(ctx, o.Cache, tc, o.Target, o.workspace, o.Progress)
	defer builder.Close()
	r, err := Generate(ctx, o, builder)
	if err != nil {
		return nil, err
	}
	var group errgroup.Group
	group.Go(func() error { return meanwhile(r) })
	r.Executable, err = builder.Link()
	r.Packages, r.PackagesCompiled = builder.Counts()
	return r, cmp.Or(err, group.Wait())
}

func (o Options) forCompiler(modules []string) compile.Options {
	return compile.Options{Program: o.Program, Modules: modules, Target: o.Target, Cache: o.Cache, Progress: o.Progress, Natives: o.natives}
}

func (o Options) blobs(modules []string, keep func(class string) bool) ([]pack.Blob, error) {
	return pack.Blobs(pack.Options{Program: o.Program, Modules: modules, Locales: o.Locales, Keep: keep, Cache: o.Cache})
}

func (r *Result) addBundle(o Options, sink build.Sink) (err error) {
	if r.Blobs, err = o.blobs(r.Modules, r.keep); err != nil {
		return err
	}
	for _, blob := range r.Blobs {
		if err := sink.Add(blob.Package()); err != nil {
			return err
		}
	}
	return nil
}
