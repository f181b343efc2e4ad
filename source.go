// Package j2go embeds the project's own source, so that an installed j2go needs no checkout.
package j2go

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// The runtime is compiled into each program. The rest is here only to be hashed.
//
//go:embed go.mod go.sum rt jvm analyze codegen lower internal
var source embed.FS

// runtimeRoots lists the files and folders that make up the module a program is linked with.
var runtimeRoots = []string{"go.mod", "go.sum", "rt", "jvm"}

// WalkRuntime visits the files of the module that a program is linked with.
func WalkRuntime(visit func(name string, data []byte) error) error {
	err := walk(source, runtimeRoots, func(name string, data []byte) error {
		// A program reads its classes from itself, never from a JDK.
		if dir := path.Dir(name); dir == "jvm/classpath" || dir == "jvm/jimage" {
			return nil
		}
		return visit(name, data)
	})
	if err != nil {
		return err
	}
	return walkVendored(visit)
}

// RuntimeHash identifies what [WalkRuntime] visits.
func RuntimeHash() [sha256.Size]byte { return SourceHash(runtimeRoots...) }

// walk visits the files under some folders in a fixed order. It leaves out tests.
func walk(files fs.FS, roots []string, visit func(name string, data []byte) error) error {
	for _, root := range roots {
		err := fs.WalkDir(files, root, func(name string, d fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case path.Base(name) == "testdata":
				return fs.SkipDir
			case d.IsDir() || strings.HasSuffix(name, "_test.go"):
				return nil
			}
			data, err := fs.ReadFile(files, name)
			if err != nil {
				return err
			}
			return visit(name, data)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// SourceHash identifies the source under some of the module's folders, such
// as "lower" or "jvm/link". A cache key that holds it changes when that code
// does, and not when any other part of j2go does. It panics if a folder is not embedded.
func SourceHash(roots ...string) [sha256.Size]byte {
	var listing []byte
	err := walk(source, roots, func(name string, data []byte) error {
		listing = fmt.Appendf(listing, "%q %x\n", name, sha256.Sum256(data))
		return nil
	})
	if err != nil {
		panic(err)
	}
	return sha256.Sum256(listing)
}
