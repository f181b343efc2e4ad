package gc

// This file runs finalize methods, through Go's finalizers.
//
// Go keeps alive all that an object with a finalizer refers to. So an object that can be reached from
// itself, as every SSLSocket of JDK 17 can, would be neither finalised nor freed. The survivors of a cycle
// are searched for such loops, and those on one lose their finalizer for as long as the loop lasts.

import (
	"runtime"
	"weak"

	"j2go/rt"
	"j2go/rt/loader"
)

const (
	// A search follows up to this many references for each cycle that its object has survived.
	searchPerCycle = 512
	longestSearch  = 1 << 16
	// searchBudget is the number that all the searches after one cycle may follow, unless the heap is full.
	searchBudget = 1 << 20
)

// A mortal is an object that has a finalize method.
type mortal struct {
	object     weakRef
	finalizer  *rt.Object // its java.lang.ref.Finalizer
	age        int        // in cycles
	nextSearch int        // an age; it doubles, so that long-lived objects cost little
	inLoop     bool
}

// mortals belongs to the holder of the collecting lock.
var mortals []mortal

// finalizeLater hands a Finalizer its object once that is unreachable.
func finalizeLater(t *rt.Thread, finalizer, object *rt.Object) {
	setFinalizer(t, finalizer, object)
	m := mortal{object: weak.Make(object), finalizer: finalizer}
	arrivals.Lock()
	arrivals.mortals = append(arrivals.mortals, m)
	arrivals.Unlock()
}

func setFinalizer(t *rt.Thread, finalizer, object *rt.Object) {
	slot := strongSlot(t, finalizer)
	runtime.SetFinalizer(object, func(object *rt.Object) {
		slot.Store(object)
		addPending(finalizer)
		wakeHandler()
	})
}

// examineMortals forgets the objects that are gone, and searches those that are due, or all of them.
func examineMortals(t *rt.Thread, all bool) {
	arrivals.Lock()
	mortals, arrivals.mortals = append(mortals, arrivals.mortals...), nil
	arrivals.Unlock()

	survivors, search := mortals[:0], loopSearch{}
	for _, m := range mortals {
		if isGone(m.object) {
			if m.inLoop {
				addPending(m.finalizer) // which has no object, and only leaves the JDK's list
			}
			continue
		}
		// An object that was made during the last cycle has yet to survive one.
		if m.age++; all {
			m.examine(t, &search, longestSearch)
		} else if m.age > max(m.nextSearch, 1) && search.followed < searchBudget {
			m.examine(t, &search, min(m.age, longestSearch/searchPerCycle)*searchPerCycle)
			m.nextSearch = 2 * m.age
		}
		survivors = append(survivors, m)
	}
	clear(mortals[len(survivors):])
	mortals = survivors
}

func (m *mortal) examine(t *rt.Thread, search *loopSearch, limit int) {
	object := m.object.Value()
	if object == nil || search.loops(object, limit) == m.inLoop {
		return
	}
	if m.inLoop = !m.inLoop; m.inLoop {
		runtime.SetFinalizer(object, nil)
	} else {
		setFinalizer(t, m.finalizer, object)
	}
}

// A loopSearch is a breadth-first search, whose memory serves one object after another.
type loopSearch struct {
	followed int // references, by all the searches
	queue    []*rt.Object
	seen     map[*rt.Object]bool
}

// loops reports whether start can be reached from another object that it refers to. Go ignores
// an object's references to itself. The search gives up after following limit references.
func (s *loopSearch) loops(start *rt.Object, limit int) bool {
	if s.seen == nil || len(s.seen) > searchPerCycle { // clearing takes as long as a map has ever been large
		s.seen = map[*rt.Object]bool{}
	}
	clear(s.seen)
	s.queue, limit = append(s.queue[:0], start), limit+s.followed
	for next := 0; next < len(s.queue); next++ {
		for target := range loader.References(s.queue[next]) {
			switch s.followed++; {
			case target == start && next > 0:
				return true
			case s.followed > limit:
				return false
			case target != start && !s.seen[target]:
				s.seen[target], s.queue = true, append(s.queue, target)
			}
		}
	}
	return false
}

// pendAfterFinalization makes a phantom reference pending once its referent is gone for good.
// Go clears weak pointers before a finalizer runs, but runs cleanups only afterwards.
func pendAfterFinalization(ref, referent *rt.Object) {
	runtime.AddCleanup(referent, func(w weakRef) {
		if ref := w.Value(); ref != nil && deactivate(ref) {
			addPending(ref)
			wakeHandler()
		}
	}, weak.Make(ref))
}

//j2go:empty java/lang/ref/Finalizer.reportComplete(Ljava/lang/Object;)V

//j2go:native java/lang/ref/Finalizer.isFinalizationEnabled()Z
func isFinalizationEnabled(*rt.Thread) bool { return true }
