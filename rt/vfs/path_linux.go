// Operations on names: changing them, and resolving symbolic links.

package vfs

import (
	"path"
	"strings"

	"golang.org/x/sys/unix"
)

// Change runs a system call that would alter the file at path, relative to the
// folder dirfd, unless that file is embedded.
func Change(dirfd int, path string, call func() error) error {
	name, embedded := resolve(dirfd, path)
	if !embedded {
		return Retry(call)
	}
	if _, err := statInTree(name); err != nil {
		return err
	}
	return unix.EROFS
}

// Create runs a system call that would make a file at path, relative to the
// folder dirfd, unless that path is embedded.
func Create(dirfd int, path string, call func() error) error {
	name, embedded := resolve(dirfd, path)
	if !embedded {
		return Retry(call)
	}
	if _, err := statInTree(name); err == nil {
		return unix.EEXIST
	}
	return unix.EROFS
}

// ChangeFD runs a system call that would alter an open file, unless it is embedded.
func ChangeFD(fd int, call func() error) error {
	if IsEmbeddedFD(fd) {
		return unix.EROFS
	}
	return Retry(call)
}

// Mkdir makes a folder.
func Mkdir(path string, mode uint32) error {
	return Create(unix.AT_FDCWD, path, func() error { return unix.Mkdir(path, mode) })
}

// Chmod sets a file's permissions.
func Chmod(path string, mode uint32) error {
	return Change(unix.AT_FDCWD, path, func() error { return unix.Chmod(path, mode) })
}

// UnlinkAt removes a file, or with AT_REMOVEDIR an empty folder.
func UnlinkAt(dirfd int, path string, flags int) error {
	return Change(dirfd, path, func() error { return unix.Unlinkat(dirfd, path, flags) })
}

// RenameAt renames a file.
func RenameAt(fromDir int, from string, toDir int, to string) error {
	if _, embedded := resolve(toDir, to); embedded {
		return unix.EROFS
	}
	return Change(fromDir, from, func() error { return unix.Renameat(fromDir, from, toDir, to) })
}

// Readlink returns the target of a symbolic link.
func Readlink(path string) (string, error) {
	if name, embedded := nameInTree(path); embedded {
		if _, err := statInTree(name); err != nil {
			return "", err
		}
		return "", unix.EINVAL
	}
	var target [unix.PathMax]byte
	n, err := RetryValue(func() (int, error) { return unix.Readlink(path, target[:]) })
	if err != nil {
		return "", err
	}
	return string(target[:n]), nil
}

// maxLinks is the kernel's limit on symbolic links in one path.
const maxLinks = 40

// Realpath returns the absolute name of an existing file, free of symbolic
// links, "." and "..", as realpath(3) does.
func Realpath(name string) (string, error) {
	if name == "" {
		return "", unix.ENOENT
	}
	resolved := "/"
	if !path.IsAbs(name) {
		var err error
		if resolved, err = unix.Getwd(); err != nil {
			return "", err
		}
	}
	for links := 0; name != ""; {
		element, rest, more := strings.Cut(name, "/")
		name = rest
		next := path.Join(resolved, element)
		if element == "" || element == "." || element == ".." {
			resolved = next
			continue
		}
		status, err := StatAt(unix.AT_FDCWD, next, unix.AT_SYMLINK_NOFOLLOW)
		if err != nil {
			return "", err
		}
		if status.Type() != unix.S_IFLNK {
			if more && status.Type() != unix.S_IFDIR {
				return "", unix.ENOTDIR
			}
			resolved = next
			continue
		}
		if links++; links > maxLinks {
			return "", unix.ELOOP
		}
		target, err := Readlink(next)
		if err != nil {
			return "", err
		}
		if path.IsAbs(target) {
			resolved = "/"
		}
		if name = target; more {
			name += "/" + rest
		}
	}
	return resolved, nil
}
