// Multicast groups. The JDK passes IPv4 addresses as ints, and 0 or null for "any source".

package net

import (
	"encoding/binary"
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
)

func choose(condition bool, ifTrue, ifFalse int) int {
	if condition {
		return ifTrue
	}
	return ifFalse
}

// addressesIPv4 lays addresses out as in_addr, ip_mreq and ip_mreq_source hold them.
func addressesIPv4(addresses ...int32) string {
	var request []byte
	for _, address := range addresses {
		request = binary.BigEndian.AppendUint32(request, uint32(address))
	}
	return string(request)
}

// sourceRequestIPv6 builds a struct group_source_req, whose addresses are aligned for a pointer.
func sourceRequestIPv6(t *rt.Thread, index int32, group, source *rt.Object) string {
	const storageSize = 128
	request := make([]byte, rt.PointerSize+2*storageSize)
	binary.NativeEndian.PutUint32(request, uint32(index))
	for i, address := range []*rt.Object{group, source} {
		slot := (*unix.RawSockaddrInet6)(unsafe.Pointer(&request[rt.PointerSize+i*storageSize]))
		slot.Family, slot.Addr = unix.AF_INET6, ipOfBytes(t, address).As16()
	}
	return string(request)
}

// changeMembership returns "unavailable" if the kernel cannot filter by source.
func changeMembership(t *rt.Thread, socket *rt.Object, level, option int, request string) int32 {
	err := unix.SetsockoptString(posix.FD(t, socket), level, option, request)
	if err == unix.ENOPROTOOPT || err == unix.EOPNOTSUPP {
		return posix.StatusUnavailable
	}
	check(t, err)
	return 0
}

//j2go:native sun/nio/ch/Net.joinOrDrop4(ZLjava/io/FileDescriptor;III)I
func joinIPv4(t *rt.Thread, join bool, socket *rt.Object, group, local, source int32) int32 {
	if source == 0 {
		option := choose(join, unix.IP_ADD_MEMBERSHIP, unix.IP_DROP_MEMBERSHIP)
		return changeMembership(t, socket, unix.IPPROTO_IP, option, addressesIPv4(group, local))
	}
	option := choose(join, unix.IP_ADD_SOURCE_MEMBERSHIP, unix.IP_DROP_SOURCE_MEMBERSHIP)
	return changeMembership(t, socket, unix.IPPROTO_IP, option, addressesIPv4(group, local, source))
}

//j2go:native sun/nio/ch/Net.blockOrUnblock4(ZLjava/io/FileDescriptor;III)I
func blockIPv4(t *rt.Thread, block bool, socket *rt.Object, group, local, source int32) int32 {
	option := choose(block, unix.IP_BLOCK_SOURCE, unix.IP_UNBLOCK_SOURCE)
	return changeMembership(t, socket, unix.IPPROTO_IP, option, addressesIPv4(group, local, source))
}

//j2go:native sun/nio/ch/Net.joinOrDrop6(ZLjava/io/FileDescriptor;[BI[B)I
func joinIPv6(t *rt.Thread, join bool, socket, group *rt.Object, index int32, source *rt.Object) int32 {
	if source == nil {
		option := choose(join, unix.IPV6_JOIN_GROUP, unix.IPV6_LEAVE_GROUP)
		request := binary.NativeEndian.AppendUint32(ipOfBytes(t, group).AsSlice(), uint32(index))
		return changeMembership(t, socket, unix.IPPROTO_IPV6, option, string(request))
	}
	option := choose(join, unix.MCAST_JOIN_SOURCE_GROUP, unix.MCAST_LEAVE_SOURCE_GROUP)
	return changeMembership(t, socket, unix.IPPROTO_IPV6, option, sourceRequestIPv6(t, index, group, source))
}

//j2go:native sun/nio/ch/Net.blockOrUnblock6(ZLjava/io/FileDescriptor;[BI[B)I
func blockIPv6(t *rt.Thread, block bool, socket, group *rt.Object, index int32, source *rt.Object) int32 {
	option := choose(block, unix.MCAST_BLOCK_SOURCE, unix.MCAST_UNBLOCK_SOURCE)
	return changeMembership(t, socket, unix.IPPROTO_IPV6, option, sourceRequestIPv6(t, index, group, source))
}

//j2go:native sun/nio/ch/Net.setInterface4(Ljava/io/FileDescriptor;I)V
func setInterfaceIPv4(t *rt.Thread, socket *rt.Object, local int32) {
	check(t, unix.SetsockoptString(posix.FD(t, socket), unix.IPPROTO_IP, unix.IP_MULTICAST_IF, addressesIPv4(local)))
}

//j2go:native sun/nio/ch/Net.getInterface4(Ljava/io/FileDescriptor;)I
func getInterfaceIPv4(t *rt.Thread, socket *rt.Object) int32 {
	local, err := unix.GetsockoptInet4Addr(posix.FD(t, socket), unix.IPPROTO_IP, unix.IP_MULTICAST_IF)
	check(t, err)
	return int32(binary.BigEndian.Uint32(local[:]))
}

//j2go:native sun/nio/ch/Net.setInterface6(Ljava/io/FileDescriptor;I)V
func setInterfaceIPv6(t *rt.Thread, socket *rt.Object, index int32) {
	setOption(t, posix.FD(t, socket), unix.IPPROTO_IPV6, unix.IPV6_MULTICAST_IF, index)
}

//j2go:native sun/nio/ch/Net.getInterface6(Ljava/io/FileDescriptor;)I
func getInterfaceIPv6(t *rt.Thread, socket *rt.Object) int32 {
	return getOption(t, posix.FD(t, socket), unix.IPPROTO_IPV6, unix.IPV6_MULTICAST_IF)
}
