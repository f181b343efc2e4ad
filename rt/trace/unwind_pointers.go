//go:build amd64 || arm64

package trace

import "unsafe"

// A frameLink is what a frame pointer points at.
type frameLink struct {
	caller        *frameLink
	returnAddress uintptr
}

// framePointer returns the caller's frame pointer.
func framePointer() unsafe.Pointer

// returnAddresses fills pcs by following frame pointers, which needs none of the tables that runtime.Callers decodes.
//
//go:noinline
func returnAddresses(pcs []uintptr) int {
	n := 0
	for link := (*frameLink)(framePointer()); link != nil && n < len(pcs); link = link.caller {
		pcs[n] = link.returnAddress
		n++
	}
	return n
}
