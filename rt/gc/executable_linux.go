package gc

// This file keeps the executable's pages from adding to the peak of resident memory. Linux maps sixteen
// pages around each one touched, so start-up leaves tens of megabytes mapped that the program will not use again.

import (
	"fmt"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

// An extent is a range of addresses.
type extent struct{ start, end uintptr }

var executablePages = sync.OnceValue(func() []extent { return unwrittenMappings(readSmallFile("/proc/self/maps")) })

// unwrittenMappings returns the read-only mappings of a file with which a list in the form of /proc/self/maps starts.
// An executable that unpacked itself has none, and its pages could not be read back.
func unwrittenMappings(maps string) (found []extent) {
	for line := range strings.Lines(maps) {
		var e extent
		var permissions, offset, device string
		var inode uint64
		_, err := fmt.Sscanf(line, "%x-%x %s %s %s %d", &e.start, &e.end, &permissions, &offset, &device, &inode)
		if err != nil || inode == 0 || strings.Contains(permissions, "w") {
			break
		}
		found = append(found, e)
	}
	return found
}

// releaseExecutable unmaps the code and constants. They stay in the page cache, and those still in use come straight back.
func releaseExecutable() {
	for _, e := range executablePages() {
		advise(e.start, e.end-e.start, unix.MADV_DONTNEED)
	}
}
