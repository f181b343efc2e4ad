package gc

import (
	"slices"
	"testing"
)

func TestOnlyPagesThatCanBeReadBackAreReleased(t *testing.T) {
	const (
		text   = "00400000-0179f000 r-xp 00000000 fe:00 77 /srv/my app\n"
		rodata = "0179f000-040ba000 r--p 0139f000 fe:00 77 /srv/my app\n"
		data   = "040ba000-04200000 rw-p 03cba000 fe:00 77 /srv/my app\n"
		other  = "7f000000-7f001000 r--p 00000000 fe:00 91 /srv/index\n"
	)
	for maps, want := range map[string][]extent{
		text + rodata + data + other:                        {{0x400000, 0x179f000}, {0x179f000, 0x40ba000}},
		"00400000-0179f000 r-xp 00000000 00:00 0\n" + other: nil,
		"": nil,
	} {
		if got := unwrittenMappings(maps); !slices.Equal(got, want) {
			t.Errorf("%q: got %x, want %x", maps, got, want)
		}
	}
}
