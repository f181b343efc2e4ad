// The machine's network interfaces and their addresses, from rtnetlink(7).

package net

import (
	gonet "net"
	"net/netip"
	"slices"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A link is an interface that has addresses, or an alias of one, such as eth0:1.
type link struct {
	name     string
	index    int
	bindings []binding
	aliases  []*link
}

type binding struct {
	ip, broadcast netip.Addr
	prefixLength  uint8
}

// readLinks lists interfaces and addresses last first, which is the JDK's order.
func readLinks(withIPv6 bool) ([]*link, error) {
	interfaces, err := gonet.Interfaces()
	if err != nil {
		return nil, err
	}
	table, err := syscall.NetlinkRIB(unix.RTM_GETADDR, unix.AF_UNSPEC)
	if err != nil {
		return nil, err
	}
	messages, err := syscall.ParseNetlinkMessage(table)
	if err != nil {
		return nil, err
	}
	var links []*link
	for _, message := range messages {
		if message.Header.Type != unix.RTM_NEWADDR {
			continue
		}
		bound, index, label, err := parseBinding(&message)
		if err != nil {
			return nil, err
		}
		position := slices.IndexFunc(interfaces, func(i gonet.Interface) bool { return i.Index == index })
		if position < 0 || !bound.ip.IsValid() || bound.ip.Is6() && !withIPv6 {
			continue
		}
		owner := addBinding(&links, interfaces[position].Name, index, bound)
		if strings.Contains(label, ":") {
			addBinding(&owner.aliases, label, index, bound)
		}
	}
	return links, nil
}

func parseBinding(message *syscall.NetlinkMessage) (bound binding, index int, label string, err error) {
	attributes, err := syscall.ParseNetlinkRouteAttr(message)
	if err != nil {
		return binding{}, 0, "", err
	}
	header := (*unix.IfAddrmsg)(unsafe.Pointer(&message.Data[0]))
	bound.prefixLength = header.Prefixlen
	for _, attribute := range attributes {
		ip, _ := netip.AddrFromSlice(attribute.Value)
		switch kind := attribute.Attr.Type; {
		case kind == unix.IFA_LOCAL || kind == unix.IFA_ADDRESS && !bound.ip.IsValid():
			bound.ip = ip // given both, IFA_ADDRESS is the far end of a point-to-point link
		case kind == unix.IFA_BROADCAST:
			bound.broadcast = ip
		case kind == unix.IFA_LABEL:
			label = unix.ByteSliceToString(attribute.Value)
		}
	}
	return bound, int(header.Index), label, nil
}

func addBinding(links *[]*link, name string, index int, bound binding) *link {
	position := slices.IndexFunc(*links, func(l *link) bool { return l.name == name })
	if position < 0 {
		*links, position = slices.Insert(*links, 0, &link{name: name, index: index}), 0
	}
	owner := (*links)[position]
	owner.bindings = slices.Insert(owner.bindings, 0, bound)
	return owner
}
