// Package emit writes a program out as a Go module that `go build` turns into the same executable.
package emit

import (
	"bytes"
	"context"
	"encoding/gob"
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

// A Writer is the [build.Sink] that writes formatted source into a folder.
type Writer struct {
	ctx      context.Context
	dir      string
	cache    *cache.Cache
	progress build.Progress
	group    *errgroup.Group
	written  atomic.Int64
}

// NewWriter returns a Writer for the module in dir.
func NewWriter(ctx context.Context, dir string, c *cache.Cache, progress build.Progress) *Writer {
	w := &Writer{dir: dir, cache: c, progress: progress}
	w.group, w.ctx = errgroup.WithContext(ctx)
	w.group.SetLimit(runtime.GOMAXPROCS(0))
	return w
}

// Add implements [build.Sink].
func (w *Writer) Add(p build.Package) error {
	w.group.Go(func() error {
		files, err := w.formatted(p)
		if err != nil {
			return err
		}
		for name, data := range files {
			if err := build.WriteFile(filepath.Join(w.dir, folderOf(p.Path), name), data); err != nil {
				return err
			}
		}
		w.progress("writing Go packages", int(w.written.Add(1)), 0)
		return nil
	})
	return context.Cause(w.ctx)
}

// Wait returns the number of packages, once all are written.
func (w *Writer) Wait() (int, error) {
	err := w.group.Wait()
	return int(w.written.Load()), err
}

// folderOf puts the main package at the module's root, so that a bare `go build` builds it.
func folderOf(importPath string) string {
	if importPath == build.MainPath {
		return "."
	}
	return strings.TrimPrefix(importPath, build.Module+"/")
}

// formatted caches its result, because translating and formatting take nearly all of the time.
func (w *Writer) formatted(p build.Package) (files build.Files, err error) {
	_, err = w.cache.GetIf(cache.NewKey("formatted", runtime.Version(), p.Key), func(data []byte) bool {
		return gob.NewDecoder(bytes.NewReader(data)).Decode(&files) == nil
	}, func() ([]byte, error) {
		raw, err := p.Files()
		if err != nil {
			return nil, err
		}
		files = build.Files{}
		for name, data := range raw {
			if strings.HasSuffix(name, ".go") {
				if data, err = format.Source(data); err != nil {
					return nil, fmt.Errorf("the generated file %s/%s is not valid Go: %w", p.Path, name, err)
				}
			}
			files[name] = data
		}
		var encoded bytes.Buffer
		err = gob.NewEncoder(&encoded).Encode(files)
		return encoded.Bytes(), err
	})
	return files, err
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

A plain "go build" works too on that system. The experiment only makes allocation quicker.

| Folder | Holds |
|---|---|
| gen/java | the compiled classes, by Java package; java.util.HashMap.get is func HashMap_get |
| gen/link | the tables that join them into this program |
| gen/bundle | the jars and the JDK's class files, which are under the licences in gen/bundle/home |
| rt, jvm | j2go's runtime |
| vendor | the Go libraries that the runtime uses |

Emitting here again replaces the files listed in %s, and keeps any others.
`, mainClass, target.Name, env, build.Experiment, listName)
}
