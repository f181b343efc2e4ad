package thread

// This file holds the side table of the threads that are blocked on monitors or wait on them.

import (
	"sync"
	"sync/atomic"
	"unsafe"

	"j2go/rt"
)

// A queue is a first-in, first-out list of threads, linked through the threads themselves.
type queue struct{ first, last *Thread }

func (q *queue) push(th *Thread) {
	th.previous, th.next = q.last, nil
	if q.last == nil {
		q.first = th
	} else {
		q.last.next = th
	}
	q.last = th
}

func (q *queue) remove(th *Thread) {
	if th.previous == nil {
		q.first = th.next
	} else {
		th.previous.next = th.next
	}
	if th.next == nil {
		q.last = th.previous
	} else {
		th.next.previous = th.previous
	}
	th.previous, th.next = nil, nil
}

// queues are the threads that want one monitor.
type queues struct{ entering, waiting queue }

// A shard holds the queues of the monitors whose addresses hash to it.
type shard struct {
	sync.Mutex
	monitors map[*rt.Object]queues
}

const shardBits = 6

var shards [1 << shardBits]shard

func shardOf(o *rt.Object) *shard {
	const goldenRatio = 0x9e3779b9
	return &shards[uint32(uintptr(unsafe.Pointer(o))>>3)*goldenRatio>>(32-shardBits)]
}

// store writes back the queues of o, and forgets a monitor that no thread wants.
func (s *shard) store(o *rt.Object, q queues) {
	if q == (queues{}) {
		delete(s.monitors, o)
		return
	}
	if s.monitors == nil {
		s.monitors = make(map[*rt.Object]queues)
	}
	s.monitors[o] = q
}

// joinEntering queues th for the monitor of o. It reports false if the monitor has become free.
func (s *shard) joinEntering(th *Thread, o *rt.Object) bool {
	s.Lock()
	defer s.Unlock()
	word := atomic.LoadUint32(&o.Lock)
	if word&ownerMask == 0 || !th.swapLock(o, word, word|contendedBit) {
		return false
	}
	q := s.monitors[o]
	q.entering.push(th)
	th.queued.Store(true)
	s.store(o, q)
	return true
}

// wakeEntering lets the thread that has been blocked longest on o try again.
func (s *shard) wakeEntering(o *rt.Object) {
	s.Lock()
	q := s.monitors[o]
	th := q.entering.first
	if th == nil {
		s.Unlock()
		return
	}
	q.entering.remove(th)
	s.store(o, q)
	th.queued.Store(false)
	s.Unlock()
	th.wake()
}

// joinWaiting adds th, which owns the monitor of o, to its wait set.
func (s *shard) joinWaiting(th *Thread, o *rt.Object) {
	s.Lock()
	defer s.Unlock()
	q := s.monitors[o]
	q.waiting.push(th)
	th.inWaitSet = true
	th.queued.Store(true)
	s.store(o, q)
	th.updateLock(o, 0, waitersBit)
}

// leaveWaiting takes th out of the wait set of o. It reports false if a notification already has.
func (s *shard) leaveWaiting(th *Thread, o *rt.Object) bool {
	s.Lock()
	defer s.Unlock()
	if !th.inWaitSet {
		return false
	}
	q := s.monitors[o]
	q.removeWaiting(th, th, o)
	th.queued.Store(false)
	s.store(o, q)
	return true
}

// notify moves one waiting thread of o, or all, to the entering queue. The caller owns the
// monitor, so waking them now would only make them block again.
func (s *shard) notify(owner *Thread, o *rt.Object, all bool) {
	s.Lock()
	defer s.Unlock()
	q := s.monitors[o]
	for th := q.waiting.first; th != nil; th = q.waiting.first {
		q.removeWaiting(owner, th, o)
		q.entering.push(th)
		th.setStatus(Blocked)
		owner.updateLock(o, 0, contendedBit)
		if !all {
			break
		}
	}
	s.store(o, q)
}

func (q *queues) removeWaiting(current, th *Thread, o *rt.Object) {
	q.waiting.remove(th)
	th.inWaitSet = false
	if q.waiting.first == nil {
		current.updateLock(o, waitersBit, 0)
	}
}
