// Addresses, between java.net and the kernel.

package net

import (
	"net/netip"
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
)

//j2go:empty java/net/InetAddress.init()V
//j2go:empty java/net/Inet4Address.init()V
//j2go:empty java/net/Inet6Address.init()V

var (
	inetAddressClass = loader.ClassRef{Name: "java/net/InetAddress"}
	addressBytes     = loader.MethodRef{Class: "java/net/InetAddress", Name: "getAddress", Desc: "()[B"}
	addressScope     = loader.MethodRef{Class: "java/net/Inet6Address", Name: "getScopeId", Desc: "()I"}
	newInet4         = loader.MethodRef{Class: "java/net/Inet4Address", Name: "<init>", Desc: "(Ljava/lang/String;[B)V"}
	newInet6         = loader.MethodRef{Class: "java/net/Inet6Address", Name: "<init>", Desc: "(Ljava/lang/String;[BI)V"}
	newEndpoint      = loader.MethodRef{Class: "java/net/InetSocketAddress", Name: "<init>", Desc: "(Ljava/net/InetAddress;I)V"}
)

// An endpoint is an IP address, never IPv4-mapped, with its scope and port.
type endpoint struct {
	ip    netip.Addr
	scope uint32
	port  int
}

// ipOfBytes converts a byte[] of 4 or 16 elements.
func ipOfBytes(t *rt.Thread, array *rt.Object) netip.Addr {
	ip, _ := netip.AddrFromSlice(rt.Elements[byte](t.NonNull(array)))
	return ip
}

// endpointOf converts an InetAddress.
func endpointOf(t *rt.Thread, address *rt.Object, port int32) endpoint {
	e := endpoint{ip: ipOfBytes(t, addressBytes.CallVirtual(t, rt.Ref(t.NonNull(address))).Ref), port: int(port)}
	if e.ip.Is6() {
		e.scope = uint32(addressScope.Call(t, rt.Ref(address)).Int())
	}
	e.ip = e.ip.Unmap()
	return e
}

// inetAddress returns an InetAddress, whose host name may be null.
func (e endpoint) inetAddress(t *rt.Thread, hostName *rt.Object) *rt.Object {
	bytes := rt.Ref(heap.NewBytes(t, e.ip.AsSlice()))
	if e.ip.Is4() {
		return newInet4.New(t, rt.Ref(hostName), bytes)
	}
	scope := int32(e.scope)
	if scope == 0 {
		scope = -1 // none
	}
	return newInet6.New(t, rt.Ref(hostName), bytes, rt.Int(scope))
}

func (e endpoint) socketAddress(t *rt.Thread) *rt.Object {
	return newEndpoint.New(t, rt.Ref(e.inetAddress(t, nil)), rt.Int(int32(e.port)))
}

// sockaddr returns the address in the form that a socket of the given family takes.
func (e endpoint) sockaddr(t *rt.Thread, forIPv6 bool) unix.Sockaddr {
	switch {
	case forIPv6 && e.ip.IsUnspecified():
		return &unix.SockaddrInet6{Port: e.port}
	case forIPv6:
		return &unix.SockaddrInet6{Port: e.port, Addr: e.ip.As16(), ZoneId: e.scope}
	case e.ip.Is6():
		panic(t.Error("java/net/SocketException", "Protocol family unavailable"))
	}
	return &unix.SockaddrInet4{Port: e.port, Addr: e.ip.As4()}
}

// endpointFrom converts the result of getsockname(2) or its like.
func endpointFrom(t *rt.Thread, address unix.Sockaddr, err error) endpoint {
	check(t, err)
	switch a := address.(type) {
	case *unix.SockaddrInet4:
		return endpoint{ip: netip.AddrFrom4(a.Addr), port: a.Port}
	case *unix.SockaddrInet6:
		return endpoint{netip.AddrFrom16(a.Addr).Unmap(), a.ZoneId, a.Port}
	}
	panic(t.Error("java/net/SocketException", "Protocol family unavailable"))
}

// arrayOf returns a Java array of the given objects.
func arrayOf(t *rt.Thread, class *loader.ClassRef, elements []*rt.Object) *rt.Object {
	array := class.Get(t).NewArray(t, int32(len(elements)))
	copy(rt.Elements[*rt.Object](array), elements)
	return array
}

// The layout of the kernel's socket addresses, which NativeSocketAddress reads and writes itself.

//j2go:native sun/nio/ch/NativeSocketAddress.AFINET()I
func familyIPv4(*rt.Thread) int32 { return unix.AF_INET }

//j2go:native sun/nio/ch/NativeSocketAddress.AFINET6()I
func familyIPv6(*rt.Thread) int32 { return unix.AF_INET6 }

//j2go:native sun/nio/ch/NativeSocketAddress.sizeofSockAddr4()I
func sizeOfIPv4(*rt.Thread) int32 { return unix.SizeofSockaddrInet4 }

//j2go:native sun/nio/ch/NativeSocketAddress.sizeofSockAddr6()I
func sizeOfIPv6(*rt.Thread) int32 { return unix.SizeofSockaddrInet6 }

//j2go:native sun/nio/ch/NativeSocketAddress.sizeofFamily()I
func sizeOfFamily(*rt.Thread) int32 { return int32(unsafe.Sizeof(unix.RawSockaddrInet4{}.Family)) }

//j2go:native sun/nio/ch/NativeSocketAddress.offsetFamily()I
func offsetOfFamily(*rt.Thread) int32 { return int32(unsafe.Offsetof(unix.RawSockaddrInet4{}.Family)) }

//j2go:native sun/nio/ch/NativeSocketAddress.offsetSin4Port()I
func offsetOfIPv4Port(*rt.Thread) int32 { return int32(unsafe.Offsetof(unix.RawSockaddrInet4{}.Port)) }

//j2go:native sun/nio/ch/NativeSocketAddress.offsetSin4Addr()I
func offsetOfIPv4Address(*rt.Thread) int32 {
	return int32(unsafe.Offsetof(unix.RawSockaddrInet4{}.Addr))
}

//j2go:native sun/nio/ch/NativeSocketAddress.offsetSin6Port()I
func offsetOfIPv6Port(*rt.Thread) int32 { return int32(unsafe.Offsetof(unix.RawSockaddrInet6{}.Port)) }

//j2go:native sun/nio/ch/NativeSocketAddress.offsetSin6Addr()I
func offsetOfIPv6Address(*rt.Thread) int32 {
	return int32(unsafe.Offsetof(unix.RawSockaddrInet6{}.Addr))
}

//j2go:native sun/nio/ch/NativeSocketAddress.offsetSin6ScopeId()I
func offsetOfIPv6Scope(*rt.Thread) int32 {
	return int32(unsafe.Offsetof(unix.RawSockaddrInet6{}.Scope_id))
}

//j2go:native sun/nio/ch/NativeSocketAddress.offsetSin6FlowInfo()I
func offsetOfIPv6Flow(*rt.Thread) int32 {
	return int32(unsafe.Offsetof(unix.RawSockaddrInet6{}.Flowinfo))
}
