// The packages that the go command compiles for us: the runtime, and what it imports.

package build

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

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
var libraryRoots = []string{"j2go/rt/boot", "j2go/rt/natives/all", "embed"}

// loadLibrary compiles the runtime for the target. The archives stay in Go's
// own cache, and their list in ours, so a warm build does not run the go command.
func (b *Builder) loadLibrary() (library, error) {
	if b.workspace != nil {
		// Only the go command knows what the user's packages depend on.
		return b.compileLibrary(b.workspace)
	}
	key := cache.NewKey("library", b.identity, j2go.RuntimeHash(), libraryRoots)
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
		module, err := NewWorkspace(dir)
		if err != nil {
			return nil, err
		}
		if lib, err = b.compileLibrary(module); err != nil {
			return nil, err
		}
		return json.Marshal(lib)
	})
	return lib, err
}

// compileLibrary compiles the roots and the module's added packages, with all that they import.
func (b *Builder) compileLibrary(module *Workspace) (library, error) {
	args := []string{"list", "-export", "-deps", "-trimpath", "-gcflags=all=-dwarf=false", "-json=ImportPath,Export,BuildID"}
	out, err := module.goCommand(b.ctx, b.toolchain, b.target, slices.Concat(args, libraryRoots, module.Packages)...)
	if err != nil {
		return nil, fmt.Errorf("cannot compile %s: %w", strings.Join(append([]string{"the runtime"}, module.Packages...), " and "), err)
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
