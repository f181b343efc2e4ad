package thread

// This file throws StackOverflowError before Go's own overflow, which is fatal.
//
// Java methods compare their frame's address with a window kept in the thread. Go moves
// stacks, so a miss only means that the depth must be measured again.

import (
	"sync/atomic"
	"unsafe"

	"j2go/rt"
)

const (
	// frameFactor is how many bytes of Go stack a thread gets for each byte that it would get on
	// HotSpot, whose frames are smaller.
	frameFactor = 8
	// stackReserve is left for constructing the error, and for Go code, which does not check.
	stackReserve = 256 << 10
	// maxGoStack is the largest stack that the Go runtime will grow.
	maxGoStack = 1 << (26 + rt.PointerSize/2)
	// minStackSize is the least that HotSpot gives a thread.
	minStackSize = 144 << 10
)

// defaultStackSize is the value of -Xss.
var defaultStackSize int64 = 1 << 20

func stackLimitFor(stackSize int64) uintptr {
	if stackSize <= 0 {
		stackSize = defaultStackSize
	}
	stackSize = min(max(stackSize, minStackSize), int64(maxGoStack/frameFactor))
	return uintptr(stackSize*frameFactor - stackReserve)
}

// StackLimit returns how many bytes of stack t may use.
func StackLimit(t *rt.Thread) uintptr { return Of(t).stackLimit }

// stackBounds returns the extent of the calling goroutine's stack.
func stackBounds() (low, high uintptr)

// CheckStack is called by a method whose frame is outside the thread's window. It moves the
// window or throws StackOverflowError, and serves other threads' requests.
func CheckStack(t *rt.Thread) {
	th := Of(t)
	var here byte
	low, high := stackBounds()
	depth := high - uintptr(unsafe.Pointer(&here))
	if depth > th.stackLimit {
		panic(StackOverflow(t))
	}
	span := min(high-low, th.stackLimit)
	t.StackLow = high - span
	atomic.StoreUintptr(&t.StackSpan, span) // before looking for requests, so that none is missed
	th.serveRequests()
	th.throwPending()
	if th.bound.Load() { // until then nothing would catch what it throws
		Poll(t)
	}
}

// StackOverflow returns a new StackOverflowError, constructed in the stack's reserve.
func StackOverflow(t *rt.Thread) *rt.Object {
	th := Of(t)
	th.stackLimit += stackReserve / 2
	defer func() {
		th.stackLimit -= stackReserve / 2
		atomic.StoreUintptr(&t.StackSpan, 0)
	}()
	return t.Error("java/lang/StackOverflowError", "")
}
