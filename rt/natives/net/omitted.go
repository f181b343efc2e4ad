// Parts of the JDK's networking that have no counterpart here.

package net

import "j2go/rt"

//j2go:unreachable java/net/PlainSocketImpl.* jdk.net.usePlainSocketImpl is ignored
//j2go:unreachable java/net/AbstractPlainSocketImpl.* jdk.net.usePlainSocketImpl is ignored
//j2go:unreachable java/net/SocketInputStream.* jdk.net.usePlainSocketImpl is ignored
//j2go:unreachable java/net/SocketOutputStream.* jdk.net.usePlainSocketImpl is ignored
//j2go:unreachable java/net/SocketCleanable.* jdk.net.usePlainSocketImpl is ignored
//j2go:unreachable java/net/PlainDatagramSocketImpl.* jdk.net.usePlainDatagramSocketImpl is ignored
//j2go:unreachable java/net/AbstractPlainDatagramSocketImpl.* jdk.net.usePlainDatagramSocketImpl is ignored
//j2go:unreachable sun/net/spi/DefaultProxySelector.getSystemProxies(Ljava/lang/String;Ljava/lang/String;)[Ljava/net/Proxy; there are no desktop proxy settings
//j2go:unreachable sun/nio/ch/sctp/** its library does not load, so SCTP channels throw UnsatisfiedLinkError

//j2go:replace java/net/SocketImpl.usePlainSocketImpl()Z JDK 18 removed the old sockets, and the property with them
//j2go:replace java/net/DatagramSocket.usePlainDatagramSocketImpl()Z JDK 18 removed the old sockets, and the property with them
func useOldSockets(*rt.Thread) bool { return false }

// hasDesktopProxies is false, as on a machine without GNOME's libraries.
//
//j2go:native sun/net/spi/DefaultProxySelector.init()Z
func hasDesktopProxies(*rt.Thread) bool { return false }

//j2go:native sun/net/sdp/SdpSupport.create0()I
func createSDP(t *rt.Thread) int32 {
	panic(t.Error("java/io/IOException", "Linux has no Sockets Direct Protocol"))
}

//j2go:native sun/net/sdp/SdpSupport.convert0(I)V
func convertToSDP(t *rt.Thread, _ int32) { createSDP(t) }
