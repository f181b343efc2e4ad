//go:build !amd64 && !arm64

package trace

import "runtime"

// returnAddresses fills pcs from the runtime's tables: Go keeps no frame pointers on this target.
func returnAddresses(pcs []uintptr) int { return runtime.Callers(1, pcs) }
