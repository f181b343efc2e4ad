package gc

// This file looks at Go's weak pointers without reading them. A read while a cycle is marking
// keeps the object alive through that cycle, so one that is read often enough never dies.

import (
	"sync/atomic"
	"unsafe"
	"weak"

	"j2go/rt"
)

// weakRef is a single pointer, which lets it be stored in a hidden slot and swapped atomically.
type weakRef = weak.Pointer[rt.Object]

var _ [unsafe.Sizeof(weakRef{})]byte = [rt.PointerSize]byte{}

//go:linkname writeBarrier runtime.writeBarrier
var writeBarrier struct {
	enabled atomic.Uint32
	_       uint64
}

// marking reports whether a cycle is under way.
func marking() bool { return writeBarrier.enabled.Load() != 0 }

// addressIn returns what is in the cell that w points to: its object's address, until Go
// sweeps that object away. The cell is cleared before the address is reused.
func addressIn(w weakRef) uintptr {
	if cell := *(**atomic.Uintptr)(unsafe.Pointer(&w)); cell != nil {
		return cell.Load()
	}
	return 0
}

// pointsTo is w.Value() == o for an o that is not nil. Every ThreadLocal.get comes here.
func pointsTo(w weakRef, o *rt.Object) bool { return addressIn(w) == uintptr(unsafe.Pointer(o)) }

// isGone is w.Value() == nil. A cycle starts only once the last has been swept, so during one the cell is up to date.
func isGone(w weakRef) bool { return addressIn(w) == 0 || !marking() && w.Value() == nil }
