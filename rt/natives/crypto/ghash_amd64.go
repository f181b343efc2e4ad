package crypto

import "sync/atomic"

// The bits of CPUID's first leaf for PCLMULQDQ and SSSE3.
const neededFeatures = 1<<1 | 1<<9

// features is read on first use. golang.org/x/sys/cpu would do it at every
// start, and CPUID is slow in a virtual machine.
var features atomic.Uint32

func ghash(state, key *element, blocks []byte) {
	if features.Load() == 0 {
		features.Store(readFeatures())
	}
	if features.Load()&neededFeatures == neededFeatures {
		ghashCarryless(state, key, blocks)
	} else {
		ghashPortable(state, key, blocks)
	}
}

func readFeatures() uint32

//go:noescape
func ghashCarryless(state, key *element, blocks []byte)
