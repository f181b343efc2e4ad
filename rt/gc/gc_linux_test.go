package gc

import (
	"math"
	"runtime"
	"testing"
	"weak"

	"j2go/rt"
)

const mb = 1 << 20

func TestCgroupLimit(t *testing.T) {
	for name, c := range map[string]struct {
		files map[string]string
		want  uint64
	}{
		"no control groups": {nil, math.MaxUint64},
		"version 2, unlimited": {map[string]string{
			"/proc/self/cgroup": "0::/\n", "/sys/fs/cgroup/memory.max": "max\n",
		}, math.MaxUint64},
		"version 2, limited by a parent": {map[string]string{
			"/proc/self/cgroup":             "0::/a/b\n",
			"/sys/fs/cgroup/a/b/memory.max": "900\n",
			"/sys/fs/cgroup/a/memory.max":   "500\n",
		}, 500},
		"version 1, the container's group mounted as the root": {map[string]string{
			"/proc/self/cgroup":                           "5:cpu,cpuacct:/docker/x\n4:memory:/docker/x\n",
			"/sys/fs/cgroup/memory/memory.limit_in_bytes": "700\n",
		}, 700},
	} {
		if got := cgroupLimit(func(path string) string { return c.files[path] }); got != c.want {
			t.Errorf("%s: limit %d, want %d", name, got, c.want)
		}
	}
}

func TestDefaultMaxHeapIsHotSpots(t *testing.T) {
	for memory, want := range map[uint64]uint64{128 * mb: 64 * mb, 400 * mb: 126 * mb, 2048 * mb: 512 * mb} {
		if got := defaultMaxHeap(memory); got != want {
			t.Errorf("with %d MB: %d MB, want %d MB", memory/mb, got/mb, want/mb)
		}
	}
}

func TestHeadroomFollowsTheCostOfACycle(t *testing.T) {
	objects := cycleStats{live: 100 * mb, scannable: 120 * mb}
	bytes := cycleStats{live: 400 * mb, scannable: 2 * mb}
	for _, c := range []struct {
		name      string
		got, want uint64
	}{
		{"at the start", headroom(cycleStats{}, 0), youngFactor * cycleOverhead},
		{"young, with many references", headroom(objects, 0), youngFactor * (cycleOverhead + 100*mb)},
		{"mature, with many references", headroom(objects, 10*matureWork), matureFactor * (cycleOverhead + 100*mb)},
		{"mature and large", headroom(cycleStats{live: 500 * mb, scannable: 500 * mb}, 10*matureWork), 1024 * mb},
		{"mature, with primitive arrays", headroom(bytes, 10*matureWork), 200 * mb},
	} {
		if c.got != c.want {
			t.Errorf("%s: headroom %d MB, want %d MB", c.name, c.got/mb, c.want/mb)
		}
	}
}

func TestHeadroomObeysTheHeapOptions(t *testing.T) {
	for _, c := range []struct{ headroom, live, initial, max, want uint64 }{
		{32, 10, 0, 1600, 32},
		{32, 10, 500, 1600, 490},
		{300, 1400, 0, 1600, 200},
		{300, 1590, 0, 1600, 100},
	} {
		if got := withinLimits(c.headroom, c.live, c.initial, c.max); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestPointsToAgreesWithGo(t *testing.T) {
	allocate := func() *rt.Object { return &new(rt.Array).Object }
	kept := allocate()
	alive, dead := weak.Make(kept), weak.Make(allocate())
	runtime.GC()
	if !pointsTo(alive, kept) || pointsTo(weakRef{}, kept) {
		t.Error("pointsTo is wrong about a live object")
	}
	for range 10_000 { // one of these takes the dead object's place
		if other := weak.Make(allocate()).Value(); other != nil && (pointsTo(dead, other) || pointsTo(alive, other)) {
			t.Fatal("pointsTo mistakes another object for the referent")
		}
	}
}
