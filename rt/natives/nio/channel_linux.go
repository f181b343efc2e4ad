// The dispatcher behind FileChannel and pipes. JDK 21 moved its natives from
// FileDispatcherImpl to UnixFileDispatcherImpl and UnixDispatcher.

package nio

import (
	"math"
	"time"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty sun/nio/ch/FileDispatcherImpl.init()V
//j2go:empty sun/nio/ch/UnixDispatcher.init()V
//j2go:empty sun/nio/ch/FileKey.initIDs()V

//j2go:native sun/nio/ch/FileDispatcherImpl.read0(Ljava/io/FileDescriptor;JI)I
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.read0(Ljava/io/FileDescriptor;JI)I
func channelRead(t *rt.Thread, descriptor *rt.Object, address int64, length int32) int32 {
	n, err := posix.Read(t, posix.FD(t, descriptor), posix.Memory(address, length))
	return int32(posix.ReadStatus(t, n, err))
}

//j2go:native sun/nio/ch/FileDispatcherImpl.readv0(Ljava/io/FileDescriptor;JI)J
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.readv0(Ljava/io/FileDescriptor;JI)J
func channelReadVector(t *rt.Thread, descriptor *rt.Object, address int64, count int32) int64 {
	n, err := posix.ReadVector(t, posix.FD(t, descriptor), posix.Vector(address, count))
	return int64(posix.ReadStatus(t, n, err))
}

//j2go:native sun/nio/ch/FileDispatcherImpl.pread0(Ljava/io/FileDescriptor;JIJ)I
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.pread0(Ljava/io/FileDescriptor;JIJ)I
func channelReadAt(t *rt.Thread, descriptor *rt.Object, address int64, length int32, position int64) int32 {
	n, err := vfs.ReadAt(posix.FD(t, descriptor), posix.Memory(address, length), position)
	return int32(posix.ReadStatus(t, n, err))
}

//j2go:native sun/nio/ch/FileDispatcherImpl.write0(Ljava/io/FileDescriptor;JI)I
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.write0(Ljava/io/FileDescriptor;JI)I
//j2go:native sun/nio/ch/SocketDispatcher.write0(Ljava/io/FileDescriptor;JI)I
func channelWrite(t *rt.Thread, descriptor *rt.Object, address int64, length int32) int32 {
	n, err := posix.Write(t, posix.FD(t, descriptor), posix.Memory(address, length))
	return int32(posix.Status(t, n, err))
}

//j2go:native sun/nio/ch/FileDispatcherImpl.writev0(Ljava/io/FileDescriptor;JI)J
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.writev0(Ljava/io/FileDescriptor;JI)J
//j2go:native sun/nio/ch/SocketDispatcher.writev0(Ljava/io/FileDescriptor;JI)J
func channelWriteVector(t *rt.Thread, descriptor *rt.Object, address int64, count int32) int64 {
	n, err := posix.WriteVector(t, posix.FD(t, descriptor), posix.Vector(address, count))
	return int64(posix.Status(t, n, err))
}

//j2go:native sun/nio/ch/FileDispatcherImpl.pwrite0(Ljava/io/FileDescriptor;JIJ)I
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.pwrite0(Ljava/io/FileDescriptor;JIJ)I
func channelWriteAt(t *rt.Thread, descriptor *rt.Object, address int64, length int32, position int64) int32 {
	n, err := unix.Pwrite(posix.FD(t, descriptor), posix.Memory(address, length), position)
	return int32(posix.Status(t, n, err))
}

// channelSeek only reports the position if the one given is negative.
//
//j2go:native sun/nio/ch/FileDispatcherImpl.seek0(Ljava/io/FileDescriptor;J)J
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.seek0(Ljava/io/FileDescriptor;J)J
func channelSeek(t *rt.Thread, descriptor *rt.Object, position int64) int64 {
	whence := unix.SEEK_SET
	if position < 0 {
		position, whence = 0, unix.SEEK_CUR
	}
	position, err := vfs.Seek(posix.FD(t, descriptor), position, whence)
	return posix.Status(t, position, err)
}

//j2go:native sun/nio/ch/FileDispatcherImpl.size0(Ljava/io/FileDescriptor;)J
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.size0(Ljava/io/FileDescriptor;)J
func channelSize(t *rt.Thread, descriptor *rt.Object) int64 {
	size, err := vfs.Size(posix.FD(t, descriptor))
	return posix.Status(t, size, err)
}

//j2go:native sun/nio/ch/UnixFileDispatcherImpl.available0(Ljava/io/FileDescriptor;)I
func channelAvailable(t *rt.Thread, descriptor *rt.Object) int32 {
	count, err := vfs.Available(posix.FD(t, descriptor))
	if err != nil {
		return 0 // the JDK treats a file that cannot tell as having none
	}
	return int32(min(max(count, 0), math.MaxInt32))
}

//j2go:native sun/nio/ch/UnixFileDispatcherImpl.isOther0(Ljava/io/FileDescriptor;)Z
func channelIsSpecial(t *rt.Thread, descriptor *rt.Object) bool {
	kind := statusOf(t, descriptor).Type()
	return kind != unix.S_IFREG && kind != unix.S_IFDIR && kind != unix.S_IFLNK
}

func statusOf(t *rt.Thread, descriptor *rt.Object) vfs.Status {
	status, err := vfs.StatFD(posix.FD(t, descriptor))
	posix.Check(t, err)
	return status
}

//j2go:native sun/nio/ch/FileDispatcherImpl.truncate0(Ljava/io/FileDescriptor;J)I
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.truncate0(Ljava/io/FileDescriptor;J)I
func channelTruncate(t *rt.Thread, descriptor *rt.Object, size int64) int32 {
	return int32(posix.Status(t, 0, unix.Ftruncate(posix.FD(t, descriptor), size)))
}

//j2go:native sun/nio/ch/FileDispatcherImpl.force0(Ljava/io/FileDescriptor;Z)I
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.force0(Ljava/io/FileDescriptor;Z)I
func channelForce(t *rt.Thread, descriptor *rt.Object, metadata bool) int32 {
	return int32(posix.Status(t, 0, vfs.Sync(posix.FD(t, descriptor), metadata)))
}

// setDirect turns on O_DIRECT and returns the alignment that it demands.
//
//j2go:native sun/nio/ch/FileDispatcherImpl.setDirect0(Ljava/io/FileDescriptor;)I
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.setDirect0(Ljava/io/FileDescriptor;)I
func setDirect(t *rt.Thread, descriptor *rt.Object) int32 {
	fd := posix.FD(t, descriptor)
	flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFL, 0)
	posix.Check(t, err)
	_, err = unix.FcntlInt(uintptr(fd), unix.F_SETFL, flags|unix.O_DIRECT)
	posix.Check(t, err)
	var volume unix.Statfs_t
	posix.Check(t, unix.Fstatfs(fd, &volume))
	return int32(volume.Frsize)
}

// The results of lock0, from sun.nio.ch.FileDispatcher.
const (
	lockRefused     = -1
	lockTaken       = 0
	lockInterrupted = 2
)

// maxLockPause bounds how late a waiting thread notices that a lock is free.
const maxLockPause = 20 * time.Millisecond

// channelLock waits by trying again, because a goroutine inside F_SETLKW could
// not be interrupted.
//
//j2go:native sun/nio/ch/FileDispatcherImpl.lock0(Ljava/io/FileDescriptor;ZJJZ)I
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.lock0(Ljava/io/FileDescriptor;ZJJZ)I
func channelLock(t *rt.Thread, descriptor *rt.Object, wait bool, position, size int64, shared bool) int32 {
	kind := int16(unix.F_WRLCK)
	if shared {
		kind = unix.F_RDLCK
	}
	for pause := 100 * time.Microsecond; ; pause = min(2*pause, maxLockPause) {
		err := vfs.Lock(posix.FD(t, descriptor), kind, position, lockLength(size))
		if err != unix.EAGAIN && err != unix.EACCES {
			posix.Check(t, err)
			return lockTaken
		}
		if !wait {
			return lockRefused
		}
		if posix.Pause(t, pause) != nil {
			return lockInterrupted
		}
	}
}

//j2go:native sun/nio/ch/FileDispatcherImpl.release0(Ljava/io/FileDescriptor;JJ)V
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.release0(Ljava/io/FileDescriptor;JJ)V
func channelUnlock(t *rt.Thread, descriptor *rt.Object, position, size int64) {
	posix.Check(t, vfs.Lock(posix.FD(t, descriptor), unix.F_UNLCK, position, lockLength(size)))
}

func lockLength(size int64) int64 {
	if size == math.MaxInt64 {
		return 0
	}
	return size
}

var (
	keyDevice = loader.FieldRef{Class: "sun/nio/ch/FileKey", Name: "st_dev"}
	keyInode  = loader.FieldRef{Class: "sun/nio/ch/FileKey", Name: "st_ino"}
)

//j2go:native sun/nio/ch/FileKey.init(Ljava/io/FileDescriptor;)V
func initKey(t *rt.Thread, key, descriptor *rt.Object) {
	status := statusOf(t, descriptor)
	keyDevice.SetLong(t, key, int64(status.Device))
	keyInode.SetLong(t, key, int64(status.Inode))
}

//j2go:native sun/nio/ch/FileKey.init(Ljava/io/FileDescriptor;[J)V
func readKey(t *rt.Thread, descriptor, result *rt.Object) {
	status := statusOf(t, descriptor)
	copy(rt.Elements[uint64](result), []uint64{status.Device, status.Inode})
}

//j2go:native sun/nio/ch/FileDispatcherImpl.close0(Ljava/io/FileDescriptor;)V
//j2go:native sun/nio/ch/UnixDispatcher.close0(Ljava/io/FileDescriptor;)V
func channelClose(t *rt.Thread, descriptor *rt.Object) {
	closeNumber(t, int32(posix.FD(t, descriptor)))
}

//j2go:native sun/nio/ch/FileDispatcherImpl.closeIntFD(I)V
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.closeIntFD(I)V
func closeNumber(t *rt.Thread, fd int32) {
	if fd != -1 {
		posix.Check(t, posix.Close(int(fd)))
	}
}

//j2go:native sun/nio/ch/FileDispatcherImpl.preClose0(Ljava/io/FileDescriptor;)V
//j2go:native sun/nio/ch/UnixDispatcher.preClose0(Ljava/io/FileDescriptor;)V
func channelPreClose(t *rt.Thread, descriptor *rt.Object) {
	posix.Check(t, posix.PreClose(posix.FD(t, descriptor)))
}

//j2go:native sun/nio/ch/FileDispatcherImpl.dup0(Ljava/io/FileDescriptor;Ljava/io/FileDescriptor;)V
//j2go:native sun/nio/ch/DatagramDispatcher.dup0(Ljava/io/FileDescriptor;Ljava/io/FileDescriptor;)V
func channelReplace(t *rt.Thread, from, to *rt.Object) {
	posix.Check(t, posix.Replace(posix.FD(t, from), posix.FD(t, to)))
}
