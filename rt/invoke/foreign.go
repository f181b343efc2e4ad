package invoke

// This file refuses the foreign function interface. Memory segments and arenas need none of it.

import "j2go/rt"

func refuseForeignCall(t *rt.Thread) *rt.Object {
	return t.Error("java/lang/UnsupportedOperationException",
		"j2go does not support foreign function calls: its programs are static Go binaries with no C library")
}

// systemLinker throws what Linker.nativeLinker documents for a platform without a linker,
// so a library that probes for one takes its other path.
//
//j2go:replace jdk/internal/foreign/abi/SharedUtils.getSystemLinker()Ljava/lang/foreign/Linker; there is no C library to link with
//j2go:replace jdk/internal/foreign/abi/SharedUtils.getSystemLinker()Ljdk/incubator/foreign/CLinker; there is no C library to link with
func systemLinker(t *rt.Thread) *rt.Object { panic(refuseForeignCall(t)) }

func linkToNative(t *rt.Thread, _ []rt.Value) rt.Value { panic(refuseForeignCall(t)) }
