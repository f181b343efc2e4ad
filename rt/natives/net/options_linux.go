// Socket options. The JDK's levels and option numbers are Linux's, which are
// the same on every supported architecture.

package net

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
)

func getOption(t *rt.Thread, fd, level, option int) int32 {
	value, err := unix.GetsockoptInt(fd, level, option)
	checkPlain(t, err)
	return int32(value)
}

func setOption(t *rt.Thread, fd, level, option int, value int32) {
	checkPlain(t, unix.SetsockoptInt(fd, level, option, int(value)))
}

//j2go:native sun/nio/ch/Net.getIntOption0(Ljava/io/FileDescriptor;ZII)I
func getStandardOption(t *rt.Thread, socket *rt.Object, convert bool, level, option int32) int32 {
	fd := posix.FD(t, socket)
	if level == unix.SOL_SOCKET && option == unix.SO_LINGER {
		linger, err := unix.GetsockoptLinger(fd, unix.SOL_SOCKET, unix.SO_LINGER)
		if checkPlain(t, err); linger.Onoff == 0 {
			return -1
		}
		return linger.Linger
	}
	value := getOption(t, fd, int(level), int(option))
	if convert && level == unix.SOL_SOCKET && (option == unix.SO_SNDBUF || option == unix.SO_RCVBUF) {
		return value / 2 // Linux doubles the size that was set
	}
	return value
}

//j2go:native sun/nio/ch/Net.setIntOption0(Ljava/io/FileDescriptor;ZIIIZ)V
func setStandardOption(t *rt.Thread, socket *rt.Object, convert bool, level, option, value int32, _ bool) {
	fd := posix.FD(t, socket)
	if level == unix.SOL_SOCKET && option == unix.SO_LINGER {
		linger := unix.Linger{Onoff: rt.BoolToInt(value >= 0), Linger: max(value, 0)}
		checkPlain(t, unix.SetsockoptLinger(fd, unix.SOL_SOCKET, unix.SO_LINGER, &linger))
		return
	}
	if convert && level == unix.IPPROTO_IP && option == unix.IP_TOS {
		value &= 0xfe // the lowest bit must be zero (RFC 1349)
	}
	setOption(t, fd, int(level), int(option), value)
}

// jdk.net.ExtendedSocketOptions.

//j2go:native jdk/net/LinuxSocketOptions.getTcpKeepAliveProbes0(I)I
//j2go:native jdk/net/LinuxSocketOptions.getTcpkeepAliveProbes0(I)I
func getKeepAliveProbes(t *rt.Thread, fd int32) int32 {
	return getOption(t, int(fd), unix.IPPROTO_TCP, unix.TCP_KEEPCNT)
}

//j2go:native jdk/net/LinuxSocketOptions.setTcpKeepAliveProbes0(II)V
//j2go:native jdk/net/LinuxSocketOptions.setTcpkeepAliveProbes0(II)V
func setKeepAliveProbes(t *rt.Thread, fd, value int32) {
	setOption(t, int(fd), unix.IPPROTO_TCP, unix.TCP_KEEPCNT, value)
}

//j2go:native jdk/net/LinuxSocketOptions.getTcpKeepAliveTime0(I)I
func getKeepAliveIdle(t *rt.Thread, fd int32) int32 {
	return getOption(t, int(fd), unix.IPPROTO_TCP, unix.TCP_KEEPIDLE)
}

//j2go:native jdk/net/LinuxSocketOptions.setTcpKeepAliveTime0(II)V
func setKeepAliveIdle(t *rt.Thread, fd, value int32) {
	setOption(t, int(fd), unix.IPPROTO_TCP, unix.TCP_KEEPIDLE, value)
}

//j2go:native jdk/net/LinuxSocketOptions.getTcpKeepAliveIntvl0(I)I
func getKeepAliveInterval(t *rt.Thread, fd int32) int32 {
	return getOption(t, int(fd), unix.IPPROTO_TCP, unix.TCP_KEEPINTVL)
}

//j2go:native jdk/net/LinuxSocketOptions.setTcpKeepAliveIntvl0(II)V
func setKeepAliveInterval(t *rt.Thread, fd, value int32) {
	setOption(t, int(fd), unix.IPPROTO_TCP, unix.TCP_KEEPINTVL, value)
}

//j2go:native jdk/net/LinuxSocketOptions.getQuickAck0(I)Z
func getQuickAck(t *rt.Thread, fd int32) bool {
	return getOption(t, int(fd), unix.IPPROTO_TCP, unix.TCP_QUICKACK) != 0
}

//j2go:native jdk/net/LinuxSocketOptions.setQuickAck0(IZ)V
func setQuickAck(t *rt.Thread, fd int32, on bool) {
	setOption(t, int(fd), unix.IPPROTO_TCP, unix.TCP_QUICKACK, rt.BoolToInt(on))
}

//j2go:native jdk/net/LinuxSocketOptions.incomingNapiIdSupported0()Z
func hasReceiveQueueID(*rt.Thread) bool {
	return probe(unix.AF_INET, unix.SOCK_STREAM, func(fd int) error {
		_, err := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_INCOMING_NAPI_ID)
		return err
	})
}

//j2go:native jdk/net/LinuxSocketOptions.getIncomingNapiId0(I)I
func getReceiveQueueID(t *rt.Thread, fd int32) int32 {
	return getOption(t, int(fd), unix.SOL_SOCKET, unix.SO_INCOMING_NAPI_ID)
}

//j2go:native jdk/net/LinuxSocketOptions.getIpDontFragment0(IZ)Z
func getDontFragment(t *rt.Thread, fd int32, isIPv6 bool) bool {
	if isIPv6 {
		return getOption(t, int(fd), unix.IPPROTO_IPV6, unix.IPV6_MTU_DISCOVER) == unix.IPV6_PMTUDISC_DO
	}
	return getOption(t, int(fd), unix.IPPROTO_IP, unix.IP_MTU_DISCOVER) == unix.IP_PMTUDISC_DO
}

//j2go:native jdk/net/LinuxSocketOptions.setIpDontFragment0(IZZ)V
func setDontFragment(t *rt.Thread, fd int32, on, isIPv6 bool) {
	discovery := int32(unix.IP_PMTUDISC_DONT)
	if on {
		discovery = unix.IP_PMTUDISC_DO
	}
	if isIPv6 {
		setOption(t, int(fd), unix.IPPROTO_IPV6, unix.IPV6_MTU_DISCOVER, discovery)
	}
	setOption(t, int(fd), unix.IPPROTO_IP, unix.IP_MTU_DISCOVER, discovery)
}

// getPeerCredentials returns the user in the high half and the group in the low.
//
//j2go:native jdk/net/LinuxSocketOptions.getSoPeerCred0(I)J
func getPeerCredentials(t *rt.Thread, fd int32) int64 {
	peer, err := unix.GetsockoptUcred(int(fd), unix.SOL_SOCKET, unix.SO_PEERCRED)
	if checkPlain(t, err); int32(peer.Uid) == -1 {
		checkPlain(t, unix.ENOTCONN)
	}
	return int64(peer.Uid)<<32 | int64(peer.Gid)
}
