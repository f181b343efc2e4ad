// Package build compiles and links generated Go packages.
//
// It runs Go's compiler and linker itself, not `go build`, so that a package
// compiles while others are still being translated, and so that a cached
// package costs one checksum and needs no source. A package's archive depends
// only on its files, the toolchain, the target and the archives it imports.
package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"j2go/internal/cache"
)

// maxJobs bounds memory on machines with many cores: a compiler takes some 200 MB.
const maxJobs = 16

// compileFlags are those that can change an archive.
var compileFlags = []string{"-lang=" + language, "-complete", "-pack", "-dwarf=false", "-nolocalimports"}

// A Builder is the [Sink] that makes an executable for one target.
type Builder struct {
	ctx       context.Context
	cancel    context.CancelCauseFunc
	cache     *cache.Cache
	toolchain *Toolchain
	target    Target
	workspace *Workspace
	identity  cache.Key // of the toolchain and the target
	progress  Progress
	library   func() (library, error)

	running sync.WaitGroup
	slots   chan struct{} // one for each compiler
	queue   chan struct{} // one for each unfinished job, so that waiting source is bounded

	mu       sync.Mutex
	jobs     map[string]*job
	finished int
	compiled int
	waiting  bool // translation has ended, so progress is ours to report
}

type job struct {
	done    chan struct{}
	archive archive
}

// NewBuilder starts compiling the runtime, and returns at once. Call Close when done.
// The workspace is nil unless packages have been added to the runtime.
func NewBuilder(ctx context.Context, c *cache.Cache, tc *Toolchain, target Target, workspace *Workspace, progress Progress) *Builder {
	jobs := min(runtime.GOMAXPROCS(0), maxJobs)
	b := &Builder{
		cache: c, toolchain: tc, target: target, workspace: workspace, progress: progress,
		identity: cache.NewKey("toolchain", tc.Version, Experiment, target.Name),
		slots:    make(chan struct{}, jobs),
		queue:    make(chan struct{}, 64*jobs),
		jobs:     map[string]*job{},
	}
	b.ctx, b.cancel = context.WithCancelCause(ctx)
	b.library = sync.OnceValues(b.loadLibrary)
	b.running.Go(func() {
		if _, err := b.library(); err != nil {
			b.cancel(err)
		}
	})
	return b
}

// Close stops any work that is left, and waits for it.
func (b *Builder) Close() {
	b.cancel(nil)
	b.running.Wait()
}

// Add starts compiling a package, unless the cache has it.
func (b *Builder) Add(p Package) error {
	select {
	case b.queue <- struct{}{}:
	case <-b.ctx.Done():
		return context.Cause(b.ctx)
	}
	j := &job{done: make(chan struct{})}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.jobs[p.Path] != nil {
		return fmt.Errorf("package %s was generated twice", p.Path)
	}
	imported := map[string]*job{}
	for _, path := range p.Imports {
		imported[path] = b.jobs[path]
	}
	b.jobs[p.Path] = j
	b.running.Go(func() {
		var err error
		if j.archive, err = b.archiveOf(p, imported); err != nil {
			b.cancel(err)
		}
		close(j.done)
		<-b.queue
		b.reportFinished()
	})
	return context.Cause(b.ctx)
}

func (b *Builder) reportFinished() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.finished++; b.waiting {
		b.progress("compiling Go packages", b.finished, len(b.jobs))
	}
}

// Counts returns how many packages were added, and how many of them were not in the cache.
func (b *Builder) Counts() (packages, compiled int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.jobs), b.compiled
}

// archiveOf waits for a package's imports, of which the generated ones have a job, and then finds or compiles it.
func (b *Builder) archiveOf(p Package, imported map[string]*job) (archive, error) {
	lib, err := b.library()
	if err != nil {
		return archive{}, err
	}
	imports := library{}
	parts := []any{b.identity, compileFlags, p.Path, p.Key}
	for _, path := range slices.Sorted(maps.Keys(imported)) {
		a, inLibrary := lib[path]
		switch j := imported[path]; {
		case path == "unsafe":
			continue
		case j != nil:
			<-j.done
			a = j.archive
		case !inLibrary:
			return archive{}, fmt.Errorf("package %s imports %s, which is neither generated nor part of the runtime", p.Path, path)
		}
		imports[path] = a
		parts = append(parts, path, a.ID)
	}
	b.slots <- struct{}{}
	defer func() { <-b.slots }()
	if b.ctx.Err() != nil {
		return archive{}, context.Cause(b.ctx)
	}
	key := cache.NewKey("archive", parts...)
	file, err := b.cache.File(key, func(output string) error { return b.compile(p, imports, output) })
	return archive{file, key.String()}, err
}

func (b *Builder) compile(p Package, imports library, output string) (err error) {
	files, err := p.Files()
	if err != nil {
		return err
	}
	dir, err := b.cache.TempDir()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	const importConfig, embedConfig = "importcfg", "embedcfg"
	name := p.Path
	if name == MainPath {
		name = "main"
	}
	args := append([]string{"-p", name, "-o", output, "-trimpath", dir + "=>" + p.Path, "-importcfg", importConfig, "-embedcfg", embedConfig}, compileFlags...)
	embeds := struct {
		Patterns map[string][]string
		Files    map[string]string
	}{map[string][]string{}, map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, files[name], 0o666); err != nil {
			return err
		}
		if strings.HasSuffix(name, ".go") {
			args = append(args, path)
		} else {
			embeds.Patterns[name], embeds.Files[name] = []string{name}, path
		}
	}
	embedText, err := json.Marshal(embeds)
	if err != nil {
		return err
	}
	if err := errors.Join(WriteFile(filepath.Join(dir, embedConfig), embedText), WriteFile(filepath.Join(dir, importConfig), imports.config())); err != nil {
		return err
	}
	if _, err := run(b.ctx, dir, b.toolchain.Environ(b.target), filepath.Join(b.toolchain.ToolDir, "compile"), args...); err != nil {
		return fmt.Errorf("cannot compile the generated package %s (`j2go emit` writes its source): %w", p.Path, err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.compiled++
	return nil
}

// config tells the compiler or the linker where each package lies.
func (lib library) config() (text []byte) {
	for _, path := range slices.Sorted(maps.Keys(lib)) {
		text = fmt.Appendf(text, "packagefile %s=%s\n", path, lib[path].File)
	}
	return text
}
