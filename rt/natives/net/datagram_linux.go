// UDP.

package net

import (
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
)

const maxDatagram = 1 << 16

// datagramStatus reports the ICMP error that an earlier datagram drew as PortUnreachableException.
func datagramStatus(t *rt.Thread, count int, err error) int32 {
	if err == unix.ECONNREFUSED {
		panic(t.Error("java/net/PortUnreachableException", ""))
	}
	return status(t, count, err)
}

// receive writes the sender's address, in the kernel's form, at senderAddress.
//
//j2go:native sun/nio/ch/DatagramChannelImpl.receive0(Ljava/io/FileDescriptor;JIJZ)I
func receive(t *rt.Thread, socket *rt.Object, address int64, length int32, senderAddress int64, connected bool) int32 {
	fd, count := posix.FD(t, socket), 0
	err := posix.Perform(t, fd, posix.Readable, func() error {
		for {
			senderSize := uint32(unix.SizeofSockaddrInet6)
			n, _, errno := unix.Syscall6(unix.SYS_RECVFROM, uintptr(fd), uintptr(address), uintptr(min(length, maxDatagram)),
				0, uintptr(senderAddress), uintptr(unsafe.Pointer(&senderSize)))
			if count = int(n); errno != unix.ECONNREFUSED || connected {
				return posix.Result(errno)
			}
		}
	})
	return datagramStatus(t, count, err)
}

//j2go:native sun/nio/ch/DatagramChannelImpl.send0(Ljava/io/FileDescriptor;JIJI)I
func send(t *rt.Thread, socket *rt.Object, address int64, length int32, targetAddress int64, targetSize int32) int32 {
	fd, count := posix.FD(t, socket), 0
	err := posix.Perform(t, fd, posix.Writable, func() error {
		n, _, errno := unix.Syscall6(unix.SYS_SENDTO, uintptr(fd), uintptr(address), uintptr(min(length, maxDatagram)),
			0, uintptr(targetAddress), uintptr(targetSize))
		count = int(n)
		return posix.Result(errno)
	})
	return datagramStatus(t, count, err)
}

//j2go:native sun/nio/ch/DatagramChannelImpl.disconnect0(Ljava/io/FileDescriptor;Z)V
func disconnect(t *rt.Thread, socket *rt.Object, _ bool) {
	nowhere := unix.RawSockaddrInet6{Family: unix.AF_UNSPEC}
	_, _, errno := unix.Syscall(unix.SYS_CONNECT, uintptr(posix.FD(t, socket)), uintptr(unsafe.Pointer(&nowhere)), unix.SizeofSockaddrInet6)
	check(t, posix.Result(errno))
}

// connectedStatus is for a read, where the JDK takes an empty datagram for the end of the stream.
func connectedStatus(t *rt.Thread, count int, err error) int32 {
	if count == 0 && err == nil {
		return posix.StatusEOF
	}
	return datagramStatus(t, count, err)
}

//j2go:native sun/nio/ch/DatagramDispatcher.read0(Ljava/io/FileDescriptor;JI)I
func readDatagram(t *rt.Thread, socket *rt.Object, address int64, length int32) int32 {
	n, err := posix.Read(t, posix.FD(t, socket), posix.Memory(address, length))
	return connectedStatus(t, n, err)
}

//j2go:native sun/nio/ch/DatagramDispatcher.readv0(Ljava/io/FileDescriptor;JI)J
func readDatagramVector(t *rt.Thread, socket *rt.Object, address int64, count int32) int64 {
	n, err := posix.ReadVector(t, posix.FD(t, socket), posix.Vector(address, count))
	return int64(connectedStatus(t, n, err))
}

//j2go:native sun/nio/ch/DatagramDispatcher.write0(Ljava/io/FileDescriptor;JI)I
func writeDatagram(t *rt.Thread, socket *rt.Object, address int64, length int32) int32 {
	n, err := posix.Write(t, posix.FD(t, socket), posix.Memory(address, length))
	return datagramStatus(t, n, err)
}

//j2go:native sun/nio/ch/DatagramDispatcher.writev0(Ljava/io/FileDescriptor;JI)J
func writeDatagramVector(t *rt.Thread, socket *rt.Object, address int64, count int32) int64 {
	n, err := posix.WriteVector(t, posix.FD(t, socket), posix.Vector(address, count))
	return int64(datagramStatus(t, n, err))
}
