// Linking, and putting the executable in place.

package build

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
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
	// With no GOROOT the linker records none. It frees little, so collecting only costs time.
	env := append(b.toolchain.Environ(b.target), "GOROOT=", "GOGC=off", "GOMEMLIMIT=1500MiB")
	_, err = run(b.ctx, dir, env, filepath.Join(b.toolchain.ToolDir, "link"),
		"-o", executable, "-importcfg", config, "-buildmode=exe", "-buildid=", "-s", "-w", all[MainPath].File)
	if err != nil {
		return "", fmt.Errorf("cannot link the program: %w", err)
	}
	return executable, nil
}

// Install moves a finished file to output in one step, so that output is always either the old file or the new one.
func Install(file, output string) (err error) {
	if os.Rename(file, output) == nil {
		return nil
	}
	// The two lie on different file systems.
	from, err := os.Open(file)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	info, err := from.Stat()
	if err != nil {
		return err
	}
	to, err := os.CreateTemp(filepath.Dir(output), ".j2go-*")
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	if err = errors.Join(err, to.Chmod(info.Mode()), to.Close()); err == nil {
		err = os.Rename(to.Name(), output)
	}
	if err != nil {
		return errors.Join(err, os.Remove(to.Name()))
	}
	return nil
}
