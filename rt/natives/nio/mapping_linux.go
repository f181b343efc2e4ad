// Memory-mapped files.

package nio

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty java/nio/MappedMemoryUtils.registerNatives()V

var channelDescriptor = loader.FieldRef{Class: "sun/nio/ch/FileChannelImpl", Name: "fd"}

// The modes of FileChannelImpl.
const (
	mapReadOnly = 0
	mapPrivate  = 2
)

//j2go:native sun/nio/ch/FileChannelImpl.initIDs()J
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.allocationGranularity0()J
func pageSize(*rt.Thread) int64 { return int64(unix.Getpagesize()) }

//j2go:native sun/nio/ch/FileChannelImpl.map0(IJJZ)J
func mapChannel(t *rt.Thread, channel *rt.Object, mode int32, offset, length int64, synchronous bool) int64 {
	return mapFile(t, channelDescriptor.Ref(t, channel), mode, offset, length, synchronous)
}

//j2go:native sun/nio/ch/UnixFileDispatcherImpl.map0(Ljava/io/FileDescriptor;IJJZ)J
func mapFile(t *rt.Thread, descriptor *rt.Object, mode int32, offset, length int64, synchronous bool) int64 {
	protection, flags := unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED
	switch mode {
	case mapReadOnly:
		protection = unix.PROT_READ
	case mapPrivate:
		flags = unix.MAP_PRIVATE
	}
	if synchronous {
		flags |= unix.MAP_SYNC | unix.MAP_SHARED_VALIDATE
	}
	start, err := vfs.Map(posix.FD(t, descriptor), offset, length, protection, flags)
	if err == unix.ENOMEM {
		panic(t.Error("java/lang/OutOfMemoryError", "Map failed"))
	}
	posix.Check(t, err)
	return int64(uintptr(start))
}

//j2go:native sun/nio/ch/FileChannelImpl.unmap0(JJ)I
//j2go:native sun/nio/ch/UnixFileDispatcherImpl.unmap0(JJ)I
func unmap(t *rt.Thread, address, length int64) int32 {
	posix.Check(t, unix.MunmapPtr(posix.Pointer(address), uintptr(length)))
	return 0
}

//j2go:native java/nio/MappedMemoryUtils.force0(Ljava/io/FileDescriptor;JJ)V
func forceMapping(t *rt.Thread, _ *rt.Object, address, length int64) {
	posix.Check(t, unix.Msync(posix.Memory(address, length), unix.MS_SYNC))
}

//j2go:native java/nio/MappedMemoryUtils.load0(JJ)V
func loadMapping(t *rt.Thread, address, length int64) {
	posix.Check(t, unix.Madvise(posix.Memory(address, length), unix.MADV_WILLNEED))
}

// unloadMapping is only advice. MADV_DONTNEED would zero the copy of an embedded
// file, so this asks for the pages to be reclaimed first instead.
//
//j2go:native java/nio/MappedMemoryUtils.unload0(JJ)V
func unloadMapping(t *rt.Thread, address, length int64) {
	if err := unix.Madvise(posix.Memory(address, length), unix.MADV_PAGEOUT); err != unix.EINVAL {
		posix.Check(t, err) // kernels before 5.4 do not know the advice
	}
}

//j2go:native java/nio/MappedMemoryUtils.isLoaded0(JJJ)Z
func isMappingLoaded(t *rt.Thread, address, length, pages int64) bool {
	resident := make([]byte, pages+1)
	if _, _, errno := unix.Syscall(unix.SYS_MINCORE, uintptr(address), uintptr(length), uintptr(unsafe.Pointer(&resident[0]))); errno != 0 {
		posix.Check(t, errno)
	}
	return !slices.ContainsFunc(resident[:pages], func(page byte) bool { return page&1 == 0 })
}
