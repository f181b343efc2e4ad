// File status: stat, access and statfs.

package vfs

import (
	"hash/fnv"

	"golang.org/x/sys/unix"

	"j2go/jvm/bundle"
)

// A Time is a file's time stamp.
type Time struct{ Seconds, Nanos int64 }

// Status is what stat(2) tells, with the same field sizes on every architecture.
type Status struct {
	Mode, Links, UID, GID       uint32
	Inode, Device, SpecialID    uint64
	Size                        int64
	Accessed, Modified, Changed Time
	Born                        Time // Modified, unless HasBirth
	HasBirth                    bool
}

// Type returns the S_IFMT bits of the mode.
func (s Status) Type() uint32 { return s.Mode & unix.S_IFMT }

// Stat describes the file at path, following symbolic links.
func Stat(path string) (Status, error) { return StatAt(unix.AT_FDCWD, path, 0) }

// StatAt describes the file at path, relative to the folder dirfd. flags may
// hold AT_SYMLINK_NOFOLLOW.
func StatAt(dirfd int, path string, flags int) (Status, error) {
	path, embedded := resolve(dirfd, path)
	if !embedded {
		return kernelStatus(dirfd, path, flags)
	}
	info, err := statInTree(path)
	if err != nil {
		return Status{}, err
	}
	return embeddedStatus(path, info), nil
}

// StatFD describes an open file.
func StatFD(fd int) (Status, error) {
	if !IsEmbeddedFD(fd) {
		return kernelStatus(fd, "", unix.AT_EMPTY_PATH)
	}
	file, err := lookup(fd)
	if err != nil {
		return Status{}, err
	}
	return embeddedStatus(file.name, file.content), nil
}

func kernelStatus(dirfd int, path string, flags int) (Status, error) {
	var x unix.Statx_t
	err := Retry(func() error { return unix.Statx(dirfd, path, flags, unix.STATX_BASIC_STATS|unix.STATX_BTIME, &x) })
	if err == unix.ENOSYS || err == unix.EPERM {
		return statusWithoutBirth(dirfd, path, flags)
	}
	if err != nil {
		return Status{}, err
	}
	stamp := func(t unix.StatxTimestamp) Time { return Time{t.Sec, int64(t.Nsec)} }
	status := Status{
		Mode: uint32(x.Mode), Links: x.Nlink, UID: x.Uid, GID: x.Gid,
		Inode: x.Ino, Device: unix.Mkdev(x.Dev_major, x.Dev_minor), SpecialID: unix.Mkdev(x.Rdev_major, x.Rdev_minor),
		Size:     int64(x.Size),
		Accessed: stamp(x.Atime), Modified: stamp(x.Mtime), Changed: stamp(x.Ctime), Born: stamp(x.Mtime),
	}
	if x.Mask&unix.STATX_BTIME != 0 {
		status.Born, status.HasBirth = stamp(x.Btime), true
	}
	return status, nil
}

// statusWithoutBirth serves kernels before 4.11 and sandboxes that forbid statx.
func statusWithoutBirth(dirfd int, path string, flags int) (Status, error) {
	var s unix.Stat_t
	if err := Retry(func() error { return unix.Fstatat(dirfd, path, &s, flags) }); err != nil {
		return Status{}, err
	}
	stamp := func(t unix.Timespec) Time {
		seconds, nanos := t.Unix()
		return Time{seconds, nanos}
	}
	return Status{
		Mode: s.Mode, Links: uint32(s.Nlink), UID: s.Uid, GID: s.Gid,
		Inode: s.Ino, Device: s.Dev, SpecialID: s.Rdev, Size: s.Size,
		Accessed: stamp(s.Atim), Modified: stamp(s.Mtim), Changed: stamp(s.Ctim), Born: stamp(s.Mtim),
	}, nil
}

const (
	// embeddedDevice has a major number that the kernel never assigns.
	embeddedDevice = 0x6a32 << 40
	// embeddedSeconds, 2000-01-01, dates all embedded files, so that builds are
	// reproducible. File.lastModified reserves 0 for a file that does not exist.
	embeddedSeconds = 946684800
)

func embeddedStatus(name string, info bundle.File) Status {
	// ZipFile shares one open file among all paths with the same inode and time.
	inode := fnv.New64a()
	_, _ = inode.Write([]byte(name)) // a hash never fails
	stamp := Time{Seconds: embeddedSeconds}
	status := Status{
		Mode: unix.S_IFREG | 0o444, Links: 1, Inode: inode.Sum64(), Device: embeddedDevice, Size: info.Size(),
		Accessed: stamp, Modified: stamp, Changed: stamp, Born: stamp,
	}
	if info.IsDir() {
		status.Mode = unix.S_IFDIR | 0o555
	}
	if _, ok := info.(randomDevice); ok {
		status.Mode, status.Size = unix.S_IFCHR|0o444, 0
	}
	return status
}

// Access checks the real user's permission; mode is F_OK or a union of R_OK,
// W_OK and X_OK.
func Access(path string, mode uint32) error {
	name, embedded := nameInTree(path)
	if !embedded {
		return Retry(func() error { return unix.Access(path, mode) })
	}
	info, err := statInTree(name)
	switch {
	case err != nil:
		return err
	case mode&unix.W_OK != 0:
		return unix.EROFS
	case mode&unix.X_OK != 0 && !info.IsDir():
		return unix.EACCES
	}
	return nil
}

// A Volume describes the capacity of a file system, in blocks.
type Volume struct {
	BlockSize, Total, Free, Usable, MaxNameLength int64
}

// StatVolume describes the file system that holds path.
func StatVolume(path string) (Volume, error) {
	if name, embedded := nameInTree(path); embedded {
		_, err := statInTree(name)
		return Volume{BlockSize: 4096, MaxNameLength: unix.NAME_MAX}, err
	}
	var s unix.Statfs_t
	if err := Retry(func() error { return unix.Statfs(path, &s) }); err != nil {
		return Volume{}, err
	}
	return Volume{int64(s.Frsize), int64(s.Blocks), int64(s.Bfree), int64(s.Bavail), int64(s.Namelen)}, nil
}
