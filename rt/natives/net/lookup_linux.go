// Name lookup, by Go's resolver: it reads /etc/hosts and /etc/resolv.conf and speaks DNS itself.

package net

import (
	"context"
	"errors"
	gonet "net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

var resolver = gonet.Resolver{PreferGo: true}

// The bits of InetAddressResolver.LookupPolicy.
const (
	wantIPv4 = 1 << iota
	wantIPv6
	firstIPv4
	firstIPv6
)

//j2go:native java/net/Inet6AddressImpl.lookupAllHostAddr(Ljava/lang/String;I)[Ljava/net/InetAddress;
func lookup(t *rt.Thread, _, host *rt.Object, policy int32) *rt.Object {
	ips, err := resolve(loader.GoString(t.NonNull(host)), policy)
	if err != nil {
		panic(t.Error("java/net/UnknownHostException", loader.GoString(host)+": "+lookupFailure(err)))
	}
	var addresses []*rt.Object
	for _, ip := range arrange(ips, policy) {
		addresses = append(addresses, endpoint{ip: ip.WithZone(""), scope: scopeOfZone(ip.Zone())}.inetAddress(t, host))
	}
	return arrayOf(t, &inetAddressClass, addresses)
}

func resolve(host string, policy int32) ([]netip.Addr, error) {
	network, loopback := "ip", []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1}), netip.IPv6Loopback()}
	switch policy & (wantIPv4 | wantIPv6) {
	case wantIPv4:
		network, loopback = "ip4", loopback[:1]
	case wantIPv6:
		network, loopback = "ip6", loopback[1:]
	}
	// An empty root has no hosts file, and this name must never reach a name server (RFC 6761).
	if strings.EqualFold(host, "localhost") && vfs.Access("/etc/hosts", unix.R_OK) != nil {
		return loopback, nil
	}
	return resolver.LookupNetIP(context.Background(), network, host)
}

// arrange drops duplicates and puts the preferred family first.
func arrange(ips []netip.Addr, policy int32) []netip.Addr {
	var first, rest []netip.Addr
	for _, ip := range ips {
		switch ip = ip.Unmap(); {
		case slices.Contains(first, ip) || slices.Contains(rest, ip):
		case ip.Is4() && policy&firstIPv6 != 0 || ip.Is6() && policy&firstIPv4 != 0:
			rest = append(rest, ip)
		default:
			first = append(first, ip)
		}
	}
	return append(first, rest...)
}

// lookupFailure returns the text of gai_strerror(3).
func lookupFailure(err error) string {
	if failure, ok := errors.AsType[*gonet.DNSError](err); ok && !failure.IsNotFound {
		return "Temporary failure in name resolution"
	}
	return "Name or service not known"
}

func scopeOfZone(zone string) uint32 {
	if zone != "" {
		if link, err := gonet.InterfaceByName(zone); err == nil {
			return uint32(link.Index)
		}
	}
	index, _ := strconv.ParseUint(zone, 10, 32) // 0, for no scope, unless it is a number
	return uint32(index)
}

//j2go:native java/net/Inet4AddressImpl.lookupAllHostAddr(Ljava/lang/String;)[Ljava/net/InetAddress;
func lookupIPv4(t *rt.Thread, impl, host *rt.Object) *rt.Object {
	return lookup(t, impl, host, wantIPv4)
}

var addressPreference = loader.FieldRef{Class: "java/net/InetAddress", Name: "preferIPv6Address"}

// lookupByPreference serves JDK 17, which has a setting in place of a policy:
// 0 for IPv4 first, 1 for IPv6 first, and 2 for the system's order.
//
//j2go:native java/net/Inet6AddressImpl.lookupAllHostAddr(Ljava/lang/String;)[Ljava/net/InetAddress;
func lookupByPreference(t *rt.Thread, impl, host *rt.Object) *rt.Object {
	return lookup(t, impl, host, wantIPv4|wantIPv6|[...]int32{firstIPv4, firstIPv6, 0}[addressPreference.Int(t, nil)])
}

//j2go:native java/net/Inet4AddressImpl.getHostByAddr([B)Ljava/lang/String;
//j2go:native java/net/Inet6AddressImpl.getHostByAddr([B)Ljava/lang/String;
func reverseLookup(t *rt.Thread, _, address *rt.Object) *rt.Object {
	names, _ := resolver.LookupAddr(context.Background(), ipOfBytes(t, address).String()) // valid names come even with an error
	if len(names) == 0 {
		panic(t.Error("java/net/UnknownHostException", ""))
	}
	return loader.NewString(t, strings.TrimSuffix(names[0], "."))
}

func hostName() string {
	var system unix.Utsname
	if unix.Uname(&system) != nil {
		return "localhost"
	}
	return unix.ByteSliceToString(system.Nodename[:])
}

//j2go:native java/net/Inet4AddressImpl.getLocalHostName()Ljava/lang/String;
//j2go:native java/net/Inet6AddressImpl.getLocalHostName()Ljava/lang/String;
func localHostName(t *rt.Thread, _ *rt.Object) *rt.Object { return posix.Decode(t, hostName()) }

// localDomain returns null if the host's name has no domain.
//
//j2go:native sun/net/dns/ResolverConfigurationImpl.fallbackDomain0()Ljava/lang/String;
func localDomain(t *rt.Thread) *rt.Object {
	if _, domain, ok := strings.Cut(hostName(), "."); ok {
		return posix.Decode(t, domain)
	}
	return nil
}

// ephemeralPort returns one end of the range of automatic ports, or -1 if it is unknown.
func ephemeralPort(end int) int32 {
	content, _ := vfs.ReadFile("/proc/sys/net/ipv4/ip_local_port_range") // empty without /proc
	if ends := strings.Fields(string(content)); len(ends) == 2 {
		if port, err := strconv.ParseInt(ends[end], 10, 32); err == nil {
			return int32(port)
		}
	}
	return -1
}

//j2go:native sun/net/PortConfig.getLower0()I
func lowestEphemeralPort(*rt.Thread) int32 { return ephemeralPort(0) }

//j2go:native sun/net/PortConfig.getUpper0()I
func highestEphemeralPort(*rt.Thread) int32 { return ephemeralPort(1) }
