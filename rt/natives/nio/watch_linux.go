// sun.nio.fs.LinuxWatchService, over inotify(7).

package nio

import (
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:native sun/nio/fs/LinuxWatchService.eventSize()I
func eventSize(*rt.Thread) int32 { return unix.SizeofInotifyEvent }

//j2go:native sun/nio/fs/LinuxWatchService.eventOffsets()[I
func eventOffsets(t *rt.Thread) *rt.Object {
	var e unix.InotifyEvent
	return posix.Ints(t, int32(unsafe.Offsetof(e.Wd)), int32(unsafe.Offsetof(e.Mask)),
		int32(unsafe.Offsetof(e.Cookie)), int32(unsafe.Offsetof(e.Len)), unix.SizeofInotifyEvent)
}

//j2go:native sun/nio/fs/LinuxWatchService.inotifyInit()I
func newWatcher(t *rt.Thread) int32 {
	fd, err := unix.InotifyInit1(unix.IN_CLOEXEC)
	return checkInt(t, fd, err)
}

// embeddedWatch is the watch of every embedded folder. None ever changes, and
// the kernel numbers its watches from 1.
const embeddedWatch = 0

//j2go:native sun/nio/fs/LinuxWatchService.inotifyAddWatch(IJI)I
func addWatch(t *rt.Thread, fd int32, path int64, mask int32) int32 {
	name := text(path)
	if vfs.IsEmbedded(name) {
		return embeddedWatch
	}
	watch, err := unix.InotifyAddWatch(int(fd), name, uint32(mask))
	return checkInt(t, watch, err)
}

//j2go:native sun/nio/fs/LinuxWatchService.inotifyRmWatch(II)V
func removeWatch(t *rt.Thread, fd, watch int32) {
	if watch != embeddedWatch {
		_, err := unix.InotifyRmWatch(int(fd), uint32(watch))
		check(t, err)
	}
}

//j2go:native sun/nio/fs/LinuxWatchService.configureBlocking(IZ)V
func setWatcherBlocking(t *rt.Thread, fd int32, blocking bool) {
	check(t, unix.SetNonblock(int(fd), !blocking))
}

//j2go:native sun/nio/fs/LinuxWatchService.socketpair([I)V
func wakeupPair(t *rt.Thread, result *rt.Object) {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	check(t, err)
	copy(rt.Elements[int32](result), []int32{int32(pair[0]), int32(pair[1])})
}

// awaitEither holds an operating-system thread; the kernel's own limit on
// inotify instances, 128 by default, is far below Go's on threads.
//
//j2go:native sun/nio/fs/LinuxWatchService.poll(II)I
func awaitEither(t *rt.Thread, first, second int32) int32 {
	watched := []unix.PollFd{{Fd: first, Events: unix.POLLIN}, {Fd: second, Events: unix.POLLIN}}
	ready, err := vfs.RetryValue(func() (int, error) { return unix.Poll(watched, -1) })
	return checkInt(t, ready, err)
}
