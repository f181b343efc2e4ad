// java.net.NetworkInterface.

package net

import (
	gonet "net"
	"slices"
	"strings"

	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
)

//j2go:empty java/net/NetworkInterface.init()V

var (
	interfaceClass       = loader.ClassRef{Name: "java/net/NetworkInterface"}
	newInterface         = loader.MethodRef{Class: "java/net/NetworkInterface", Name: "<init>", Desc: "(Ljava/lang/String;I[Ljava/net/InetAddress;)V"}
	interfaceDisplayName = loader.FieldRef{Class: "java/net/NetworkInterface", Name: "displayName"}
	interfaceBindings    = loader.FieldRef{Class: "java/net/NetworkInterface", Name: "bindings"}
	interfaceChildren    = loader.FieldRef{Class: "java/net/NetworkInterface", Name: "childs"}
	interfaceParent      = loader.FieldRef{Class: "java/net/NetworkInterface", Name: "parent"}
	interfaceIsVirtual   = loader.FieldRef{Class: "java/net/NetworkInterface", Name: "virtual"}

	bindingClass     = loader.ClassRef{Name: "java/net/InterfaceAddress"}
	bindingAddress   = loader.FieldRef{Class: "java/net/InterfaceAddress", Name: "address"}
	bindingBroadcast = loader.FieldRef{Class: "java/net/InterfaceAddress", Name: "broadcast"}
	bindingPrefix    = loader.FieldRef{Class: "java/net/InterfaceAddress", Name: "maskLength"}

	inet6Holder     = loader.FieldRef{Class: "java/net/Inet6Address", Name: "holder6"}
	holderInterface = loader.FieldRef{Class: "java/net/Inet6Address$Inet6AddressHolder", Name: "scope_ifname"}
)

// object returns a NetworkInterface. An alias has a parent.
func (l *link) object(t *rt.Thread, parent *rt.Object) *rt.Object {
	name, addresses := posix.Decode(t, l.name), inetAddressClass.Get(t).NewArray(t, int32(len(l.bindings)))
	result := newInterface.New(t, rt.Ref(name), rt.Int(int32(l.index)), rt.Ref(addresses))
	var bindings, aliases []*rt.Object
	for i, bound := range l.bindings {
		address := endpoint{ip: bound.ip, scope: uint32(l.index)}.inetAddress(t, nil)
		if bound.ip.Is6() {
			holderInterface.SetRef(t, inet6Holder.Ref(t, address), result)
		}
		rt.Elements[*rt.Object](addresses)[i] = address
		bindings = append(bindings, bound.object(t, address))
	}
	for _, alias := range l.aliases {
		aliases = append(aliases, alias.object(t, result))
	}
	interfaceDisplayName.SetRef(t, result, name)
	interfaceBindings.SetRef(t, result, arrayOf(t, &bindingClass, bindings))
	interfaceChildren.SetRef(t, result, arrayOf(t, &interfaceClass, aliases))
	interfaceParent.SetRef(t, result, parent)
	interfaceIsVirtual.SetBool(t, result, parent != nil)
	return result
}

// object returns an InterfaceAddress.
func (b binding) object(t *rt.Thread, address *rt.Object) *rt.Object {
	result := bindingClass.Get(t).New(t)
	bindingAddress.SetRef(t, result, address)
	bindingPrefix.SetShort(t, result, int16(b.prefixLength))
	if b.broadcast.Is4() {
		bindingBroadcast.SetRef(t, result, endpoint{ip: b.broadcast}.inetAddress(t, nil))
	}
	return result
}

func allLinks(t *rt.Thread) []*link {
	links, err := readLinks(usesIPv6(t))
	checkPlain(t, err)
	return links
}

// findInterface returns the first wanted interface or alias, or null.
func findInterface(t *rt.Thread, wanted func(*link) bool) *rt.Object {
	for _, l := range allLinks(t) {
		if wanted(l) {
			return l.object(t, nil)
		}
		if i := slices.IndexFunc(l.aliases, wanted); i >= 0 {
			return l.aliases[i].object(t, l.object(t, nil))
		}
	}
	return nil
}

// allInterfaces returns null if there are none.
//
//j2go:native java/net/NetworkInterface.getAll()[Ljava/net/NetworkInterface;
func allInterfaces(t *rt.Thread) *rt.Object {
	var interfaces []*rt.Object
	for _, l := range allLinks(t) {
		interfaces = append(interfaces, l.object(t, nil))
	}
	if interfaces == nil {
		return nil
	}
	return arrayOf(t, &interfaceClass, interfaces)
}

//j2go:native java/net/NetworkInterface.getByName0(Ljava/lang/String;)Ljava/net/NetworkInterface;
func interfaceByName(t *rt.Thread, name *rt.Object) *rt.Object {
	wanted := posix.Encode(t, name)
	return findInterface(t, func(l *link) bool { return l.name == wanted })
}

//j2go:native java/net/NetworkInterface.getByIndex0(I)Ljava/net/NetworkInterface;
func interfaceByIndex(t *rt.Thread, index int32) *rt.Object {
	return findInterface(t, func(l *link) bool { return l.index == int(index) })
}

//j2go:native java/net/NetworkInterface.getByInetAddress0(Ljava/net/InetAddress;)Ljava/net/NetworkInterface;
func interfaceByAddress(t *rt.Thread, address *rt.Object) *rt.Object {
	wanted := endpointOf(t, address, 0)
	return findInterface(t, func(l *link) bool {
		return (wanted.scope == 0 || wanted.scope == uint32(l.index)) &&
			slices.ContainsFunc(l.bindings, func(b binding) bool { return b.ip == wanted.ip })
	})
}

//j2go:native java/net/NetworkInterface.boundInetAddress0(Ljava/net/InetAddress;)Z
func isLocalAddress(t *rt.Thread, address *rt.Object) bool {
	return interfaceByAddress(t, address) != nil
}

// device returns the present state of an interface, which its aliases share.
func device(t *rt.Thread, name *rt.Object) *gonet.Interface {
	base, _, _ := strings.Cut(posix.Encode(t, name), ":")
	found, err := gonet.InterfaceByName(base)
	if err != nil {
		panic(t.Error("java/net/SocketException", "No such device"))
	}
	return found
}

//j2go:native java/net/NetworkInterface.isUp0(Ljava/lang/String;I)Z
func isUp(t *rt.Thread, name *rt.Object, _ int32) bool {
	const both = gonet.FlagUp | gonet.FlagRunning
	return device(t, name).Flags&both == both
}

//j2go:native java/net/NetworkInterface.isLoopback0(Ljava/lang/String;I)Z
func isLoopback(t *rt.Thread, name *rt.Object, _ int32) bool {
	return device(t, name).Flags&gonet.FlagLoopback != 0
}

//j2go:native java/net/NetworkInterface.isP2P0(Ljava/lang/String;I)Z
func isPointToPoint(t *rt.Thread, name *rt.Object, _ int32) bool {
	return device(t, name).Flags&gonet.FlagPointToPoint != 0
}

//j2go:native java/net/NetworkInterface.supportsMulticast0(Ljava/lang/String;I)Z
func supportsMulticast(t *rt.Thread, name *rt.Object, _ int32) bool {
	return device(t, name).Flags&gonet.FlagMulticast != 0
}

//j2go:native java/net/NetworkInterface.getMTU0(Ljava/lang/String;I)I
func mtu(t *rt.Thread, name *rt.Object, _ int32) int32 { return int32(device(t, name).MTU) }

// hardwareAddress returns null for an interface that has none.
//
//j2go:native java/net/NetworkInterface.getMacAddr0([BLjava/lang/String;I)[B
func hardwareAddress(t *rt.Thread, _, name *rt.Object, _ int32) *rt.Object {
	if address := device(t, name).HardwareAddr; len(address) > 0 {
		return heap.NewBytes(t, address)
	}
	return nil
}
