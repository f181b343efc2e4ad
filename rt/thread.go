package rt

import (
	"runtime"
	"sync/atomic"
	"unsafe"
)

// A Thread is the first argument of every Java method. Only its own goroutine may use it,
// except where a field says otherwise.
type Thread struct {
	// Code runs unchecked while its frame lies within StackSpan bytes above StackLow.
	// Another thread may set StackSpan to zero, atomically, to stop this one at its next call.
	StackLow, StackSpan uintptr

	Java   *Object   // the java.lang.Thread
	Held   []*Object // the monitors entered and not yet left, innermost last
	LockID uint32    // belongs to rt/thread
	fence  uint32

	Peer   unsafe.Pointer // belongs to rt/thread
	Interp unsafe.Pointer // belongs to rt/interp
	Trace  unsafe.Pointer // belongs to rt/trace
}

// OutsideStackWindow reports whether the caller must call the CheckStack entry point.
func (t *Thread) OutsideStackWindow() bool {
	var here [0]byte
	return uintptr(unsafe.Pointer(&here))-t.StackLow >= t.StackSpan
}

// WeaklyOrdered reports whether this processor may reorder stores with stores, or loads with loads.
const WeaklyOrdered = runtime.GOARCH != "amd64"

// FullFence orders all earlier memory accesses before all later ones. A releasing store
// followed by an acquiring load does so on every target, and Go emits both inline.
func (t *Thread) FullFence() {
	atomic.StoreUint32(&t.fence, 0)
	atomic.LoadUint32(&t.fence)
}

// LoadFence orders earlier loads before all later accesses.
func (t *Thread) LoadFence() {
	if WeaklyOrdered {
		atomic.StoreUint32(&t.fence, 0)
	}
	atomic.LoadUint32(&t.fence) // on amd64 this only restrains the compiler
}

// StoreFence orders all earlier accesses before later stores. It goes between the
// writing of an object's header or final fields and the object's publication.
func (t *Thread) StoreFence() {
	if WeaklyOrdered {
		t.FullFence()
	}
}
