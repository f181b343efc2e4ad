// System.inheritedChannel: a socket given as standard input, as inetd and systemd do.

package net

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty sun/nio/ch/InheritedChannel.initIDs()V

// The address families of InheritedChannel. Its socket types and open modes are Linux's.
const (
	inheritedUnknown = -1
	inheritedIPv4    = 1
	inheritedIPv6    = 2
	inheritedUnix    = 3
)

//j2go:native sun/nio/ch/InheritedChannel.soType0(I)I
func inheritedType(_ *rt.Thread, fd int32) int32 {
	kind, err := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_TYPE)
	if err != nil || kind != unix.SOCK_STREAM && kind != unix.SOCK_DGRAM {
		return inheritedUnknown
	}
	return int32(kind)
}

//j2go:native sun/nio/ch/InheritedChannel.addressFamily(I)I
func inheritedFamily(_ *rt.Thread, fd int32) int32 {
	address, _ := unix.Getsockname(int(fd)) // nil if fd is no socket
	switch address.(type) {
	case *unix.SockaddrInet4:
		return inheritedIPv4
	case *unix.SockaddrInet6:
		return inheritedIPv6
	case *unix.SockaddrUnix:
		return inheritedUnix
	}
	return inheritedUnknown
}

//j2go:native sun/nio/ch/InheritedChannel.isConnected(I)Z
func isConnected(_ *rt.Thread, fd int32) bool {
	_, err := unix.Getpeername(int(fd))
	return err == nil
}

//j2go:native sun/nio/ch/InheritedChannel.inetPeerAddress0(I)Ljava/net/InetAddress;
func inheritedPeer(t *rt.Thread, fd int32) *rt.Object {
	if !isConnected(t, fd) {
		return nil
	}
	return remoteEndpoint(t, int(fd)).inetAddress(t, nil)
}

//j2go:native sun/nio/ch/InheritedChannel.peerPort0(I)I
func inheritedPeerPort(t *rt.Thread, fd int32) int32 { return int32(remoteEndpoint(t, int(fd)).port) }

//j2go:native sun/nio/ch/InheritedChannel.unixPeerAddress0(I)[B
func inheritedPeerPath(t *rt.Thread, fd int32) *rt.Object {
	address, err := unix.Getpeername(int(fd))
	return pathOf(t, address, err)
}

//j2go:native sun/nio/ch/InheritedChannel.dup(I)I
func duplicate(t *rt.Thread, fd int32) int32 {
	second, err := vfs.Dup(int(fd))
	posix.Check(t, err)
	return int32(second)
}

//j2go:native sun/nio/ch/InheritedChannel.dup2(II)V
func redirect(t *rt.Thread, from, to int32) { posix.Check(t, posix.Redirect(int(from), int(to))) }

//j2go:native sun/nio/ch/InheritedChannel.open0(Ljava/lang/String;I)I
func openReplacement(t *rt.Thread, path *rt.Object, mode int32) int32 {
	fd, err := vfs.Open(posix.Encode(t, path), int(mode), 0)
	posix.Check(t, err)
	return int32(fd)
}

//j2go:native sun/nio/ch/InheritedChannel.close0(I)V
func closeInherited(t *rt.Thread, fd int32) { posix.Check(t, posix.Close(int(fd))) }
