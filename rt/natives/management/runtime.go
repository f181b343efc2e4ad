// Package management implements the platform's management beans.
//
// What Go's runtime cannot measure is declared unsupported, in the way that the beans'
// specification allows, so programs get its exception or its -1 and never an invented figure.
package management

import (
	"os"
	"sync/atomic"
	"time"

	"j2go/rt"
	"j2go/rt/gc"
	"j2go/rt/loader"
)

//j2go:unsupported sun/management/VMManagementImpl.* it reads a counter that only HotSpot keeps
//j2go:unsupported sun/management/HotspotThread.* it describes HotSpot's internal threads
//j2go:unsupported com/sun/management/internal/HotSpotDiagnostic.* set J2GO_OPTS=-Xheapprofile=FILE to profile the heap
//j2go:unreachable com/sun/management/internal/DiagnosticCommandImpl.* the runtime declares no support for diagnostic commands

var (
	supportedFeatures = [...]loader.FieldRef{
		{Class: "sun/management/VMManagementImpl", Name: "currentThreadCpuTimeSupport"},
		{Class: "sun/management/VMManagementImpl", Name: "objectMonitorUsageSupport"},
		{Class: "sun/management/VMManagementImpl", Name: "synchronizerUsageSupport"},
	}
	getRuntime          = loader.MethodRef{Class: "java/lang/Runtime", Name: "getRuntime", Desc: "()Ljava/lang/Runtime;"}
	runtimeProcessors   = loader.MethodRef{Class: "java/lang/Runtime", Name: "availableProcessors", Desc: "()I"}
	getRuntimeArguments = loader.MethodRef{Class: "jdk/internal/misc/VM", Name: "getRuntimeArguments", Desc: "()[Ljava/lang/String;"}
)

// arrayOf returns an array of the element class that holds the objects.
func arrayOf(t *rt.Thread, element *loader.ClassRef, objects ...*rt.Object) *rt.Object {
	array := element.Get(t).NewArray(t, int32(len(objects)))
	copy(rt.Elements[*rt.Object](array), objects)
	return array
}

//j2go:native sun/management/VMManagementImpl.getVersion0()Ljava/lang/String;
func interfaceVersion(t *rt.Thread) *rt.Object {
	if loader.Release() < 21 {
		return loader.NewString(t, "3.0")
	}
	return loader.NewString(t, "4.0")
}

//j2go:native sun/management/VMManagementImpl.initOptionalSupportFields()V
func declareFeatures(t *rt.Thread) {
	for i := range supportedFeatures {
		supportedFeatures[i].SetBool(t, nil, true)
	}
}

//j2go:native sun/management/VMManagementImpl.isThreadAllocatedMemoryEnabled()Z
//j2go:native sun/management/VMManagementImpl.isThreadContentionMonitoringEnabled()Z
func unsupportedFeatureEnabled(*rt.Thread, *rt.Object) bool { return false }

//j2go:native sun/management/VMManagementImpl.getAvailableProcessors()I
func availableProcessors(t *rt.Thread, _ *rt.Object) int32 {
	return runtimeProcessors.Call(t, getRuntime.Call(t)).Int()
}

//j2go:native sun/management/VMManagementImpl.getVmArguments0()[Ljava/lang/String;
func options(t *rt.Thread, _ *rt.Object) *rt.Object { return getRuntimeArguments.Call(t).Ref }

//j2go:native sun/management/VMManagementImpl.getProcessId()I
func processID(*rt.Thread, *rt.Object) int32 { return int32(os.Getpid()) }

//j2go:native sun/management/VMManagementImpl.getStartupTime()J
func startTime(*rt.Thread, *rt.Object) int64 { return gc.Started().UnixMilli() }

//j2go:native sun/management/VMManagementImpl.getUptime0()J
func uptime(*rt.Thread, *rt.Object) int64 { return time.Since(gc.Started()).Milliseconds() }

//j2go:native sun/management/VMManagementImpl.getTotalClassCount()J
func loadedClasses(*rt.Thread, *rt.Object) int64 {
	loaded, _ := loader.Stats()
	return loaded
}

//j2go:native sun/management/VMManagementImpl.getUnloadedClassCount()J
func unloadedClasses(*rt.Thread, *rt.Object) int64 {
	_, unloaded := loader.Stats()
	return unloaded
}

// The specification leaves it to each JVM what these switches print. Here they print nothing.
var verboseClass, verboseGC atomic.Bool

//j2go:native sun/management/VMManagementImpl.getVerboseClass()Z
func isVerboseClass(*rt.Thread, *rt.Object) bool { return verboseClass.Load() }

//j2go:native sun/management/ClassLoadingImpl.setVerboseClass(Z)V
func setVerboseClass(_ *rt.Thread, on bool) { verboseClass.Store(on) }

//j2go:native sun/management/VMManagementImpl.getVerboseGC()Z
func isVerboseGC(*rt.Thread, *rt.Object) bool { return verboseGC.Load() }

//j2go:native sun/management/MemoryImpl.setVerboseGC(Z)V
func setVerboseGC(_ *rt.Thread, _ *rt.Object, on bool) { verboseGC.Store(on) }
