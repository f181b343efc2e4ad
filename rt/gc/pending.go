package gc

// This file finds the references that a cycle has cleared, and hands them to the JDK's
// Reference Handler thread, which enqueues them.
//
// One pass over the watched references after each cycle costs less than a Go cleanup for
// each, and lets System.gc return with the pending list complete, as direct buffers expect.

import (
	"slices"
	"sync"
	"sync/atomic"
	"weak"

	"j2go/rt"
	"j2go/rt/loader"
)

var discoveredField = loader.FieldRef{Class: "java/lang/ref/Reference", Name: "discovered"}

type strength uint8

const (
	softStrength strength = iota
	weakStrength          // weak or phantom, with a queue
)

// watched is a reference that needs attention after each cycle. It is held weakly,
// since a reference that is itself unreachable is never enqueued.
type watched struct {
	ref      weakRef
	referent weakRef // zero while ref holds it strongly
	strength strength
}

// An arrival is a reference that is yet to be watched. Go keeps a span's weak pointers in a list
// sorted by address, so they are far quicker to make for a batch of new references, the newest first.
type arrival struct {
	ref      *rt.Object
	strength strength
}

// arrivalBatch bounds the references that are kept from dying in one cycle.
const arrivalBatch = 128

var (
	// examined belongs to the holder of the collecting lock.
	examined []watched

	arrivals struct {
		sync.Mutex
		batch   []arrival
		watched []watched
		mortals []mortal
		pending []*rt.Object
	}

	handlerThread atomic.Pointer[rt.Thread]
)

func watch(ref *rt.Object, s strength) {
	arrivals.Lock()
	defer arrivals.Unlock()
	if arrivals.batch = append(arrivals.batch, arrival{ref, s}); len(arrivals.batch) == arrivalBatch {
		watchBatch()
	}
}

// watchBatch needs the lock of arrivals.
func watchBatch() {
	first := len(arrivals.watched)
	for _, a := range slices.Backward(arrivals.batch) {
		arrivals.watched = append(arrivals.watched, watched{weak.Make(a.ref), loadWeak(a.ref), a.strength})
	}
	slices.Reverse(arrivals.watched[first:])
	arrivals.batch = slices.Delete(arrivals.batch, 0, len(arrivals.batch))
}

// adoptWatched moves the new references to the examined list, and returns that.
func adoptWatched() []watched {
	arrivals.Lock()
	defer arrivals.Unlock()
	watchBatch()
	examined = append(examined, arrivals.watched...)
	arrivals.watched = nil
	return examined
}

// examineReferences makes pending the references whose referents are gone, and forgets those that are done with.
func examineReferences(t *rt.Thread) {
	var cleared []*rt.Object
	oldest := advanceSoftClock(t)
	all := adoptWatched()
	examined = all[:0]
	for _, w := range all {
		// In a nearly full heap the next cycle has begun by now, and would keep whatever is read here.
		if marking() && !isGone(w.referent) && !isGone(w.ref) {
			examined = append(examined, w)
			continue
		}
		ref := w.ref.Value()
		if ref == nil {
			continue
		}
		if w.strength == softStrength {
			w.referent = holdSoft(t, ref, softTimestampField.Long(t, ref) >= oldest)
		}
		if !refersTo(t, ref, nil) {
			examined = append(examined, w)
		} else if deactivate(ref) {
			cleared = append(cleared, ref)
		}
	}
	clear(all[len(examined):])
	if len(examined) < cap(examined)/4 {
		examined = slices.Clone(examined)
	}
	addPending(cleared...)
}

func addPending(refs ...*rt.Object) {
	arrivals.Lock()
	arrivals.pending = append(arrivals.pending, refs...)
	arrivals.Unlock()
}

// deactivate drops a reference's weak pointer. It reports false if the program has cleared the reference itself.
func deactivate(ref *rt.Object) bool { return swapWeak(ref, weakRef{}) != weakRef{} }

//j2go:native java/lang/ref/Reference.hasReferencePendingList()Z
func hasPending(*rt.Thread) bool {
	arrivals.Lock()
	defer arrivals.Unlock()
	return len(arrivals.pending) > 0
}

//j2go:native java/lang/ref/Reference.waitForReferencePendingList()V
func waitForPending(t *rt.Thread) {
	handlerThread.Store(t)
	if config.BeforeCollect != nil {
		config.BeforeCollect(t)
	}
	for !hasPending(t) {
		<-cycleEnded
		collecting.Lock()
		examineReferences(t)
		examineMortals(t, false)
		collecting.Unlock()
	}
}

//j2go:native java/lang/ref/Reference.getAndClearReferencePendingList()Ljava/lang/ref/Reference;
func takePending(t *rt.Thread) *rt.Object {
	arrivals.Lock()
	pending := arrivals.pending
	arrivals.pending = nil
	arrivals.Unlock()
	var head *rt.Object
	for _, ref := range pending {
		discoveredField.SetRef(t, ref, head)
		head = ref
	}
	return head
}
