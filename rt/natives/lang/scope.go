package lang

// This file closes memory arenas that several threads share.

import (
	"runtime"
	"slices"

	"j2go/rt"
	"j2go/rt/thread"
	"j2go/rt/trace"
)

//j2go:empty jdk/internal/misc/ScopedMemoryAccess.registerNatives()V

// awaitScopedAccesses returns once every other thread has been seen outside ScopedMemoryAccess.
// The arena is already marked closed, so any access that starts later fails its own check.
func awaitScopedAccesses(t *rt.Thread) {
	busy := slices.DeleteFunc(thread.AllWithVirtual(), func(th *thread.Thread) bool { return th == thread.Of(t) })
	for len(busy) > 0 {
		var still []*thread.Thread
		for i, stack := range thread.Stacks(t, busy) {
			if accessesScopedMemory(t, stack) {
				still = append(still, busy[i])
			}
		}
		busy = still
		runtime.Gosched()
	}
}

func accessesScopedMemory(t *rt.Thread, stack trace.Stack) bool {
	return slices.ContainsFunc(stack.All(t), func(frame trace.Frame) bool {
		return frame.Method.Class.Name == "jdk/internal/misc/ScopedMemoryAccess" &&
			frame.Method.HasAnnotation(t, "Ljdk/internal/misc/ScopedMemoryAccess$Scoped;")
	})
}

//j2go:native jdk/internal/misc/ScopedMemoryAccess.closeScope0(Ljdk/internal/misc/ScopedMemoryAccess$Scope;Ljdk/internal/misc/ScopedMemoryAccess$Scope$ScopedAccessError;)Z
func closeScope17(t *rt.Thread, _, _, _ *rt.Object) bool {
	awaitScopedAccesses(t)
	return true
}

//j2go:native jdk/internal/misc/ScopedMemoryAccess.closeScope0(Ljdk/internal/foreign/MemorySessionImpl;)Z
func closeScope21(t *rt.Thread, _, _ *rt.Object) bool {
	awaitScopedAccesses(t)
	return true
}

//j2go:native jdk/internal/misc/ScopedMemoryAccess.closeScope0(Ljdk/internal/foreign/MemorySessionImpl;Ljdk/internal/misc/ScopedMemoryAccess$ScopedAccessError;)V
func closeScope25(t *rt.Thread, _, _, _ *rt.Object) { awaitScopedAccesses(t) }
