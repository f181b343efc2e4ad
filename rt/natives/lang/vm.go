package lang

// This file answers the JDK's questions about its virtual machine.

import (
	"os"
	"sync/atomic"
	"time"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
	"j2go/rt/thread"
)

//j2go:empty jdk/internal/misc/VM.initialize()V

//j2go:native jdk/internal/misc/VM.getRuntimeArguments()[Ljava/lang/String;
func runtimeArguments(t *rt.Thread) *rt.Object { return loader.NewStrings(t, settings.Options) }

//j2go:native jdk/internal/misc/VM.getuid()J
func userID(*rt.Thread) int64 { return int64(os.Getuid()) }

//j2go:native jdk/internal/misc/VM.geteuid()J
func effectiveUserID(*rt.Thread) int64 { return int64(os.Geteuid()) }

//j2go:native jdk/internal/misc/VM.getgid()J
func groupID(*rt.Thread) int64 { return int64(os.Getgid()) }

//j2go:native jdk/internal/misc/VM.getegid()J
func effectiveGroupID(*rt.Thread) int64 { return int64(os.Getegid()) }

//j2go:native jdk/internal/misc/PreviewFeatures.isPreviewEnabled()Z
func isPreviewEnabled(*rt.Thread) bool { return settings.Preview }

//j2go:native java/util/concurrent/atomic/AtomicLong.VMSupportsCS8()Z
func hasLongAtomics(*rt.Thread) bool { return true }

// Without continuations, the JDK gives each virtual thread a thread of its own: here, a goroutine.
// There is no foreign linker, because there is no C. Nor is there a class-data archive.
//
//j2go:native jdk/internal/vm/ContinuationSupport.isSupported0()Z
//j2go:native jdk/internal/vm/ForeignLinkerSupport.isSupported0()Z
//j2go:native jdk/internal/misc/CDS.isDumpingArchive0()Z
//j2go:native jdk/internal/misc/CDS.isDumpingClassList0()Z
//j2go:native jdk/internal/misc/CDS.isSharingEnabled0()Z
func featureAbsent(*rt.Thread) bool { return false }

//j2go:unsupported jdk/internal/vm/Continuation.* virtual threads are goroutines, and there are no continuations
//j2go:unreachable java/lang/VirtualThread.* virtual threads are BoundVirtualThread
//j2go:empty java/lang/VirtualThread.registerNatives()V
//j2go:empty jdk/internal/vm/Continuation.registerNatives()V
//j2go:empty jdk/internal/vm/Continuation.pin()V
//j2go:empty jdk/internal/vm/Continuation.unpin()V
//j2go:empty jdk/internal/misc/CDS.initializeFromArchive(Ljava/lang/Class;)V
//j2go:unreachable jdk/internal/misc/CDS.* there is no class-data archive
//j2go:unreachable jdk/internal/vm/VMSupport.* only the attach mechanism calls it

// cdsStatus has none of the bits for dumping or using an archive.
//
//j2go:native jdk/internal/misc/CDS.getCDSConfigStatus()I
func cdsStatus(*rt.Thread) int32 { return 0 }

// cdsSeed is zero when no archive is being dumped.
//
//j2go:native jdk/internal/misc/CDS.getRandomSeedForDumping()J
func cdsSeed(*rt.Thread) int64 { return 0 }

//j2go:native jdk/internal/vm/vector/VectorSupport.registerNatives()I
func registerVectorNatives(*rt.Thread) int32 { return 0 }

// maxVectorLanes says that no shape is compiled to vector instructions, as in HotSpot's interpreter.
//
//j2go:native jdk/internal/vm/vector/VectorSupport.getMaxLaneCount(Ljava/lang/Class;)I
func maxVectorLanes(*rt.Thread, *rt.Object) int32 { return -1 }

//j2go:native jdk/internal/vm/vector/VectorSupport.getCPUFeatures()Ljava/lang/String;
func vectorFeatures(t *rt.Thread) *rt.Object { return loader.NewString(t, "") }

// Performance counters live in ordinary buffers: no tool can attach to read them.

//j2go:empty jdk/internal/perf/Perf.registerNatives()V
//j2go:unsupported jdk/internal/perf/Perf.* there is no shared memory for performance counters

var wrapBytes = loader.MethodRef{Class: "java/nio/ByteBuffer", Name: "wrap", Desc: "([B)Ljava/nio/ByteBuffer;"}

//j2go:native jdk/internal/perf/Perf.createLong(Ljava/lang/String;IIJ)Ljava/nio/ByteBuffer;
func newCounter(t *rt.Thread, _, _ *rt.Object, _, _ int32, value int64) *rt.Object {
	bytes := heap.NewArray(t, abi.Byte, 8)
	atomic.StoreInt64(rt.At[int64](bytes, abi.ArrayBase), value)
	return wrapBytes.Call(t, rt.Ref(bytes)).Ref
}

//j2go:native jdk/internal/perf/Perf.createByteArray(Ljava/lang/String;II[BI)Ljava/nio/ByteBuffer;
func newTextCounter(t *rt.Thread, _, _ *rt.Object, _, _ int32, value *rt.Object, capacity int32) *rt.Object {
	bytes := heap.NewArray(t, abi.Byte, capacity)
	copy(rt.Elements[byte](bytes), rt.Elements[byte](t.NonNull(value)))
	return wrapBytes.Call(t, rt.Ref(bytes)).Ref
}

//j2go:native jdk/internal/perf/Perf.highResCounter()J
func counterTicks(*rt.Thread, *rt.Object) int64 { return thread.Nanotime() }

//j2go:native jdk/internal/perf/Perf.highResFrequency()J
func counterFrequency(*rt.Thread, *rt.Object) int64 { return int64(time.Second) }
