// sun.nio.ch.Net and SocketDispatcher: the life of an IP socket.

package net

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:native sun/nio/ch/Net.socket0(ZZZZ)I
func newSocket(t *rt.Thread, preferIPv6, stream, reuseAddress, _ bool) int32 {
	family, kind := unix.AF_INET, unix.SOCK_DGRAM
	if preferIPv6 && usesIPv6(t) {
		family = unix.AF_INET6
	}
	if stream {
		kind = unix.SOCK_STREAM
	}
	fd, err := unix.Socket(family, kind|socketFlags, 0)
	check(t, err)
	set := func(applies bool, level, option, value int) {
		if !applies {
			return
		}
		if err := unix.SetsockoptInt(fd, level, option, value); err != nil && err != unix.ENOPROTOOPT {
			vfs.Discard(fd)
			checkPlain(t, err)
		}
	}
	isIPv6 := family == unix.AF_INET6
	set(isIPv6, unix.IPPROTO_IPV6, unix.IPV6_V6ONLY, 0)
	set(reuseAddress, unix.SOL_SOCKET, unix.SO_REUSEADDR, 1)
	// By default Linux delivers every group that any socket has joined.
	set(!stream, unix.IPPROTO_IP, unix.IP_MULTICAST_ALL, 0)
	set(!stream && isIPv6, unix.IPPROTO_IPV6, unix.IPV6_MULTICAST_ALL, 0)
	set(!stream && isIPv6, unix.IPPROTO_IPV6, unix.IPV6_MULTICAST_HOPS, 1)
	posix.Manage(fd)
	return int32(fd)
}

//j2go:native sun/nio/ch/Net.bind0(Ljava/io/FileDescriptor;ZZLjava/net/InetAddress;I)V
func bind(t *rt.Thread, socket *rt.Object, preferIPv6, _ bool, address *rt.Object, port int32) {
	check(t, unix.Bind(posix.FD(t, socket), endpointOf(t, address, port).sockaddr(t, preferIPv6 && usesIPv6(t))))
}

//j2go:native sun/nio/ch/Net.listen(Ljava/io/FileDescriptor;I)V
func listen(t *rt.Thread, socket *rt.Object, backlog int32) {
	check(t, unix.Listen(posix.FD(t, socket), int(backlog)))
}

// connect never waits. For a blocking socket the JDK then polls until it is connected.
//
//j2go:native sun/nio/ch/Net.connect0(ZLjava/io/FileDescriptor;Ljava/net/InetAddress;I)I
func connect(t *rt.Thread, preferIPv6 bool, socket, address *rt.Object, port int32) int32 {
	err := unix.Connect(posix.FD(t, socket), endpointOf(t, address, port).sockaddr(t, preferIPv6 && usesIPv6(t)))
	if err == unix.EINPROGRESS {
		return posix.StatusUnavailable
	}
	check(t, err)
	return 1
}

// acceptInto stores a new connection in accepted and returns its peer, or else an IOStatus.
func acceptInto(t *rt.Thread, listener, accepted *rt.Object) (peer unix.Sockaddr, result int32) {
	fd, connection := posix.FD(t, listener), -1
	err := posix.Perform(t, fd, posix.Readable, func() (err error) {
		for {
			if connection, peer, err = unix.Accept4(fd, socketFlags); err != unix.ECONNABORTED {
				return err
			}
		}
	})
	if err != nil {
		return nil, int32(posix.Status(t, 0, err))
	}
	posix.Manage(connection)
	posix.SetFD(t, accepted, connection)
	return peer, 1
}

//j2go:native sun/nio/ch/Net.accept(Ljava/io/FileDescriptor;Ljava/io/FileDescriptor;[Ljava/net/InetSocketAddress;)I
func accept(t *rt.Thread, listener, accepted, peerHolder *rt.Object) int32 {
	peer, result := acceptInto(t, listener, accepted)
	if peer != nil {
		rt.Elements[*rt.Object](peerHolder)[0] = endpointFrom(t, peer, nil).socketAddress(t)
	}
	return result
}

// shutdown takes the kernel's own SHUT_RD, SHUT_WR or SHUT_RDWR.
//
//j2go:native sun/nio/ch/Net.shutdown(Ljava/io/FileDescriptor;I)V
func shutdown(t *rt.Thread, socket *rt.Object, how int32) {
	if err := unix.Shutdown(posix.FD(t, socket), int(how)); err != unix.ENOTCONN {
		check(t, err)
	}
}

func localEndpoint(t *rt.Thread, fd int) endpoint {
	address, err := unix.Getsockname(fd)
	return endpointFrom(t, address, err)
}

func remoteEndpoint(t *rt.Thread, fd int) endpoint {
	address, err := unix.Getpeername(fd)
	return endpointFrom(t, address, err)
}

//j2go:native sun/nio/ch/Net.localPort(Ljava/io/FileDescriptor;)I
func localPort(t *rt.Thread, socket *rt.Object) int32 {
	return int32(localEndpoint(t, posix.FD(t, socket)).port)
}

//j2go:native sun/nio/ch/Net.localInetAddress(Ljava/io/FileDescriptor;)Ljava/net/InetAddress;
func localAddress(t *rt.Thread, socket *rt.Object) *rt.Object {
	return localEndpoint(t, posix.FD(t, socket)).inetAddress(t, nil)
}

//j2go:native sun/nio/ch/Net.remotePort(Ljava/io/FileDescriptor;)I
func remotePort(t *rt.Thread, socket *rt.Object) int32 {
	return int32(remoteEndpoint(t, posix.FD(t, socket)).port)
}

//j2go:native sun/nio/ch/Net.remoteInetAddress(Ljava/io/FileDescriptor;)Ljava/net/InetAddress;
func remoteAddress(t *rt.Thread, socket *rt.Object) *rt.Object {
	return remoteEndpoint(t, posix.FD(t, socket)).inetAddress(t, nil)
}

func receivedCount(t *rt.Thread, count int, err error) int {
	if err == unix.ECONNRESET {
		panic(t.Error("sun/net/ConnectionResetException", "Connection reset"))
	}
	return posix.ReadStatus(t, count, err)
}

//j2go:native sun/nio/ch/SocketDispatcher.read0(Ljava/io/FileDescriptor;JI)I
func read(t *rt.Thread, socket *rt.Object, address int64, length int32) int32 {
	n, err := posix.Read(t, posix.FD(t, socket), posix.Memory(address, length))
	return int32(receivedCount(t, n, err))
}

//j2go:native sun/nio/ch/SocketDispatcher.readv0(Ljava/io/FileDescriptor;JI)J
func readVector(t *rt.Thread, socket *rt.Object, address int64, count int32) int64 {
	n, err := posix.ReadVector(t, posix.FD(t, socket), posix.Vector(address, count))
	return int64(receivedCount(t, n, err))
}

//j2go:native sun/nio/ch/Net.available(Ljava/io/FileDescriptor;)I
func available(t *rt.Thread, socket *rt.Object) int32 {
	queued, err := unix.IoctlGetUint32(posix.FD(t, socket), unix.SIOCINQ)
	check(t, err)
	return int32(queued)
}

//j2go:native sun/nio/ch/Net.sendOOB(Ljava/io/FileDescriptor;B)I
func sendUrgent(t *rt.Thread, socket *rt.Object, value int8) int32 {
	fd := posix.FD(t, socket)
	err := posix.Perform(t, fd, posix.Writable, func() error { return unix.Send(fd, []byte{byte(value)}, unix.MSG_OOB) })
	return int32(posix.Status(t, 1, err))
}

//j2go:unreachable sun/nio/ch/Net.discardOOB(Ljava/io/FileDescriptor;)Z only the Windows selector calls it
