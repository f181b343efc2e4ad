package thread

import (
	"sync"
	"testing"
	"time"

	"j2go/rt"
)

func TestMonitorsExcludeWhileSolosComeAndGo(t *testing.T) {
	for deadline := time.Now().Add(5 * time.Second); !canFenceAll(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Skip("the kernel has no membarrier")
		}
	}
	const threads, rounds, turns = 3, 300, 200
	o, count := new(rt.Object), 0
	selves := make([]*rt.Thread, threads)
	for i := range selves {
		selves[i] = testThread(t)
	}
	endSolo()
	if Of(selves[0]).startSolo(); soloist.Load() != Of(selves[0]) {
		t.Fatal("an idle audience did not let a solo start")
	}
	var group sync.WaitGroup
	for _, self := range selves {
		group.Go(func() {
			for range rounds {
				Of(self).startSolo()
				for range turns {
					Enter(self, o)
					count++
					Exit(self, o)
				}
			}
		})
	}
	group.Wait()
	if count != threads*rounds*turns || o.Lock != 0 {
		t.Errorf("counted %d of %d, and left the lock word %#x", count, threads*rounds*turns, o.Lock)
	}
}
