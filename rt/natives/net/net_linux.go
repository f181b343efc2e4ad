// Package net implements the natives of sockets, selectors and name lookup.
//
// Every socket is non-blocking in the kernel and managed by package posix, so a
// thread that waits for one parks in Go's poller.
package net

import (
	"sync/atomic"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

//j2go:empty sun/nio/ch/Net.initIDs()V
//j2go:empty java/net/DatagramPacket.init()V

// socketFlags are those of every socket that Java gets.
const socketFlags = unix.SOCK_NONBLOCK | unix.SOCK_CLOEXEC

// check throws the subclass of SocketException that suits a failed system call.
func check(t *rt.Thread, err error) {
	if err == nil {
		return
	}
	message := posix.Strerror(err)
	switch err {
	case unix.EPROTO:
		panic(t.Error("java/net/ProtocolException", message))
	case unix.ECONNREFUSED, unix.ETIMEDOUT, unix.ENOTCONN:
		panic(t.Error("java/net/ConnectException", message))
	case unix.EHOSTUNREACH:
		panic(t.Error("java/net/NoRouteToHostException", message))
	case unix.EADDRINUSE, unix.EADDRNOTAVAIL, unix.EACCES:
		panic(t.Error("java/net/BindException", message))
	}
	checkPlain(t, err)
}

// checkPlain throws SocketException itself if a system call failed.
func checkPlain(t *rt.Thread, err error) {
	if err != nil {
		panic(t.Error("java/net/SocketException", posix.Strerror(err)))
	}
}

// status is posix.Status with the exceptions of check.
func status(t *rt.Thread, result int, err error) int32 {
	if err != unix.EAGAIN && err != unix.EINTR {
		check(t, err)
	}
	return int32(posix.Status(t, result, err))
}

// probe reports whether a new socket can be made and passes a test.
func probe(family, kind int, test func(fd int) error) bool {
	fd, err := unix.Socket(family, kind|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return false
	}
	defer vfs.Discard(fd)
	return test(fd) == nil
}

//j2go:native java/net/InetAddress.isIPv4Available()Z
func hasIPv4(*rt.Thread) bool {
	return probe(unix.AF_INET, unix.SOCK_STREAM, func(int) error { return nil })
}

var (
	booleanProperty = loader.MethodRef{Class: "java/lang/Boolean", Name: "getBoolean", Desc: "(Ljava/lang/String;)Z"}
	// ipv6 is decided once, because all sockets and addresses must agree.
	ipv6 atomic.Pointer[bool]
)

//j2go:native sun/nio/ch/Net.isIPv6Available0()Z
//j2go:native java/net/InetAddress.isIPv6Supported()Z
//j2go:native java/net/InetAddressImplFactory.isIPv6Supported()Z
func usesIPv6(t *rt.Thread) bool {
	if ipv6.Load() == nil {
		declined := booleanProperty.Call(t, rt.Ref(loader.NewString(t, "java.net.preferIPv4Stack"))).Bool()
		ipv6.CompareAndSwap(nil, new(!declined && probe(unix.AF_INET6, unix.SOCK_STREAM, hasIPv6Address)))
	}
	return *ipv6.Load()
}

func hasIPv6Address(fd int) error {
	if table, err := vfs.ReadFile("/proc/net/if_inet6"); err == nil && len(table) > 0 {
		return nil
	}
	return unix.Bind(fd, &unix.SockaddrInet6{Addr: [16]byte{15: 1}})
}

// What Linux can do, whatever its version.
//
//j2go:native sun/nio/ch/Net.isReusePortAvailable0()Z
//j2go:native sun/nio/ch/Net.shouldSetBothIPv4AndIPv6Options0()Z
//j2go:native sun/nio/ch/Net.canIPv6SocketJoinIPv4Group0()Z
//j2go:native sun/nio/ch/Net.canUseIPv6OptionsWithIPv4LocalAddress0()Z
//j2go:native sun/nio/ch/UnixDomainSockets.init()Z
//j2go:native jdk/net/LinuxSocketOptions.keepAliveOptionsSupported0()Z
//j2go:native jdk/net/LinuxSocketOptions.quickAckSupported0()Z
func trueOnLinux(*rt.Thread) bool { return true }

// What only other systems need or can do.
//
//j2go:native sun/nio/ch/Net.shouldShutdownWriteBeforeClose0()Z
//j2go:native sun/nio/ch/Net.canJoin6WithIPv4Group0()Z
func falseOnLinux(*rt.Thread) bool { return false }

// exclusiveBind returns -1, for a system that has no such option.
//
//j2go:native sun/nio/ch/Net.isExclusiveBindAvailable()I
func exclusiveBind(*rt.Thread) int32 { return -1 }
