package gc

// This file ages soft references, by HotSpot's rule: one is kept for a second after
// its last use for each megabyte that the heap has free.

import (
	"sync"
	"time"
	"weak"

	"j2go/rt"
	"j2go/rt/loader"
)

const softLifePerMegabyte = time.Second

var (
	softClockField     = loader.FieldRef{Class: "java/lang/ref/SoftReference", Name: "clock"}
	softTimestampField = loader.FieldRef{Class: "java/lang/ref/SoftReference", Name: "timestamp"}
)

// softMoves is held while a soft referent moves between its two slots, or is cleared.
var softMoves sync.Mutex

// advanceSoftClock sets the time that SoftReference.get records, and returns the earliest
// time of last use at which a referent is still kept.
func advanceSoftClock(t *rt.Thread) (oldest int64) {
	previous := softClockField.Long(t, nil)
	softClockField.SetLong(t, nil, time.Since(pacer.started).Milliseconds())
	free := maxHeap() - min(lastLive.Load(), maxHeap())
	return previous - int64(free>>20)*softLifePerMegabyte.Milliseconds()
}

// holdSoft keeps a soft reference's referent alive, or leaves it to the next cycle and returns the weak pointer to it.
func holdSoft(t *rt.Thread, ref *rt.Object, keep bool) weakRef {
	softMoves.Lock()
	defer softMoves.Unlock()
	strong := strongSlot(t, ref)
	switch referent := strong.Load(); {
	case keep && referent == nil:
		strong.Store(loadWeak(ref).Value())
	case !keep && referent != nil:
		swapWeak(ref, weak.Make(referent))
		strong.Store(nil)
	}
	if keep {
		return weakRef{}
	}
	return loadWeak(ref)
}

// weakenSoftReferences lets the next cycle clear every soft reference.
func weakenSoftReferences(t *rt.Thread) {
	for _, w := range adoptWatched() {
		if ref := w.ref.Value(); ref != nil && w.strength == softStrength {
			holdSoft(t, ref, false)
		}
	}
}
