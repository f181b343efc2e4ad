package net

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestArrange(t *testing.T) {
	var ips []netip.Addr
	for _, text := range []string{"::2", "192.0.2.1", "::1", "::ffff:192.0.2.1", "192.0.2.0"} {
		ips = append(ips, netip.MustParseAddr(text))
	}
	for policy, want := range map[int32]string{
		firstIPv4: "[192.0.2.1 192.0.2.0 ::2 ::1]", firstIPv6: "[::2 ::1 192.0.2.1 192.0.2.0]", 0: "[::2 192.0.2.1 ::1 192.0.2.0]",
	} {
		if got := fmt.Sprint(arrange(ips, policy)); got != want {
			t.Errorf("policy %d: got %s, want %s", policy, got, want)
		}
	}
}
