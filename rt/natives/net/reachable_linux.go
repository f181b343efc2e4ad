// InetAddress.isReachable: an ICMP echo if this user may send one, else a
// connection to the echo port.

package net

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"time"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
)

const (
	echoPort     = 7
	pingInterval = time.Second
)

// An ipVersion holds what differs between probing over IPv4 and IPv6.
type ipVersion struct {
	family, icmp           int
	level, hopsOption      int
	echoRequest, echoReply byte
}

//j2go:native java/net/Inet4AddressImpl.isReachable0([BI[BI)Z
func isReachableIPv4(t *rt.Thread, impl, address *rt.Object, timeout int32, local *rt.Object, hops int32) bool {
	return isReachable(t, impl, address, 0, timeout, local, hops, 0)
}

//j2go:native java/net/Inet6AddressImpl.isReachable0([BII[BII)Z
func isReachable(t *rt.Thread, _, address *rt.Object, scope, timeout int32, local *rt.Object, hops, localScope int32) bool {
	target := endpoint{ip: ipOfBytes(t, address), scope: uint32(max(scope, 0))}
	isIPv6 := target.ip.Is6()
	version := ipVersion{unix.AF_INET, unix.IPPROTO_ICMP, unix.IPPROTO_IP, unix.IP_TTL, 8, 0}
	if isIPv6 {
		version = ipVersion{unix.AF_INET6, unix.IPPROTO_ICMPV6, unix.IPPROTO_IPV6, unix.IPV6_UNICAST_HOPS, 128, 129}
	}
	fd, err := unix.Socket(version.family, unix.SOCK_RAW|socketFlags, version.icmp)
	if err != nil {
		target.port = echoPort
		fd, err = unix.Socket(version.family, unix.SOCK_STREAM|socketFlags, 0)
	}
	check(t, err)
	posix.Manage(fd)
	defer func() { _ = posix.Close(fd) }() // the answer stands whether or not this fails
	if hops > 0 {
		setOption(t, fd, version.level, version.hopsOption, hops)
	}
	if local != nil {
		check(t, unix.Bind(fd, endpoint{ip: ipOfBytes(t, local), scope: uint32(max(localScope, 0))}.sockaddr(t, isIPv6)))
	}
	err = unix.Connect(fd, target.sockaddr(t, isIPv6))
	if target.port != echoPort {
		return err == nil && ping(t, fd, version, millis(int64(timeout)))
	}
	if err == unix.EINPROGRESS && awaitEvents(t, fd, posix.Writable, millis(int64(timeout))) != 0 {
		err = pendingError(fd)
	}
	return err == nil || err == unix.ECONNREFUSED // a refusal comes from the host too
}

func ping(t *rt.Thread, fd int, version ipVersion, timeout time.Duration) bool {
	// The random bytes are the identifier, the sequence number and the data (RFC 792).
	request := binary.BigEndian.AppendUint64([]byte{version.echoRequest, 0, 0, 0}, rand.Uint64())
	binary.BigEndian.PutUint16(request[2:], internetChecksum(request))
	packet := make([]byte, 1500)
	answered := func() bool {
		for {
			n, err := unix.Read(fd, packet)
			if err != nil {
				return false
			}
			// An IPv4 header may come first.
			if reply := packet[max(0, n-len(request)):n]; bytes.HasSuffix(reply, request[4:]) && reply[0] == version.echoReply {
				return true
			}
		}
	}
	for left := timeout; ; left -= pingInterval {
		if _, err := unix.Write(fd, request); err != nil {
			return false
		}
		if err := posix.Await(t, fd, posix.Readable, min(left, pingInterval), answered); err == nil || left <= pingInterval {
			return err == nil
		}
	}
}

// internetChecksum follows RFC 1071, for data of even length.
func internetChecksum(data []byte) uint16 {
	sum := uint32(0)
	for ; len(data) > 0; data = data[2:] {
		sum += uint32(binary.BigEndian.Uint16(data))
		sum = sum&0xffff + sum>>16
	}
	return ^uint16(sum)
}
