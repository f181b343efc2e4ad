package nio

import (
	"testing"

	"golang.org/x/sys/unix"
)

func TestOpenFlagsOfEitherArchitecture(t *testing.T) {
	const common = unix.O_RDWR | unix.O_CREAT | unix.O_SYNC
	for jdkFlag, want := range map[int32]int{
		0: 0, 0o400000: unix.O_NOFOLLOW, 0o40000: unix.O_DIRECT, // a JDK for amd64
		0o100000: unix.O_NOFOLLOW, 0o200000: unix.O_DIRECT, // a JDK for ARM
	} {
		if got := targetOpenFlags(common | jdkFlag); got != common|want {
			t.Errorf("%#o: got %#o, want %#o", jdkFlag, got, common|want)
		}
	}
}

func TestMountTable(t *testing.T) {
	table := mountTable{unread: "# comment\n\n/dev/sda1\t/my\\040disk\\134  ext4 rw,noatime 0 0\nshort /mnt"}
	for _, want := range [][4]string{{"/dev/sda1", `/my disk\`, "ext4", "rw,noatime"}, {"short", "/mnt"}} {
		if got, ok := table.nextEntry(); !ok || got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if extra, ok := table.nextEntry(); ok {
		t.Errorf("got %q after the end", extra)
	}
}
