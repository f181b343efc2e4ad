// Open embedded files and their descriptors.

package vfs

import (
	"io"
	"math"
	"path"
	"sync"

	"golang.org/x/sys/unix"

	"j2go/jvm/bundle"
)

// firstEmbeddedFD is above the kernel's highest possible descriptor
// (fs.nr_open stays below 1<<30 in practice), so the two ranges never meet.
const firstEmbeddedFD = 1 << 30

// An embeddedFile is an open file description: descriptors made by Dup share it.
type embeddedFile struct {
	name    string
	content bundle.File

	mu     sync.Mutex
	offset int64
}

var openFiles struct {
	sync.RWMutex
	byFD map[int]*embeddedFile
	next int
}

// IsEmbeddedFD reports whether fd names an embedded file. The kernel does not
// know such a descriptor.
func IsEmbeddedFD(fd int) bool { return fd >= firstEmbeddedFD }

func register(file *embeddedFile) int {
	openFiles.Lock()
	defer openFiles.Unlock()
	if openFiles.byFD == nil {
		openFiles.byFD = make(map[int]*embeddedFile)
	}
	for {
		fd := firstEmbeddedFD + openFiles.next
		openFiles.next = (openFiles.next + 1) % (math.MaxInt32 - firstEmbeddedFD)
		if openFiles.byFD[fd] == nil {
			openFiles.byFD[fd] = file
			return fd
		}
	}
}

func unregister(fd int) error {
	openFiles.Lock()
	defer openFiles.Unlock()
	if openFiles.byFD[fd] == nil {
		return unix.EBADF
	}
	delete(openFiles.byFD, fd)
	return nil
}

func lookup(fd int) (*embeddedFile, error) {
	openFiles.RLock()
	defer openFiles.RUnlock()
	if file := openFiles.byFD[fd]; file != nil {
		return file, nil
	}
	return nil, unix.EBADF
}

// resolve finds where a path, relative to the folder dirfd, leads. It returns
// the clean path of an embedded file, or else the path for the kernel.
func resolve(dirfd int, name string) (resolved string, embedded bool) {
	if IsEmbeddedFD(dirfd) && !path.IsAbs(name) {
		if dir, err := lookup(dirfd); err == nil {
			name = path.Join(dir.name, name)
		}
	}
	if inTree, ok := nameInTree(name); ok {
		return inTree, true
	}
	return name, false
}

func openEmbedded(name string, flags int) (int, error) {
	info, err := statInTree(name)
	switch {
	case err == unix.ENOENT && flags&unix.O_CREAT != 0:
		return -1, unix.EROFS
	case err != nil:
		return -1, err
	case flags&(unix.O_CREAT|unix.O_EXCL) == unix.O_CREAT|unix.O_EXCL:
		return -1, unix.EEXIST
	case flags&unix.O_DIRECTORY != 0 && !info.IsDir():
		return -1, unix.ENOTDIR
	case flags&unix.O_ACCMODE != unix.O_RDONLY && info.IsDir():
		return -1, unix.EISDIR
	case flags&(unix.O_ACCMODE|unix.O_TRUNC) != unix.O_RDONLY:
		return -1, unix.EROFS
	}
	return register(&embeddedFile{name: name, content: info}), nil
}

func (f *embeddedFile) readAt(buffer []byte, offset int64) (int, error) {
	switch {
	case f.content.IsDir():
		return 0, unix.EISDIR
	case offset < 0:
		return 0, unix.EINVAL
	case offset >= f.content.Size():
		return 0, nil
	}
	n, err := f.content.ReadAt(buffer, offset)
	if err != nil && err != io.EOF {
		return 0, unix.EIO
	}
	return n, nil
}

func (f *embeddedFile) read(buffer []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	n, err := f.readAt(buffer, f.offset)
	f.offset += int64(n)
	return n, err
}

func (f *embeddedFile) seek(offset int64, whence int) (int64, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch whence {
	case io.SeekCurrent:
		offset += f.offset
	case io.SeekEnd:
		offset += f.content.Size()
	}
	if offset < 0 {
		return -1, unix.EINVAL
	}
	f.offset = offset
	return offset, nil
}
