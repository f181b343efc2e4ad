//go:build !amd64 && !arm64

package trace

// returnAddresses fills pcs from the runtime's tables: Go keeps no frame pointers on this target.
func returnAddresses(pcs []uintptr) int { return tableAddresses(pcs) }
