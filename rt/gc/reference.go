package gc

// This file implements the referent of java.lang.ref.Reference.
//
// A referent that must stay alive is in the Reference's own field: that of a soft reference in
// recent use, and that of a Finalizer about to run. Any other is behind a Go weak pointer, kept
// in the Reference's hidden slot.

import (
	"runtime"
	"sync/atomic"
	"unsafe"
	"weak"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/loader"
)

var (
	softReferenceClass    = loader.ClassRef{Name: "java/lang/ref/SoftReference"}
	phantomReferenceClass = loader.ClassRef{Name: "java/lang/ref/PhantomReference"}
	finalReferenceClass   = loader.ClassRef{Name: "java/lang/ref/FinalReference"}

	referentField = loader.FieldRef{Class: "java/lang/ref/Reference", Name: "referent"}
	queueField    = loader.FieldRef{Class: "java/lang/ref/Reference", Name: "queue"}

	nullQueueField        = loader.FieldRef{Class: "java/lang/ref/ReferenceQueue", Name: "NULL"}
	renamedNullQueueField = loader.FieldRef{Class: "java/lang/ref/ReferenceQueue", Name: "NULL_QUEUE"}
)

func loadWeak(ref *rt.Object) weakRef {
	word := atomic.LoadPointer(rt.At[unsafe.Pointer](ref, abi.PeerOffset))
	return *(*weakRef)(unsafe.Pointer(&word))
}

func swapWeak(ref *rt.Object, w weakRef) weakRef {
	word := atomic.SwapPointer(rt.At[unsafe.Pointer](ref, abi.PeerOffset), *(*unsafe.Pointer)(unsafe.Pointer(&w)))
	return *(*weakRef)(unsafe.Pointer(&word))
}

func strongSlot(t *rt.Thread, ref *rt.Object) *atomic.Pointer[rt.Object] {
	return rt.At[atomic.Pointer[rt.Object]](ref, referentField.Offset(t))
}

//j2go:replace java/lang/ref/Reference.<init>(Ljava/lang/Object;Ljava/lang/ref/ReferenceQueue;)V the referent must be hidden from Go's collector
func newReference(t *rt.Thread, ref, referent, queue *rt.Object) {
	none := nullQueue(t)
	if queue == nil {
		queue = none
	}
	queueField.SetRef(t, ref, queue)
	switch {
	case referent == nil:
	case softReferenceClass.Get(t).IsInstance(ref):
		strongSlot(t, ref).Store(referent)
		watch(ref, softStrength)
	case queue == none:
		swapWeak(ref, weak.Make(referent))
	case finalReferenceClass.Get(t).IsInstance(ref):
		finalizeLater(t, ref, referent)
	case loader.ClassOf(referent).HasFinalizer() && phantomReferenceClass.Get(t).IsInstance(ref):
		swapWeak(ref, weak.Make(referent))
		pendAfterFinalization(ref, referent)
	default:
		swapWeak(ref, weak.Make(referent))
		watch(ref, weakStrength)
	}
}

// nullQueue returns the queue of references that have none.
func nullQueue(t *rt.Thread) *rt.Object {
	if loader.Release() < 25 {
		return nullQueueField.Ref(t, nil)
	}
	return renamedNullQueueField.Ref(t, nil)
}

// referentOf reads the strong slot first: a referent is put behind the weak pointer before it leaves that slot.
//
//j2go:replace java/lang/ref/Reference.get()Ljava/lang/Object; the referent may be behind a Go weak pointer
func referentOf(t *rt.Thread, ref *rt.Object) *rt.Object {
	if referent := strongSlot(t, ref).Load(); referent != nil {
		return referent
	}
	return loadWeak(ref).Value()
}

// refersTo must not keep the referent alive, as [referentOf] may.
//
//j2go:native java/lang/ref/Reference.refersTo0(Ljava/lang/Object;)Z
//j2go:native java/lang/ref/PhantomReference.refersTo0(Ljava/lang/Object;)Z
func refersTo(t *rt.Thread, ref, o *rt.Object) bool {
	if o == nil {
		return strongSlot(t, ref).Load() == nil && isGone(loadWeak(ref))
	}
	// The last test is for a soft referent that has moved between the first two.
	return pointsTo(loadWeak(ref), o) || strongSlot(t, ref).Load() == o || pointsTo(loadWeak(ref), o)
}

//j2go:native java/lang/ref/Reference.clear0()V
//j2go:native java/lang/ref/PhantomReference.clear0()V
func clearReference(t *rt.Thread, ref *rt.Object) {
	if softReferenceClass.Get(t).IsInstance(ref) {
		softMoves.Lock()
		defer softMoves.Unlock()
		strongSlot(t, ref).Store(nil)
	}
	swapWeak(ref, weakRef{})
}

//j2go:replace java/lang/ref/Reference.reachabilityFence(Ljava/lang/Object;)V an empty method would be optimised away
func reachabilityFence(_ *rt.Thread, o *rt.Object) { runtime.KeepAlive(o) }
