package management

// This file presents Go's heap as one memory pool, managed by one collector.

import (
	"sync/atomic"

	"j2go/rt"
	"j2go/rt/gc"
	"j2go/rt/loader"
)

//j2go:unreachable sun/management/MemoryPoolImpl.* the pool declares no support for thresholds
//j2go:empty com/sun/management/internal/GarbageCollectorExtImpl.setNotificationEnabled(Lcom/sun/management/GarbageCollectorMXBean;Z)V
//j2go:empty com/sun/management/internal/GcInfoBuilder.fillGcAttributeInfo(Ljava/lang/management/GarbageCollectorMXBean;I[Ljava/lang/String;[C[Ljava/lang/String;)V

var (
	poolClass    = loader.ClassRef{Name: "java/lang/management/MemoryPoolMXBean"}
	managerClass = loader.ClassRef{Name: "java/lang/management/MemoryManagerMXBean"}

	newUsage          = loader.MethodRef{Class: "java/lang/management/MemoryUsage", Name: "<init>", Desc: "(JJJJ)V"}
	newPool           = loader.MethodRef{Class: "sun/management/MemoryPoolImpl", Name: "<init>", Desc: "(Ljava/lang/String;ZJJ)V"}
	newBasicCollector = loader.MethodRef{Class: "sun/management/GarbageCollectorImpl", Name: "<init>", Desc: "(Ljava/lang/String;)V"}
	// This one is absent from a program that lacks the module jdk.management.
	newCollector = loader.MethodRef{Class: "com/sun/management/internal/GarbageCollectorExtImpl", Name: "<init>", Desc: "(Ljava/lang/String;)V"}
)

var pool, collector atomic.Pointer[rt.Object]

// unknown is what the beans report for a figure that is not kept.
const unknown = -1

// single returns the bean in a slot, which the first caller makes.
func single(slot *atomic.Pointer[rt.Object], create func() *rt.Object) *rt.Object {
	if slot.Load() == nil {
		slot.CompareAndSwap(nil, create())
	}
	return slot.Load()
}

//j2go:native sun/management/MemoryImpl.getMemoryPools0()[Ljava/lang/management/MemoryPoolMXBean;
func pools(t *rt.Thread) *rt.Object {
	return arrayOf(t, &poolClass, single(&pool, func() *rt.Object {
		return newPool.New(t, rt.Ref(loader.NewString(t, "Go Heap")), rt.Bool(true), rt.Long(unknown), rt.Long(unknown))
	}))
}

//j2go:native sun/management/MemoryImpl.getMemoryManagers0()[Ljava/lang/management/MemoryManagerMXBean;
func managers(t *rt.Thread) *rt.Object {
	return arrayOf(t, &managerClass, single(&collector, func() *rt.Object {
		name := rt.Ref(loader.NewString(t, "Go Mark and Sweep"))
		if newCollector.Exists(t) {
			return newCollector.New(t, name)
		}
		return newBasicCollector.New(t, name)
	}))
}

//j2go:native sun/management/MemoryManagerImpl.getMemoryPools0()[Ljava/lang/management/MemoryPoolMXBean;
func poolsOfManager(t *rt.Thread, _ *rt.Object) *rt.Object { return pools(t) }

//j2go:native sun/management/MemoryPoolImpl.getMemoryManagers0()[Ljava/lang/management/MemoryManagerMXBean;
func managersOfPool(t *rt.Thread, _ *rt.Object) *rt.Object { return managers(t) }

func heapUsage(t *rt.Thread, heap gc.Usage, used uint64) *rt.Object {
	return newUsage.New(t, rt.Long(int64(heap.Initial)), rt.Long(int64(used)), rt.Long(int64(max(heap.Committed, used))), rt.Long(int64(heap.Max)))
}

//j2go:native sun/management/MemoryImpl.getMemoryUsage0(Z)Ljava/lang/management/MemoryUsage;
func memoryUsage(t *rt.Thread, _ *rt.Object, heap bool) *rt.Object {
	if heap {
		return poolUsage(t, nil)
	}
	overhead := rt.Long(int64(gc.Overhead()))
	return newUsage.New(t, rt.Long(unknown), overhead, overhead, rt.Long(unknown))
}

//j2go:native sun/management/MemoryPoolImpl.getUsage0()Ljava/lang/management/MemoryUsage;
func poolUsage(t *rt.Thread, _ *rt.Object) *rt.Object {
	heap := gc.HeapUsage()
	return heapUsage(t, heap, heap.Used)
}

//j2go:native sun/management/MemoryPoolImpl.getPeakUsage0()Ljava/lang/management/MemoryUsage;
func peakUsage(t *rt.Thread, _ *rt.Object) *rt.Object {
	heap := gc.HeapUsage()
	return heapUsage(t, heap, heap.Peak)
}

//j2go:native sun/management/MemoryPoolImpl.getCollectionUsage0()Ljava/lang/management/MemoryUsage;
func usageAfterCollection(t *rt.Thread, _ *rt.Object) *rt.Object {
	heap := gc.HeapUsage()
	return heapUsage(t, heap, heap.Live)
}

//j2go:native sun/management/MemoryPoolImpl.resetPeakUsage0()V
func resetPeakUsage(*rt.Thread, *rt.Object) { gc.ResetPeak() }

//j2go:native sun/management/GarbageCollectorImpl.getCollectionCount()J
func collectionCount(*rt.Thread, *rt.Object) int64 {
	count, _ := gc.Collections()
	return int64(count)
}

//j2go:native sun/management/GarbageCollectorImpl.getCollectionTime()J
func collectionTime(*rt.Thread, *rt.Object) int64 {
	_, work := gc.Collections()
	return work.Milliseconds()
}

//j2go:native com/sun/management/internal/GcInfoBuilder.getNumGcExtAttributes(Ljava/lang/management/GarbageCollectorMXBean;)I
func extraCollectionAttributes(_ *rt.Thread, _, _ *rt.Object) int32 { return 0 }

// lastCollection returns null, which means that no record of the last collection is available.
//
//j2go:native com/sun/management/internal/GcInfoBuilder.getLastGcInfo0(Ljava/lang/management/GarbageCollectorMXBean;I[Ljava/lang/Object;[C[Ljava/lang/management/MemoryUsage;[Ljava/lang/management/MemoryUsage;)Lcom/sun/management/GcInfo;
func lastCollection(_ *rt.Thread, _, _ *rt.Object, _ int32, _, _, _, _ *rt.Object) *rt.Object {
	return nil
}
