//go:build dist

package j2go

import (
	"embed"
	"io/fs"
)

// A released j2go also carries the libraries that the runtime imports, so that
// it builds with no network. One from `go install` finds them in Go's module cache.
//
//go:embed dist/vendor/modules.txt dist/vendor/github.com/klauspost dist/vendor/golang.org/x/sys
var dist embed.FS

func walkVendored(visit func(name string, data []byte) error) error {
	files, err := fs.Sub(dist, "dist")
	if err != nil {
		return err
	}
	return walk(files, []string{"vendor"}, visit)
}
