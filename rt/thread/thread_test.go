package thread

import (
	"sync"
	"testing"
	"time"

	"j2go/rt"
)

// An errorClass is what a test's threads throw, in place of a Java throwable.
type errorClass string

// testThread returns a thread that has no Java object.
func testThread(tb testing.TB) *rt.Thread {
	BeforeBlocking, Poll = func(*rt.Thread) {}, func(*rt.Thread) {}
	rt.Hooks.NewError = func(_ *rt.Thread, class, _ string) *rt.Object { panic(errorClass(class)) }
	th := newThread(true, false, 0)
	th.status, th.interrupted = new(int32), new(bool)
	tb.Cleanup(th.unregister)
	return &th.Thread
}

func thrownBy(body func()) (class errorClass) {
	defer func() { class, _ = recover().(errorClass) }()
	body()
	return ""
}

func TestShortTimeoutsEndOnTime(t *testing.T) {
	const timeout = 100 * time.Microsecond
	self, least := testThread(t), time.Hour
	for range 200 {
		start := time.Now()
		Park(self, false, int64(timeout))
		least = min(least, time.Since(start))
	}
	if least < timeout || least >= pollerResolution {
		t.Errorf("the shortest wait for %v took %v", timeout, least)
	}
}

func TestMonitorsLeaveInAnyOrder(t *testing.T) {
	self, a, b := testThread(t), new(rt.Object), new(rt.Object)
	Enter(self, a)
	Enter(self, b)
	Enter(self, a)
	Enter(self, b)
	Exit(self, a)
	if !Holds(self, a) {
		t.Error("leaving a re-entry unlocked the monitor")
	}
	Exit(self, a)
	if Holds(self, a) || Owner(b) != Of(self) {
		t.Errorf("after leaving a, the lock words are %#x and %#x", a.Lock, b.Lock)
	}
	if got := thrownBy(func() { Exit(self, a) }); got != "java/lang/IllegalMonitorStateException" {
		t.Errorf("leaving a monitor that is not held throws %q", got)
	}
	ReleaseMonitors(self, 0)
	if b.Lock != 0 || len(self.Held) != 0 {
		t.Errorf("lock word %#x and %d held after releasing all", b.Lock, len(self.Held))
	}
}

func TestContendedMonitorLeavesNothingBehind(t *testing.T) {
	const threads, rounds = 8, 500
	o, turn := new(rt.Object), 0
	selves := make([]*rt.Thread, threads)
	for i := range selves {
		selves[i] = testThread(t)
	}
	var group sync.WaitGroup
	for i, self := range selves {
		group.Go(func() {
			for range rounds {
				Enter(self, o)
				for turn%threads != i {
					Wait(self, o, time.Duration(i%2)*time.Microsecond)
				}
				turn++
				NotifyAll(self, o)
				Exit(self, o)
			}
		})
	}
	group.Wait()
	if queued := len(shardOf(o).monitors); turn != threads*rounds || o.Lock != 0 || queued != 0 {
		t.Errorf("%d turns, lock word %#x, %d monitors in the side table", turn, o.Lock, queued)
	}
}

func TestLockIdentifiersAreReused(t *testing.T) {
	first := newThread(true, true, 0)
	first.unregister()
	second := newThread(true, true, 0)
	defer second.unregister()
	if first.LockID != second.LockID {
		t.Errorf("identifiers %#x then %#x", first.LockID, second.LockID)
	}
}

func recurse(self *rt.Thread, size *uintptr) {
	if self.OutsideStackWindow() {
		CheckStack(self)
	}
	low, high := stackBounds()
	if *size = high - low; *size < maxGoStack {
		recurse(self, size)
	}
}

func TestStackOverflowComesWithinTheLimit(t *testing.T) {
	self := testThread(t)
	var size uintptr
	if got := thrownBy(func() { recurse(self, &size) }); got != "java/lang/StackOverflowError" {
		t.Fatalf("endless recursion throws %q", got)
	}
	if want := uintptr(defaultStackSize * frameFactor); size != want {
		t.Errorf("the stack grew to %d bytes, want %d", size, want)
	}
}

func TestRequestShutsTheWindow(t *testing.T) {
	self, served := testThread(t), false
	CheckStack(self)
	Of(self).Request(func(*rt.Thread) { served = true })
	if !self.OutsideStackWindow() {
		t.Fatal("the window is still open")
	}
	if CheckStack(self); !served {
		t.Error("the request was not served")
	}
}

func BenchmarkUncontendedMonitor(b *testing.B) {
	self, o := testThread(b), new(rt.Object)
	for b.Loop() {
		Enter(self, o)
		Exit(self, o)
	}
}
