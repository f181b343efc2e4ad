// UnixNativeDispatcher: making, removing and resolving names.

package nio

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/vfs"
)

//j2go:native sun/nio/fs/UnixNativeDispatcher.getcwd()[B
func workingFolder(t *rt.Thread) *rt.Object {
	folder, err := unix.Getwd()
	check(t, err)
	return bytesOf(t, folder)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.realpath0(J)[B
func realpath(t *rt.Thread, path int64) *rt.Object {
	resolved, err := vfs.Realpath(text(path))
	check(t, err)
	return bytesOf(t, resolved)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.readlink0(J)[B
func readlink(t *rt.Thread, path int64) *rt.Object {
	target, err := vfs.Readlink(text(path))
	check(t, err)
	return bytesOf(t, target)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.mkdir0(JI)V
func mkdir(t *rt.Thread, path int64, mode int32) { check(t, vfs.Mkdir(text(path), uint32(mode))) }

//j2go:native sun/nio/fs/UnixNativeDispatcher.mknod0(JIJ)V
func mknod(t *rt.Thread, path int64, mode int32, device int64) {
	name := text(path)
	check(t, vfs.Create(unix.AT_FDCWD, name, func() error { return unix.Mknod(name, uint32(mode), int(device)) }))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.link0(JJ)V
func link(t *rt.Thread, existing, path int64) {
	from, to := text(existing), text(path)
	if vfs.IsEmbedded(from) {
		check(t, unix.EXDEV)
	}
	check(t, vfs.Create(unix.AT_FDCWD, to, func() error { return unix.Link(from, to) }))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.symlink0(JJ)V
func symlink(t *rt.Thread, target, path int64) {
	name := text(path)
	check(t, vfs.Create(unix.AT_FDCWD, name, func() error { return unix.Symlink(text(target), name) }))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.unlink0(J)V
func unlink(t *rt.Thread, path int64) { unlinkAt(t, unix.AT_FDCWD, path, 0) }

//j2go:native sun/nio/fs/UnixNativeDispatcher.rmdir0(J)V
func rmdir(t *rt.Thread, path int64) { unlinkAt(t, unix.AT_FDCWD, path, unix.AT_REMOVEDIR) }

//j2go:native sun/nio/fs/UnixNativeDispatcher.unlinkat0(IJI)V
func unlinkAt(t *rt.Thread, dirfd int32, path int64, flags int32) {
	check(t, vfs.UnlinkAt(int(dirfd), text(path), int(flags)))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.rename0(JJ)V
func rename(t *rt.Thread, from, to int64) { renameAt(t, unix.AT_FDCWD, from, unix.AT_FDCWD, to) }

//j2go:native sun/nio/fs/UnixNativeDispatcher.renameat0(IJIJ)V
func renameAt(t *rt.Thread, fromDir int32, from int64, toDir int32, to int64) {
	check(t, vfs.RenameAt(int(fromDir), text(from), int(toDir), text(to)))
}
