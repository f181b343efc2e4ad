// Package vfs is the file system that the natives see: the kernel's, with the
// program's embedded files mounted read-only at [bundle.Root].
//
// Its functions mirror the system calls of the same names. They fail with a
// bare [syscall.Errno], retry when a signal interrupts them, and open every
// descriptor close-on-exec.
package vfs

import (
	"path"
	"strings"
	"syscall"

	"j2go/jvm/bundle"
)

// A Tree is the part of [bundle.Source] that supplies embedded files.
type Tree interface {
	File(path string) (bundle.File, bool)
}

var mounted Tree

// Mount makes the files of tree visible. Call it before any other function of
// this package.
func Mount(tree Tree) { mounted = tree }

// nameInTree returns the clean form of a path that this package serves itself.
// The tree has no symbolic links, so ".." is resolved lexically.
func nameInTree(name string) (clean string, ok bool) {
	if mounted == nil || !strings.HasPrefix(name, bundle.Root) {
		return name, isAbsentRandomDevice(name)
	}
	clean = path.Clean(name)
	return clean, clean == bundle.Root || strings.HasPrefix(clean, bundle.Root+"/")
}

// IsEmbedded reports whether a path is served by this package, not by the kernel.
func IsEmbedded(name string) bool {
	_, ok := nameInTree(name)
	return ok
}

// statInTree finds an embedded file, with the errors of stat(2).
func statInTree(name string) (bundle.File, error) {
	if !strings.HasPrefix(name, bundle.Root) {
		return randomDevice{}, nil
	}
	if file, ok := mounted.File(name); ok {
		return file, nil
	}
	for parent := path.Dir(name); len(parent) > len(bundle.Root); parent = path.Dir(parent) {
		if file, ok := mounted.File(parent); ok && !file.IsDir() {
			return nil, syscall.ENOTDIR
		}
	}
	return nil, syscall.ENOENT
}

// Retry runs a system call again for as long as signals interrupt it.
func Retry(call func() error) error {
	for {
		if err := call(); err != syscall.EINTR {
			return err
		}
	}
}

// RetryValue is [Retry] for a system call with a result.
func RetryValue[T any](call func() (T, error)) (T, error) {
	for {
		if result, err := call(); err != syscall.EINTR {
			return result, err
		}
	}
}
