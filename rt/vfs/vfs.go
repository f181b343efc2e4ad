// Package vfs is the file system that the natives see: the kernel's, with the
// program's embedded files mounted read-only at [Root].
//
// Its functions mirror the system calls of the same names. They fail with a
// bare [syscall.Errno], retry when a signal interrupts them, and open every
// descriptor close-on-exec.
package vfs

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"syscall"
)

// Root is the folder that holds the embedded files.
const Root = "/$j2go"

var mounted fs.FS

// Mount makes tree appear at [Root]. Its regular files must implement
// [io.ReaderAt]. Call it before any other function of this package.
func Mount(tree fs.FS) { mounted = tree }

// nameInTree returns the name in the mounted tree of an absolute path under
// Root. The tree has no symbolic links, so ".." is resolved lexically.
func nameInTree(absolute string) (name string, ok bool) {
	if mounted == nil || !strings.HasPrefix(absolute, Root) {
		return "", false
	}
	clean := path.Clean(absolute)
	if clean == Root {
		return ".", true
	}
	return strings.CutPrefix(clean, Root+"/")
}

// IsEmbedded reports whether an absolute path lies under [Root].
func IsEmbedded(absolute string) bool {
	_, ok := nameInTree(absolute)
	return ok
}

// statInTree describes an embedded file, with the errors of stat(2).
func statInTree(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(mounted, name)
	if err == nil {
		return info, nil
	}
	if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrInvalid) {
		return nil, syscall.EIO
	}
	for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
		if info, err := fs.Stat(mounted, parent); err == nil && !info.IsDir() {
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
