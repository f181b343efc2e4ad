// Package emit writes a program out as a Go module that `go build` turns into the same executable.
package emit

import (
	"context"
	"fmt"
	"go/format"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"j2go/internal/build"
	"j2go/internal/cache"
)

// Write writes formatted packages into the module in dir.
func Write(ctx context.Context, packages []build.Package, dir string, c *cache.Cache, progress build.Progress) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var written atomic.Int64
	for _, p := range packages {
		group.Go(func() error {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			files, err := formatted(p, c)
			if err != nil {
				return err
			}
			for name, data := range files {
				if err := build.WriteFile(filepath.Join(dir, folderOf(p.Path), name), data); err != nil {
					return err
				}
			}
			progress("writing Go packages", int(written.Add(1)), len(packages))
			return nil
		})
	}
	return group.Wait()
}

// folderOf puts the main package at the module's root, so that a bare `go build` builds it.
func folderOf(importPath string) string {
	if importPath == build.MainPath {
		return "."
	}
	return strings.TrimPrefix(importPath, build.Module+"/")
}

// formatted caches its result, because translating and formatting take nearly all of the time.
func formatted(p build.Package, c *cache.Cache) (build.Files, error) {
	return cache.Value(c, cache.NewKey("formatted", runtime.Version(), p.Key), func() (build.Files, error) {
		raw, err := p.Files()
		if err != nil {
			return nil, err
		}
		files := build.Files{}
		for name, data := range raw {
			if strings.HasSuffix(name, ".go") {
				if data, err = format.Source(data); err != nil {
					return nil, fmt.Errorf("the generated file %s/%s is not valid Go: %w", p.Path, name, err)
				}
			}
			files[name] = data
		}
		return files, nil
	})
}

// Readme returns the README of an emitted module.
func Readme(mainClass string, target build.Target) []byte {
	env := "GOOS=linux GOARCH=" + target.Arch
	if target.ARM != "" {
		env += " GOARM=" + target.ARM
	}
	return fmt.Appendf(nil, `# %q as a Go module

Written by "j2go emit" for %s. Build it with:

    %s CGO_ENABLED=0 GOEXPERIMENT=%s go build -trimpath -o app

A plain "go build" works too on that system, but links the C library if it finds a C compiler.
The experiment only makes allocation quicker.

| Folder | Holds |
|---|---|
| gen/java | the compiled classes, by Java package; java.util.HashMap.get is func HashMap_get |
| gen/link, gen/imports | the tables and imports that join them into this program |
| gen/bundle | the jars and the JDK's class files, whose licences the program prints with J2GO_OPTS=-Xlicenses |
| rt, jvm | j2go's runtime |
| vendor | the Go libraries that the runtime uses |

Emitting here again replaces the files listed in %s, and keeps any others.
`, mainClass, target.Name, env, build.Experiment, listName)
}
