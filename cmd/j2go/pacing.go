// Pacing Go's collector while j2go translates.

package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is how much garbage may build up between collections. Translation
// makes much and keeps little, so Go's default would spend a third of its time collecting.
const headroom = 400 << 20

// paceCollector gives the heap that headroom from now on, or the default once that is more. GOGC overrides it.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const leastLive = 16 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(100, 100*headroom/max(live[0].Value.Uint64(), leastLive))))
	// The next collection frees this object, and so calls again.
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}
