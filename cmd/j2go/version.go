// The version that --version prints.

package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is set by `make dist`, with -ldflags -X.
var release string

func version() string {
	name := release
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		name = cmp.Or(name, info.Main.Version)
	}
	return fmt.Sprintf("%s (%s, %s/%s)", cmp.Or(name, "v0.0.0-dev"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
