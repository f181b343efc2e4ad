// UnixNativeDispatcher: owners and groups.

package nio

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:native sun/nio/fs/UnixNativeDispatcher.chown0(JII)V
func chown(t *rt.Thread, path int64, uid, gid int32) {
	name := text(path)
	check(t, vfs.Change(unix.AT_FDCWD, name, func() error { return unix.Chown(name, int(uid), int(gid)) }))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.lchown0(JII)V
func chownLink(t *rt.Thread, path int64, uid, gid int32) {
	name := text(path)
	check(t, vfs.Change(unix.AT_FDCWD, name, func() error { return unix.Lchown(name, int(uid), int(gid)) }))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.fchown(III)V
//j2go:native sun/nio/fs/UnixNativeDispatcher.fchown0(III)V
func chownOpenFile(t *rt.Thread, fd, uid, gid int32) {
	check(t, vfs.ChangeFD(int(fd), func() error { return unix.Fchown(int(fd), int(uid), int(gid)) }))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.getpwuid(I)[B
func userName(t *rt.Thread, uid int32) *rt.Object {
	user, ok := posix.UserByID(uint32(uid))
	if !ok {
		check(t, unix.ENOENT)
	}
	return bytesOf(t, user.Name)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.getgrgid(I)[B
func groupName(t *rt.Thread, gid int32) *rt.Object {
	group, ok := posix.GroupByID(uint32(gid))
	if !ok {
		check(t, unix.ENOENT)
	}
	return bytesOf(t, group.Name)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.getpwnam0(J)I
func userID(_ *rt.Thread, name int64) int32 {
	if user, ok := posix.UserByName(text(name)); ok {
		return int32(user.UID)
	}
	return -1
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.getgrnam0(J)I
func groupID(_ *rt.Thread, name int64) int32 {
	if group, ok := posix.GroupByName(text(name)); ok {
		return int32(group.GID)
	}
	return -1
}
