package lang

// This file implements jdk.internal.misc.Signal, and the thread dump on SIGQUIT.

import (
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
)

// The JDK's codes for what a signal does.
const (
	defaultAction = 0
	ignoreAction  = 1
	javaAction    = 2
	refusedAction = -1
)

const signalCount = 65

var signals struct {
	sync.Mutex
	actions  [signalCount]int64
	received chan os.Signal // nil until CatchSignals
}

var dispatchSignal = loader.MethodRef{Class: "jdk/internal/misc/Signal", Name: "dispatch", Desc: "(I)V"}

//j2go:native jdk/internal/misc/Signal.findSignal0(Ljava/lang/String;)I
func findSignal(t *rt.Thread, name *rt.Object) int32 {
	wanted := strings.TrimPrefix(loader.GoString(t.NonNull(name)), "SIG")
	for number := range int32(signalCount) {
		if known := unix.SignalName(syscall.Signal(number)); known != "" && known[len("SIG"):] == wanted {
			return number
		}
	}
	return -1
}

//j2go:native jdk/internal/misc/Signal.handle0(IJ)J
func handleSignal(_ *rt.Thread, number int32, action int64) int64 {
	if !thread.IsBooting() {
		CatchSignals()
	}
	sig := syscall.Signal(number)
	signals.Lock()
	defer signals.Unlock()
	previous := signals.actions[number]
	switch sig {
	case syscall.SIGKILL, syscall.SIGSTOP, syscall.SIGSEGV, syscall.SIGFPE, syscall.SIGILL, syscall.SIGQUIT:
		return refusedAction
	case syscall.SIGHUP, syscall.SIGINT:
		if previous == defaultAction && signal.Ignored(sig) { // as under nohup
			return ignoreAction
		}
	}
	signals.actions[number] = action
	if signals.received != nil {
		listen(sig, action)
	}
	return previous
}

// CatchSignals puts the handlers into effect, those set so far and those to come. It costs two
// threads, which a program that ends at once and has no handler or hook of its own can do without.
func CatchSignals() {
	signals.Lock()
	defer signals.Unlock()
	if signals.received != nil {
		return
	}
	signals.received = make(chan os.Signal, signalCount)
	signal.Notify(signals.received, syscall.SIGQUIT)
	for number, action := range signals.actions {
		if action != defaultAction {
			listen(syscall.Signal(number), action)
		}
	}
	go awaitSignals()
}

// listen makes the process treat a signal as action says.
func listen(sig syscall.Signal, action int64) {
	if action == defaultAction {
		signal.Reset(sig)
	} else {
		signal.Notify(signals.received, sig) // SIG_IGN itself would pass to child processes
	}
}

// awaitSignals starts the dispatcher thread at the first signal: most programs never get one.
func awaitSignals() {
	first := <-signals.received
	thread.StartDaemon("Signal Dispatcher", func(t *rt.Thread) {
		for sig := first; ; sig = <-signals.received {
			// A failure, such as a lack of memory, must not stop later signals from arriving.
			_ = rt.Try(t, func() { deliver(t, sig.(syscall.Signal)) })
		}
	})
}

func deliver(t *rt.Thread, sig syscall.Signal) {
	signals.Lock()
	action := signals.actions[sig]
	signals.Unlock()
	switch {
	case sig == syscall.SIGQUIT:
		_, _ = os.Stdout.WriteString(thread.Dump(t)) // there is nowhere else to report to
	case action == javaAction:
		dispatchSignal.Call(t, rt.Int(int32(sig)))
	}
}

//j2go:native jdk/internal/misc/Signal.raise0(I)V
func raiseSignal(t *rt.Thread, number int32) {
	CatchSignals()
	if err := syscall.Kill(os.Getpid(), syscall.Signal(number)); err != nil {
		panic(t.Error("java/lang/IllegalArgumentException", err.Error()))
	}
}
