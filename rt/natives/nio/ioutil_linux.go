// sun.nio.ch.IOUtil and sun.nio.ch.NativeThread.

package nio

import (
	"math"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty sun/nio/ch/IOUtil.initIDs()V
//j2go:empty sun/nio/ch/NativeThread.init()V
//j2go:unreachable sun/nio/ch/IOUtil.randomBytes([B)Z only the Windows pipe calls it

//j2go:native sun/nio/ch/IOUtil.fdVal(Ljava/io/FileDescriptor;)I
func numberOf(t *rt.Thread, descriptor *rt.Object) int32 { return int32(posix.FD(t, descriptor)) }

//j2go:native sun/nio/ch/IOUtil.setfdVal(Ljava/io/FileDescriptor;I)V
func setNumber(t *rt.Thread, descriptor *rt.Object, fd int32) { posix.SetFD(t, descriptor, int(fd)) }

//j2go:native sun/nio/ch/IOUtil.configureBlocking(Ljava/io/FileDescriptor;Z)V
func configureBlocking(t *rt.Thread, descriptor *rt.Object, blocking bool) {
	posix.Check(t, posix.SetBlocking(posix.FD(t, descriptor), blocking))
}

// makePipe returns the reading end in the high half and the writing end in the low.
//
//j2go:native sun/nio/ch/IOUtil.makePipe(Z)J
func makePipe(t *rt.Thread, blocking bool) int64 {
	var ends [2]int
	posix.Check(t, unix.Pipe2(ends[:], unix.O_CLOEXEC|unix.O_NONBLOCK))
	for _, fd := range ends {
		posix.Manage(fd)
		posix.Check(t, posix.SetBlocking(fd, blocking))
	}
	return int64(ends[0])<<32 | int64(ends[1])
}

//j2go:native sun/nio/ch/IOUtil.write1(IB)I
func writeOne(t *rt.Thread, fd int32, value int8) int32 {
	n, err := posix.Write(t, int(fd), []byte{byte(value)})
	return int32(posix.Status(t, n, err))
}

// drain empties a non-blocking descriptor, and reports whether it held anything.
//
//j2go:native sun/nio/ch/IOUtil.drain(I)Z
func drain(t *rt.Thread, fd int32) (found bool) {
	var buffer [16]byte
	for {
		n := drainInto(t, fd, buffer[:])
		if found = found || n > 0; n < len(buffer) {
			return found
		}
	}
}

//j2go:native sun/nio/ch/IOUtil.drain1(I)I
func drainOne(t *rt.Thread, fd int32) int32 {
	var one [1]byte
	return int32(drainInto(t, fd, one[:]))
}

func drainInto(t *rt.Thread, fd int32, buffer []byte) int {
	n, err := vfs.Read(int(fd), buffer)
	if err == unix.EAGAIN {
		return 0
	}
	posix.Check(t, err)
	return n
}

//j2go:native sun/nio/ch/IOUtil.fdLimit()I
func descriptorLimit(t *rt.Thread) int32 {
	var limit unix.Rlimit
	posix.Check(t, unix.Getrlimit(unix.RLIMIT_NOFILE, &limit))
	return int32(min(limit.Max, math.MaxInt32))
}

// maxVectorParts is the kernel's UIO_MAXIOV.
//
//j2go:native sun/nio/ch/IOUtil.iovMax()I
func maxVectorParts(*rt.Thread) int32 { return 1024 }

//j2go:native sun/nio/ch/IOUtil.writevMax()J
func maxVectorBytes(*rt.Thread) int64 { return math.MaxInt32 }

//j2go:native sun/nio/ch/NativeThread.current()J
//j2go:native sun/nio/ch/NativeThread.current0()J
func currentToken(t *rt.Thread) int64 { return posix.Token(t) }

//j2go:native sun/nio/ch/NativeThread.signal(J)V
//j2go:native sun/nio/ch/NativeThread.signal0(J)V
func signal(_ *rt.Thread, token int64) { posix.Signal(token) }

// keepsPendingSignals is false: a signal to a thread that is not waiting is lost.
//
//j2go:native sun/nio/ch/NativeThread.supportPendingSignals0()Z
func keepsPendingSignals(*rt.Thread) bool { return false }
