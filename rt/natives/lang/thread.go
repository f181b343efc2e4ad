package lang

// This file implements the natives of java.lang.Thread.

import (
	"runtime"
	"sync/atomic"
	"time"
	"unsafe"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/thread"
	"j2go/rt/trace"
)

//j2go:empty java/lang/Thread.registerNatives()V
//j2go:empty java/lang/Thread.setPriority0(I)V
//j2go:empty java/lang/Thread.setNativeName(Ljava/lang/String;)V
//j2go:empty java/lang/Thread.clearInterruptEvent()V
//j2go:empty java/lang/Thread.ensureMaterializedForStackWalk(Ljava/lang/Object;)V
//j2go:unreachable java/lang/Thread.setCurrentThread(Ljava/lang/Thread;)V only VirtualThread calls it

var threadClass = loader.ClassRef{Name: "java/lang/Thread"}

//j2go:native java/lang/Thread.currentThread()Ljava/lang/Thread;
//j2go:native java/lang/Thread.currentCarrierThread()Ljava/lang/Thread;
func currentThread(t *rt.Thread) *rt.Object { return t.Java }

//j2go:native java/lang/Thread.start0()V
func start(t *rt.Thread, java *rt.Object) { thread.Start(t, java) }

//j2go:native java/lang/Thread.yield()V
//j2go:native java/lang/Thread.yield0()V
func yield(*rt.Thread) { runtime.Gosched() }

//j2go:native java/lang/Thread.sleep(J)V
func sleepMilliseconds(t *rt.Thread, milliseconds int64) {
	checkTimeout(t, milliseconds)
	thread.Sleep(t, thread.Milliseconds(milliseconds))
}

//j2go:native java/lang/Thread.sleep0(J)V
//j2go:native java/lang/Thread.sleepNanos0(J)V
func sleepNanoseconds(t *rt.Thread, nanoseconds int64) {
	checkTimeout(t, nanoseconds)
	thread.Sleep(t, time.Duration(nanoseconds))
}

// interrupt wakes a thread whose interrupt flag the JDK has just set.
//
//j2go:native java/lang/Thread.interrupt0()V
func interrupt(_ *rt.Thread, java *rt.Object) {
	thread.Unpark(java)
	if th := thread.FromJava(java); th != nil {
		posix.Signal(posix.Token(&th.Thread)) // it may be waiting for a socket
	}
}

//j2go:native java/lang/Thread.holdsLock(Ljava/lang/Object;)Z
func holdsLock(t *rt.Thread, o *rt.Object) bool { return thread.Holds(t, t.NonNull(o)) }

//j2go:native java/lang/Thread.stop0(Ljava/lang/Object;)V
func stop(t *rt.Thread, java, throwable *rt.Object) {
	if java == t.Java {
		panic(throwable)
	}
	if th := thread.FromJava(java); th != nil {
		th.Throw(throwable)
	}
}

//j2go:native java/lang/Thread.suspend0()V
func suspend(t *rt.Thread, java *rt.Object) {
	if th := thread.FromJava(java); th != nil {
		th.Suspend(t)
	}
}

//j2go:native java/lang/Thread.resume0()V
func resume(_ *rt.Thread, java *rt.Object) {
	if th := thread.FromJava(java); th != nil {
		th.Resume()
	}
}

//j2go:native java/lang/Thread.getThreads()[Ljava/lang/Thread;
func liveThreads(t *rt.Thread) *rt.Object {
	threads := thread.All()
	array := threadClass.Get(t).NewArray(t, int32(len(threads)))
	for i, th := range threads {
		rt.Elements[*rt.Object](array)[i] = th.Java
	}
	return array
}

//j2go:native java/lang/Thread.dumpThreads([Ljava/lang/Thread;)[[Ljava/lang/StackTraceElement;
func dumpThreads(t *rt.Thread, javaThreads *rt.Object) *rt.Object {
	threads := make([]*thread.Thread, rt.Length(javaThreads))
	for i, java := range rt.Elements[*rt.Object](javaThreads) {
		threads[i] = thread.FromJava(java)
	}
	traces := elementClass.Get(t).ArrayClass(t).NewArray(t, int32(len(threads)))
	for i, stack := range thread.Stacks(t, threads) {
		if threads[i] != nil {
			rt.Elements[*rt.Object](traces)[i] = formattedElements(t, stack.Visible(t, trace.MaxDepth))
		}
	}
	return traces
}

//j2go:native java/lang/Thread.getStackTrace0()Ljava/lang/Object;
func stackTrace(t *rt.Thread, java *rt.Object) *rt.Object {
	th := thread.FromJava(java)
	if th == nil {
		return nil
	}
	return trace.Elements(t, thread.Stacks(t, []*thread.Thread{th})[0].Visible(t, trace.MaxDepth))
}

var (
	snapshotClass  = loader.ClassRef{Name: "jdk/internal/vm/ThreadSnapshot"}
	snapshotName   = loader.FieldRef{Class: "jdk/internal/vm/ThreadSnapshot", Name: "name"}
	snapshotStatus = loader.FieldRef{Class: "jdk/internal/vm/ThreadSnapshot", Name: "threadStatus"}
	snapshotTrace  = loader.FieldRef{Class: "jdk/internal/vm/ThreadSnapshot", Name: "stackTrace"}
)

// snapshot describes a thread for a dump to a file. It leaves out the locks.
//
//j2go:native jdk/internal/vm/ThreadSnapshot.create(Ljava/lang/Thread;)Ljdk/internal/vm/ThreadSnapshot;
func snapshot(t *rt.Thread, java *rt.Object) *rt.Object {
	th := thread.FromJava(java)
	if th == nil {
		return nil
	}
	result := snapshotClass.Get(t).New(t)
	snapshotName.SetRef(t, result, loader.NewString(t, thread.Name(t, java)))
	snapshotStatus.SetInt(t, result, int32(th.Status()))
	snapshotTrace.SetRef(t, result, stackTrace(t, java))
	return result
}

// nextThreadID is a counter that the JDK advances through Unsafe. The identifiers
// below its first value are reserved for the main thread.
var nextThreadID atomic.Int64

//j2go:native java/lang/Thread.getNextThreadIdOffset()J
func nextThreadIDAddress(*rt.Thread) int64 {
	nextThreadID.CompareAndSwap(0, 4)
	return int64(uintptr(unsafe.Pointer(&nextThreadID)))
}

//j2go:native java/lang/Thread.scopedValueCache()[Ljava/lang/Object;
func scopedValueCache(t *rt.Thread) *rt.Object { return thread.Of(t).ScopedValueCache }

//j2go:native java/lang/Thread.setScopedValueCache([Ljava/lang/Object;)V
func setScopedValueCache(t *rt.Thread, cache *rt.Object) { thread.Of(t).ScopedValueCache = cache }

// findScopedValueBindings recovers bindings that HotSpot drops on a stack overflow. This runtime
// never drops them, so the JDK asks only about a thread that has none.
//
//j2go:native java/lang/Thread.findScopedValueBindings()Ljava/lang/Object;
func findScopedValueBindings(*rt.Thread) *rt.Object { return nil }
