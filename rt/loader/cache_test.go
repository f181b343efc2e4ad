package loader

import (
	"sync"
	"testing"
)

func TestCacheKeepsTheFirstValueOfEachKey(t *testing.T) {
	var c cache[int, int]
	keys := make([]int, 500)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for i := range keys {
				if known := c.get(&keys[i]); known != nil && *known != i {
					t.Errorf("key %d reads as %d", i, *known)
				}
				c.put(&keys[i], i)
			}
		})
	}
	group.Wait()
	for i := range keys {
		if got := *c.put(&keys[i], -1); got != i || *c.get(&keys[i]) != i {
			t.Errorf("key %d holds %d", i, got)
		}
	}
	if got := c.get(new(int)); got != nil {
		t.Errorf("an absent key holds %d", *got)
	}
}
