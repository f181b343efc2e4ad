package boot

// This file keeps work that a very short program never needs out of start-up.

import (
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"j2go/rt/gc"
	"j2go/rt/loader"
	"j2go/rt/natives/lang"
	"j2go/rt/thread"
)

// settlingTime is how long a program runs before it gets what settle provides.
const settlingTime = 4 * time.Millisecond

func settle() {
	gc.Settle()
	thread.RunHelpers()
	lang.CatchSignals()
}

// hasShutdownWork is set once the program has registered a shutdown hook or begun to exit.
var hasShutdownWork atomic.Bool

// noteInitializing watches for the first shutdown hook. Until there is one,
// a signal that kills the process does all that the JDK's handler would.
func noteInitializing(c *loader.Class) {
	switch c.Name {
	case "java/lang/Shutdown":
		hasShutdownWork.Store(true)
	case "java/lang/ApplicationShutdownHooks", "java/io/DeleteOnExitHook":
		lang.CatchSignals()
	}
}

// growStack gives the main thread the stack that start-up needs, while it has no Java frames.
// Go looks up every frame of a stack that it moves, in tables that would otherwise stay on disk.
//
//go:noinline
func growStack() {
	if len(os.Args) == 0 { // the frame only has to exist: touching it would cost page faults
		var frame [48 << 10]byte
		runtime.KeepAlive(&frame)
	}
}
