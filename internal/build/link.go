// Linking.

package build

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
)

// MainPath is the import path of the main package. The linker loads only what it imports, directly or not.
const MainPath = GeneratedRoot + "main"

// Wait waits for every package that has been added, and returns the first failure.
func (b *Builder) Wait() error {
	b.mu.Lock()
	b.waiting = true
	b.progress("compiling Go packages", b.finished, len(b.jobs))
	b.mu.Unlock()
	b.running.Wait()
	return context.Cause(b.ctx)
}

// Link waits for every package, links them, and returns the executable, which lasts until the cache is closed.
func (b *Builder) Link() (executable string, err error) {
	if err := b.Wait(); err != nil {
		return "", err
	}
	b.progress("linking", 0, 0)
	lib, err := b.library()
	if err != nil {
		return "", err
	}
	all := maps.Clone(lib)
	for path, j := range b.jobs {
		all[path] = j.archive
	}
	dir, err := b.cache.TempDir()
	if err != nil {
		return "", err
	}
	config, executable := filepath.Join(dir, "importcfg"), filepath.Join(dir, "program")
	if err := WriteFile(config, all.config()); err != nil {
		return "", err
	}
	// With no GOROOT the linker records none. It collects on an idle processor, which costs less than fresh pages do.
	env := append(b.toolchain.Environ(b.target), "GOROOT=", "GOGC=150", "GOMEMLIMIT=1500MiB")
	_, err = run(b.ctx, dir, env, filepath.Join(b.toolchain.ToolDir, "link"),
		"-o", executable, "-importcfg", config, "-buildmode=exe", "-buildid=", "-s", "-w",
		// Or the runtime would sample its first allocation, before rt/boot can say that no profile is wanted.
		"-X=runtime.godebugDefault=memprofilerate=0", all[MainPath].File)
	if err != nil {
		return "", fmt.Errorf("cannot link the program: %w", err)
	}
	return executable, nil
}
