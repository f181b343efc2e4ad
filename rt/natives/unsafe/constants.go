package unsafe

// This file tells the JDK about the machine. HotSpot writes these fields after their class is initialised.

import (
	"os"
	"runtime"

	"j2go/rt"
	"j2go/rt/loader"
)

var (
	addressSizeField     = loader.FieldRef{Class: "jdk/internal/misc/UnsafeConstants", Name: "ADDRESS_SIZE0"}
	pageSizeField        = loader.FieldRef{Class: "jdk/internal/misc/UnsafeConstants", Name: "PAGE_SIZE"}
	unalignedAccessField = loader.FieldRef{Class: "jdk/internal/misc/UnsafeConstants", Name: "UNALIGNED_ACCESS"}
)

// setConstants leaves BIG_ENDIAN false and DATA_CACHE_LINE_FLUSH_SIZE zero.
//
//j2go:replace jdk/internal/misc/UnsafeConstants.<clinit>()V the bytecode only stores placeholders
func setConstants(t *rt.Thread) {
	addressSizeField.SetInt(t, nil, int32(rt.PointerSize))
	pageSizeField.SetInt(t, nil, int32(os.Getpagesize()))
	unalignedAccessField.SetBool(t, nil, runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64")
}
