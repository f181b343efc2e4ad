//go:build !linux || !(amd64 || arm64)

package gc

// prepareHeap does nothing on targets where huge pages are rare.
func prepareHeap(uint64) {}
