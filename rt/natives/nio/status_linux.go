// UnixNativeDispatcher: reading the attributes of files and volumes.

package nio

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

var (
	fileMode            = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_mode"}
	fileInode           = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_ino"}
	fileDevice          = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_dev"}
	fileSpecial         = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_rdev"}
	fileLinks           = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_nlink"}
	fileUID             = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_uid"}
	fileGID             = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_gid"}
	fileSize            = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_size"}
	fileAccessedSeconds = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_atime_sec"}
	fileAccessedNanos   = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_atime_nsec"}
	fileModifiedSeconds = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_mtime_sec"}
	fileModifiedNanos   = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_mtime_nsec"}
	fileChangedSeconds  = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_ctime_sec"}
	fileChangedNanos    = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_ctime_nsec"}
	fileBornSeconds     = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_birthtime_sec"}
	fileBornNanos       = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "st_birthtime_nsec"}
	fileHasBirth        = loader.FieldRef{Class: "sun/nio/fs/UnixFileAttributes", Name: "birthtime_available"}

	volumeBlockSize = loader.FieldRef{Class: "sun/nio/fs/UnixFileStoreAttributes", Name: "f_frsize"}
	volumeTotal     = loader.FieldRef{Class: "sun/nio/fs/UnixFileStoreAttributes", Name: "f_blocks"}
	volumeFree      = loader.FieldRef{Class: "sun/nio/fs/UnixFileStoreAttributes", Name: "f_bfree"}
	volumeUsable    = loader.FieldRef{Class: "sun/nio/fs/UnixFileStoreAttributes", Name: "f_bavail"}
)

func storeStatus(t *rt.Thread, attributes *rt.Object, status vfs.Status) {
	fileMode.SetInt(t, attributes, int32(status.Mode))
	fileInode.SetLong(t, attributes, int64(status.Inode))
	fileDevice.SetLong(t, attributes, int64(status.Device))
	fileSpecial.SetLong(t, attributes, int64(status.SpecialID))
	fileLinks.SetInt(t, attributes, int32(status.Links))
	fileUID.SetInt(t, attributes, int32(status.UID))
	fileGID.SetInt(t, attributes, int32(status.GID))
	fileSize.SetLong(t, attributes, status.Size)
	fileAccessedSeconds.SetLong(t, attributes, status.Accessed.Seconds)
	fileAccessedNanos.SetLong(t, attributes, status.Accessed.Nanos)
	fileModifiedSeconds.SetLong(t, attributes, status.Modified.Seconds)
	fileModifiedNanos.SetLong(t, attributes, status.Modified.Nanos)
	fileChangedSeconds.SetLong(t, attributes, status.Changed.Seconds)
	fileChangedNanos.SetLong(t, attributes, status.Changed.Nanos)
	if hasBirthTimes(t) {
		fileBornSeconds.SetLong(t, attributes, status.Born.Seconds)
		fileBornNanos.SetLong(t, attributes, status.Born.Nanos)
	}
	if fileHasBirth.Exists(t) {
		fileHasBirth.SetBool(t, attributes, status.HasBirth)
	}
}

// hasBirthTimes is false in early updates of JDK 17 and 21, which give the time of the last change instead.
func hasBirthTimes(t *rt.Thread) bool { return fileBornNanos.Exists(t) }

//j2go:native sun/nio/fs/UnixNativeDispatcher.fstatat0(IJILsun/nio/fs/UnixFileAttributes;)V
func statAt(t *rt.Thread, dirfd int32, path int64, flags int32, attributes *rt.Object) {
	status, err := vfs.StatAt(int(dirfd), text(path), int(flags))
	check(t, err)
	storeStatus(t, attributes, status)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.stat0(JLsun/nio/fs/UnixFileAttributes;)V
func stat(t *rt.Thread, path int64, attributes *rt.Object) {
	statAt(t, unix.AT_FDCWD, path, 0, attributes)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.lstat0(JLsun/nio/fs/UnixFileAttributes;)V
func statLink(t *rt.Thread, path int64, attributes *rt.Object) {
	statAt(t, unix.AT_FDCWD, path, unix.AT_SYMLINK_NOFOLLOW, attributes)
}

// tryStat returns an error number where stat would throw.
//
//j2go:native sun/nio/fs/UnixNativeDispatcher.stat0(JLsun/nio/fs/UnixFileAttributes;)I
func tryStat(t *rt.Thread, path int64, attributes *rt.Object) int32 {
	status, err := vfs.Stat(text(path))
	if err == nil {
		storeStatus(t, attributes, status)
	}
	return posix.Code(err)
}

// modeOf returns 0 for a file that cannot be examined.
//
//j2go:native sun/nio/fs/UnixNativeDispatcher.stat1(J)I
func modeOf(_ *rt.Thread, path int64) int32 {
	status, err := vfs.Stat(text(path))
	if err != nil {
		return 0
	}
	return int32(status.Mode)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.fstat(ILsun/nio/fs/UnixFileAttributes;)V
//j2go:native sun/nio/fs/UnixNativeDispatcher.fstat0(ILsun/nio/fs/UnixFileAttributes;)V
func statOpenFile(t *rt.Thread, fd int32, attributes *rt.Object) {
	status, err := vfs.StatFD(int(fd))
	check(t, err)
	storeStatus(t, attributes, status)
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.access0(JI)V
func access(t *rt.Thread, path int64, mode int32) { check(t, vfs.Access(text(path), uint32(mode))) }

// tryAccess returns an error number where access would throw.
//
//j2go:native sun/nio/fs/UnixNativeDispatcher.access0(JI)I
func tryAccess(_ *rt.Thread, path int64, mode int32) int32 {
	return posix.Code(vfs.Access(text(path), uint32(mode)))
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.exists0(J)Z
func exists(t *rt.Thread, path int64) bool { return tryAccess(t, path, unix.F_OK) == 0 }

//j2go:native sun/nio/fs/UnixNativeDispatcher.statvfs0(JLsun/nio/fs/UnixFileStoreAttributes;)V
func statVolume(t *rt.Thread, path int64, attributes *rt.Object) {
	volume, err := vfs.StatVolume(text(path))
	check(t, err)
	volumeBlockSize.SetLong(t, attributes, volume.BlockSize)
	volumeTotal.SetLong(t, attributes, volume.Total)
	volumeFree.SetLong(t, attributes, volume.Free)
	volumeUsable.SetLong(t, attributes, volume.Usable)
}
