// The packages that the go command compiles for us: the runtime, and what it imports.

package build

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"j2go"
	"j2go/internal/cache"
)

// An archive is a compiled package.
type archive struct {
	File string
	ID   string // changes whenever the file's content does
}

// A library maps import paths to their archives.
type library map[string]archive

// libraryRoots are what generated packages may import, besides these packages' own imports.
var libraryRoots = []string{"j2go/rt/boot", "embed"}

// loadLibrary compiles the runtime for the target. The archives stay in Go's
// own cache, and their list in ours, so a warm build does not run the go command.
func (b *Builder) loadLibrary() (library, error) {
	key := cache.NewKey("library", b.identity, j2go.SourceHash(j2go.RuntimeRoots...), libraryRoots)
	var lib library
	present := func(data []byte) bool {
		lib = nil
		if json.Unmarshal(data, &lib) != nil {
			return false
		}
		for _, a := range lib {
			if _, err := os.Stat(a.File); err != nil {
				return false
			}
		}
		return true
	}
	_, err := b.cache.GetIf(key, present, func() (data []byte, err error) {
		dir, err := b.cache.TempDir()
		if err != nil {
			return nil, err
		}
		if err := WriteRuntime(dir); err != nil {
			return nil, err
		}
		if lib, err = listExports(b.ctx, b.toolchain, b.env, dir, libraryRoots); err != nil {
			return nil, fmt.Errorf("cannot compile the runtime: %w", err)
		}
		return json.Marshal(lib)
	})
	return lib, err
}

// WriteRuntime writes the runtime's module into a folder.
func WriteRuntime(dir string) error {
	return j2go.WalkSource(j2go.RuntimeRoots, func(name string, data []byte) error {
		return WriteFile(filepath.Join(dir, name), data)
	})
}

// WriteFile writes a file, making its folder if need be.
func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// listExports compiles some packages of the module in dir, with all that they import.
func listExports(ctx context.Context, tc *Toolchain, env []string, dir string, packages []string) (library, error) {
	args := []string{"list", "-export", "-deps", "-trimpath", "-gcflags=all=-dwarf=false", "-json=ImportPath,Export,BuildID"}
	out, err := run(ctx, dir, env, tc.Command(), append(args, packages...)...)
	if err != nil {
		return nil, err
	}
	lib := library{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); ; {
		var pkg struct{ ImportPath, Export, BuildID string }
		if err := decoder.Decode(&pkg); errors.Is(err, io.EOF) {
			return lib, nil
		} else if err != nil {
			return nil, err
		}
		if pkg.Export != "" {
			lib[pkg.ImportPath] = archive{pkg.Export, pkg.BuildID}
		}
	}
}
