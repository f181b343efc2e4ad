package management

// This file describes threads, what they hold and what they wait for.

import (
	"slices"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
	"j2go/rt/thread"
	"j2go/rt/trace"
)

//j2go:unreachable sun/management/ThreadImpl.* the runtime declares no support for this measurement

var (
	objectClass       = loader.ClassRef{Name: "java/lang/Object"}
	threadClass       = loader.ClassRef{Name: "java/lang/Thread"}
	threadInfoClass   = loader.ClassRef{Name: "java/lang/management/ThreadInfo"}
	synchronizerClass = loader.ClassRef{Name: "java/util/concurrent/locks/AbstractOwnableSynchronizer"}

	parkBlockerField = loader.FieldRef{Class: "java/lang/Thread", Name: "parkBlocker"}
	ownerField       = loader.FieldRef{Class: "java/util/concurrent/locks/AbstractOwnableSynchronizer", Name: "exclusiveOwnerThread"}

	newThreadInfo = loader.MethodRef{Class: "java/lang/management/ThreadInfo", Name: "<init>",
		Desc: "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ[Ljava/lang/StackTraceElement;[Ljava/lang/Object;[I[Ljava/lang/Object;)V"}
)

//j2go:native sun/management/VMManagementImpl.getLiveThreadCount()I
func liveThreads(*rt.Thread, *rt.Object) int32 { return thread.Count().Live }

//j2go:native sun/management/VMManagementImpl.getDaemonThreadCount()I
func daemonThreads(*rt.Thread, *rt.Object) int32 { return thread.Count().Daemons }

//j2go:native sun/management/VMManagementImpl.getPeakThreadCount()I
func peakThreads(*rt.Thread, *rt.Object) int32 { return thread.Count().Peak }

//j2go:native sun/management/VMManagementImpl.getTotalThreadCount()J
func startedThreads(*rt.Thread, *rt.Object) int64 { return thread.Count().Started }

//j2go:native sun/management/ThreadImpl.resetPeakThreadCount0()V
func resetPeakThreads(*rt.Thread) { thread.ResetPeak() }

//j2go:native sun/management/ThreadImpl.getThreads()[Ljava/lang/Thread;
func allThreads(t *rt.Thread) *rt.Object { return threadArray(t, thread.All()) }

func threadArray(t *rt.Thread, threads []*thread.Thread) *rt.Object {
	objects := make([]*rt.Object, len(threads))
	for i, th := range threads {
		objects[i] = th.Java
	}
	return arrayOf(t, &threadClass, objects...)
}

// threadsByID returns the threads whose ids are in a long[], with nil for one that is not alive.
// A null array means every thread.
func threadsByID(t *rt.Thread, ids *rt.Object) []*thread.Thread {
	if ids == nil {
		return thread.All()
	}
	live := map[int64]*thread.Thread{}
	for _, th := range thread.All() {
		live[thread.AttributesOf(t, th.Java).ID] = th
	}
	var threads []*thread.Thread
	for _, id := range rt.Elements[int64](ids) {
		threads = append(threads, live[id])
	}
	return threads
}

// A wait is the object that a thread is blocked, waiting or parked on, and the java.lang.Thread that owns it.
type wait struct {
	status      thread.Status
	lock, owner *rt.Object
}

func (w wait) isParked() bool { return w.status == thread.Parked || w.status == thread.TimedParked }

func waitOf(t *rt.Thread, th *thread.Thread) wait {
	w := wait{status: th.Status(), lock: th.Monitor()}
	if w.isParked() {
		if w.lock = parkBlockerField.Ref(t, th.Java); synchronizerClass.Get(t).IsInstance(w.lock) {
			w.owner = ownerField.Ref(t, w.lock)
		}
	} else if w.lock != nil {
		if owner := thread.Owner(w.lock); owner != nil && owner != th {
			w.owner = owner.Java
		}
	}
	return w
}

// contendedSynchronizers returns, by owner, the locks of java.util.concurrent that some thread
// is parked on. Finding the others would take a walk of the heap, which Go does not offer.
func contendedSynchronizers(t *rt.Thread) map[*rt.Object][]*rt.Object {
	held := map[*rt.Object][]*rt.Object{}
	for _, th := range thread.All() {
		if w := waitOf(t, th); w.isParked() && w.owner != nil && !slices.Contains(held[w.owner], w.lock) {
			held[w.owner] = append(held[w.owner], w.lock)
		}
	}
	return held
}

//j2go:native sun/management/ThreadImpl.getThreadInfo1([JI[Ljava/lang/management/ThreadInfo;)V
func describeThreads(t *rt.Thread, ids *rt.Object, maxDepth int32, results *rt.Object) {
	copy(rt.Elements[*rt.Object](results), rt.Elements[*rt.Object](dumpThreads(t, ids, false, false, maxDepth)))
}

//j2go:native sun/management/ThreadImpl.dumpThreads0([JZZI)[Ljava/lang/management/ThreadInfo;
func dumpThreads(t *rt.Thread, ids *rt.Object, withMonitors, withSynchronizers bool, maxDepth int32) *rt.Object {
	threads := threadsByID(t, ids)
	stacks := make([]trace.Stack, len(threads))
	if maxDepth != 0 {
		stacks = thread.Stacks(t, threads)
	}
	monitors := make([][]*rt.Object, len(threads))
	if withMonitors {
		monitors = thread.Monitors(t, threads)
	}
	var synchronizers map[*rt.Object][]*rt.Object
	if withSynchronizers {
		synchronizers = contendedSynchronizers(t)
	}
	infos := make([]*rt.Object, len(threads))
	for i, th := range threads {
		if th == nil {
			continue
		}
		frames := stacks[i].Visible(t, int(min(uint32(maxDepth), trace.MaxDepth))) // -1 asks for all
		infos[i] = threadInfo(t, th, frames, monitors[i], synchronizers[th.Java])
	}
	return arrayOf(t, &threadInfoClass, infos...)
}

func threadInfo(t *rt.Thread, th *thread.Thread, frames []trace.Frame, monitors, synchronizers []*rt.Object) *rt.Object {
	w, notKept := waitOf(t, th), rt.Long(unknown)
	var owned []*rt.Object // innermost first, less the one that a wait has released
	for _, monitor := range slices.Backward(monitors) {
		if monitor != w.lock {
			owned = append(owned, monitor)
		}
	}
	depths := heap.NewArray(t, abi.Int, int32(len(owned)))
	for i := range owned {
		rt.Elements[int32](depths)[i] = unknown
	}
	return newThreadInfo.New(t, rt.Ref(th.Java), rt.Int(int32(w.status)), rt.Ref(w.lock), rt.Ref(w.owner),
		notKept, notKept, notKept, notKept, rt.Ref(trace.Elements(t, frames)),
		rt.Ref(arrayOf(t, &objectClass, owned...)), rt.Ref(depths), rt.Ref(arrayOf(t, &objectClass, synchronizers...)))
}

//j2go:native sun/management/ThreadImpl.findDeadlockedThreads0()[Ljava/lang/Thread;
func findDeadlocks(t *rt.Thread) *rt.Object {
	return deadlocked(t, func(w wait) bool { return w.status == thread.Blocked || w.isParked() })
}

//j2go:native sun/management/ThreadImpl.findMonitorDeadlockedThreads0()[Ljava/lang/Thread;
func findMonitorDeadlocks(t *rt.Thread) *rt.Object {
	return deadlocked(t, func(w wait) bool { return w.status == thread.Blocked })
}

// deadlocked returns the threads that wait for each other in a cycle, or null. The threads are not
// stopped meanwhile, so a wait counts only if a second look finds it unchanged.
func deadlocked(t *rt.Thread, counts func(wait) bool) *rt.Object {
	threads := thread.All()
	waits := make([]wait, len(threads))
	for i, th := range threads {
		waits[i] = waitOf(t, th)
	}
	waitsFor := map[*thread.Thread]*thread.Thread{}
	for i, th := range threads {
		if w := waits[i]; counts(w) && w.owner != nil && w == waitOf(t, th) {
			waitsFor[th] = thread.FromJava(w.owner)
		}
	}
	var stuck []*thread.Thread
	reachedFrom := map[*thread.Thread]*thread.Thread{}
	for _, start := range threads {
		var path []*thread.Thread
		th := start
		for ; th != nil && reachedFrom[th] == nil; th = waitsFor[th] {
			reachedFrom[th], path = start, append(path, th)
		}
		if cycle := slices.Index(path, th); cycle >= 0 {
			stuck = append(stuck, path[cycle:]...)
		}
	}
	if stuck == nil {
		return nil
	}
	return threadArray(t, stuck)
}
