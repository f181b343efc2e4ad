// Generated packages.

package build

import (
	"maps"
	"slices"

	"j2go/internal/cache"
)

// GeneratedRoot begins the import path of every generated package.
const GeneratedRoot = Module + "/gen/"

// Files maps file names, with no folder, to contents. The names that end in
// .go are compiled, and //go:embed may name any of the others exactly.
type Files map[string][]byte

// Key identifies the files' content.
func (f Files) Key() cache.Key {
	var parts []any
	for _, name := range slices.Sorted(maps.Keys(f)) {
		parts = append(parts, name, f[name])
	}
	return cache.NewKey("files", parts...)
}

// A Package is a generated Go package.
type Package struct {
	// Path begins with GeneratedRoot, and its elements are safe as folder names.
	Path string
	// Imports covers what the files import: standard packages that the runtime
	// uses, the runtime's packages, and generated packages added earlier.
	Imports []string
	// Key identifies what Files returns.
	Key cache.Key
	// Files is called only if the package has to be compiled, on another goroutine.
	Files func() (Files, error)
}

// NewPackage describes a package whose files are at hand.
func NewPackage(path string, imports []string, files Files) Package {
	return Package{Path: path, Imports: imports, Key: files.Key(), Files: func() (Files, error) { return files, nil }}
}

// A Sink takes a program's packages, to compile them or to write them out.
type Sink interface {
	// Add is safe for concurrent use. It may block while earlier packages are
	// dealt with, and fails once any of them has.
	Add(Package) error
}

// A Progress is told how far a phase has come. A total of 0 is unknown. It is safe for concurrent use.
type Progress func(phase string, done, total int)
