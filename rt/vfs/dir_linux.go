// Reading folders.

package vfs

import (
	"golang.org/x/sys/unix"
)

// A Dir reads the names in a folder, in the file system's order and without
// "." and "..".
type Dir struct {
	fd      int
	pending []string
	buffer  []byte // nil for an embedded folder, whose names are all pending
}

// OpenDir opens the folder at path.
func OpenDir(path string) (*Dir, error) {
	fd, err := Open(path, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	dir, err := DirOf(fd)
	if err != nil {
		Discard(fd)
	}
	return dir, err
}

// DirOf reads the open folder fd, which the Dir then owns.
func DirOf(fd int) (*Dir, error) {
	status, err := StatFD(fd)
	if err != nil {
		return nil, err
	}
	if status.Type() != unix.S_IFDIR {
		return nil, unix.ENOTDIR
	}
	if !IsEmbeddedFD(fd) {
		return &Dir{fd: fd, buffer: make([]byte, 8<<10)}, nil
	}
	file, err := lookup(fd)
	if err != nil {
		return nil, err
	}
	return &Dir{fd: fd, pending: file.content.Names()}, nil
}

// Next returns the next name, or "" after the last.
func (d *Dir) Next() (string, error) {
	for len(d.pending) == 0 {
		if d.buffer == nil {
			return "", nil
		}
		n, err := RetryValue(func() (int, error) { return unix.ReadDirent(d.fd, d.buffer) })
		if err == unix.ENOENT {
			return "", nil // POSIX treats a folder that was removed as empty
		}
		if err != nil || n == 0 {
			return "", err
		}
		_, _, d.pending = unix.ParseDirent(d.buffer[:n], -1, nil)
	}
	name := d.pending[0]
	d.pending = d.pending[1:]
	return name, nil
}

// Close releases the folder's descriptor.
func (d *Dir) Close() error { return Close(d.fd) }

// List returns all names in the folder at path.
func List(path string) ([]string, error) {
	dir, err := OpenDir(path)
	if err != nil {
		return nil, err
	}
	defer Discard(dir.fd)
	var names []string
	for {
		name, err := dir.Next()
		if name == "" {
			return names, err
		}
		names = append(names, name)
	}
}
