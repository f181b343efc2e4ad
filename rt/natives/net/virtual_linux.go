// sun.nio.ch.Poller, through which a virtual thread waits for a socket. The JDK
// runs threads of its own for that; a goroutine parks in Go's poller directly.

package net

import (
	"time"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/thread"
)

//j2go:replace sun/nio/ch/Poller.<clinit>()V it would start the JDK's poller threads
func startNoPollers(*rt.Thread) {}

// parkOnSocket may return early. A timeout of 0 means no limit.
//
//j2go:replace sun/nio/ch/Poller.poll(IIJLjava/util/function/BooleanSupplier;)V a virtual thread parks in Go's poller
func parkOnSocket(t *rt.Thread, fd, event int32, nanos int64, _ *rt.Object) {
	timeout := time.Duration(nanos)
	if nanos == 0 {
		timeout = posix.Forever
	}
	parked := false
	checkWait(t, posix.Await(t, int(fd), posix.Direction(event), timeout, func() bool {
		// After a wake-up the caller tries its system call again, so asking the kernel first would be a waste.
		done := parked || thread.Interrupted(t) || posix.Events(int(fd), int16(event)) != 0
		parked = true
		return done
	}))
}

//j2go:replace sun/nio/ch/Poller.pollSelector(IJ)V a virtual thread parks in Go's poller
func parkOnSelector(t *rt.Thread, epoll int32, nanos int64) {
	parkOnSocket(t, epoll, int32(posix.Readable), nanos, nil)
}

//j2go:replace sun/nio/ch/Poller.stopPoll(I)V a virtual thread parks in Go's poller
func wakeForClose(_ *rt.Thread, fd int32) { posix.EndWaits(int(fd)) }

//j2go:replace sun/nio/ch/Poller.stopPoll(II)V it follows shutdown(2), which has made the socket ready
func wakeForShutdown(_ *rt.Thread, _, _ int32) {}
