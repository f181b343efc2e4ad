// java.io.UnixFileSystem, which is behind java.io.File.

package io

import (
	"path"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty java/io/UnixFileSystem.initIDs()V

var filePath = loader.FieldRef{Class: "java/io/File", Name: "path"}

// The constants of java.io.FileSystem. Its access modes equal R_OK, W_OK and X_OK.
const (
	attributeExists    = 1
	attributeRegular   = 2
	attributeDirectory = 4

	spaceTotal = 0
	spaceFree  = 1
)

// pathOf returns the name of a File for the kernel.
func pathOf(t *rt.Thread, file *rt.Object) string {
	return posix.Encode(t, filePath.Ref(t, t.NonNull(file)))
}

// canonicalize resolves the longest part of an absolute path that exists, and
// cleans the rest lexically.
//
//j2go:native java/io/UnixFileSystem.canonicalize0(Ljava/lang/String;)Ljava/lang/String;
func canonicalize(t *rt.Thread, _, name *rt.Object) *rt.Object {
	whole := posix.Encode(t, name)
	if len(whole) > unix.PathMax {
		posix.Check(t, unix.ENAMETOOLONG)
	}
	for end := len(whole); end > 0; end = strings.LastIndexByte(whole[:end], '/') {
		resolved, err := vfs.Realpath(whole[:end])
		if err == nil {
			return posix.Decode(t, path.Join(resolved, whole[end:]))
		}
		if end < len(whole) && err != unix.ENOENT && err != unix.ENOTDIR && err != unix.EACCES {
			posix.Check(t, err)
		}
	}
	return posix.Decode(t, path.Clean(whole))
}

//j2go:native java/io/UnixFileSystem.getBooleanAttributes0(Ljava/io/File;)I
func booleanAttributes(t *rt.Thread, _, file *rt.Object) int32 {
	status, err := vfs.Stat(pathOf(t, file))
	switch {
	case err != nil:
		return 0
	case status.Type() == unix.S_IFREG:
		return attributeExists | attributeRegular
	case status.Type() == unix.S_IFDIR:
		return attributeExists | attributeDirectory
	}
	return attributeExists
}

//j2go:native java/io/UnixFileSystem.checkAccess(Ljava/io/File;I)Z
//j2go:native java/io/UnixFileSystem.checkAccess0(Ljava/io/File;I)Z
func checkAccess(t *rt.Thread, _, file *rt.Object, mode int32) bool {
	return vfs.Access(pathOf(t, file), uint32(mode)) == nil
}

//j2go:native java/io/UnixFileSystem.getLastModifiedTime(Ljava/io/File;)J
//j2go:native java/io/UnixFileSystem.getLastModifiedTime0(Ljava/io/File;)J
func lastModified(t *rt.Thread, _, file *rt.Object) int64 {
	status, err := vfs.Stat(pathOf(t, file))
	if err != nil {
		return 0
	}
	return status.Modified.Seconds*1000 + status.Modified.Nanos/1e6
}

//j2go:native java/io/UnixFileSystem.setLastModifiedTime(Ljava/io/File;J)Z
//j2go:native java/io/UnixFileSystem.setLastModifiedTime0(Ljava/io/File;J)Z
func setLastModified(t *rt.Thread, _, file *rt.Object, millis int64) bool {
	return vfs.SetTimesAt(unix.AT_FDCWD, pathOf(t, file), vfs.Unchanged(), vfs.TimeOf(millis, time.Millisecond), 0) == nil
}

//j2go:native java/io/UnixFileSystem.getLength(Ljava/io/File;)J
//j2go:native java/io/UnixFileSystem.getLength0(Ljava/io/File;)J
func length(t *rt.Thread, _, file *rt.Object) int64 {
	status, err := vfs.Stat(pathOf(t, file))
	if err != nil {
		return 0
	}
	return status.Size
}

//j2go:native java/io/UnixFileSystem.setPermission(Ljava/io/File;IZZ)Z
//j2go:native java/io/UnixFileSystem.setPermission0(Ljava/io/File;IZZ)Z
func setPermission(t *rt.Thread, _, file *rt.Object, access int32, enable, ownerOnly bool) bool {
	name := pathOf(t, file)
	status, err := vfs.Stat(name)
	if err != nil {
		return false
	}
	bits := uint32(access) * 0o111
	if ownerOnly {
		bits &= unix.S_IRWXU
	}
	mode := status.Mode &^ bits
	if enable {
		mode |= bits
	}
	return vfs.Chmod(name, mode) == nil
}

//j2go:native java/io/UnixFileSystem.setReadOnly(Ljava/io/File;)Z
//j2go:native java/io/UnixFileSystem.setReadOnly0(Ljava/io/File;)Z
func setReadOnly(t *rt.Thread, fileSystem, file *rt.Object) bool {
	return setPermission(t, fileSystem, file, unix.W_OK, false, false)
}

//j2go:native java/io/UnixFileSystem.createFileExclusively(Ljava/lang/String;)Z
//j2go:native java/io/UnixFileSystem.createFileExclusively0(Ljava/lang/String;)Z
func createFile(t *rt.Thread, _, name *rt.Object) bool {
	target := posix.Encode(t, name)
	if target == "/" {
		return false
	}
	fd, err := vfs.Open(target, unix.O_RDWR|unix.O_CREAT|unix.O_EXCL, 0o666)
	if err == unix.EEXIST {
		return false
	}
	posix.Check(t, err)
	posix.Check(t, vfs.Close(fd))
	return true
}

//j2go:native java/io/UnixFileSystem.createDirectory(Ljava/io/File;)Z
//j2go:native java/io/UnixFileSystem.createDirectory0(Ljava/io/File;)Z
func createDirectory(t *rt.Thread, _, file *rt.Object) bool {
	return vfs.Mkdir(pathOf(t, file), 0o777) == nil
}

//j2go:native java/io/UnixFileSystem.delete0(Ljava/io/File;)Z
func deleteFile(t *rt.Thread, _, file *rt.Object) bool {
	name := pathOf(t, file)
	err := vfs.UnlinkAt(unix.AT_FDCWD, name, 0)
	if err == unix.EISDIR {
		err = vfs.UnlinkAt(unix.AT_FDCWD, name, unix.AT_REMOVEDIR)
	}
	return err == nil
}

//j2go:native java/io/UnixFileSystem.rename0(Ljava/io/File;Ljava/io/File;)Z
func rename(t *rt.Thread, _, from, to *rt.Object) bool {
	return vfs.RenameAt(unix.AT_FDCWD, pathOf(t, from), unix.AT_FDCWD, pathOf(t, to)) == nil
}

//j2go:native java/io/UnixFileSystem.list(Ljava/io/File;)[Ljava/lang/String;
//j2go:native java/io/UnixFileSystem.list0(Ljava/io/File;)[Ljava/lang/String;
func list(t *rt.Thread, _, file *rt.Object) *rt.Object {
	names, err := vfs.List(pathOf(t, file))
	if err != nil {
		return nil
	}
	return posix.DecodeAll(t, names)
}

//j2go:native java/io/UnixFileSystem.getSpace(Ljava/io/File;I)J
//j2go:native java/io/UnixFileSystem.getSpace0(Ljava/io/File;I)J
func space(t *rt.Thread, _, file *rt.Object, which int32) int64 {
	volume, err := vfs.StatVolume(pathOf(t, file))
	switch {
	case err != nil:
		return 0
	case which == spaceTotal:
		return volume.Total * volume.BlockSize
	case which == spaceFree:
		return volume.Free * volume.BlockSize
	}
	return volume.Usable * volume.BlockSize
}

//j2go:native java/io/UnixFileSystem.getNameMax0(Ljava/lang/String;)J
func maxNameLength(t *rt.Thread, _, name *rt.Object) int64 {
	if name != nil {
		if volume, err := vfs.StatVolume(posix.Encode(t, name)); err == nil {
			return volume.MaxNameLength
		}
	}
	return unix.NAME_MAX
}
