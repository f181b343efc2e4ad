package lang

// This file implements the clocks, standard streams and exit of System, Runtime and Shutdown.

import (
	"os"
	"runtime"
	"time"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
)

// Settings is what the launcher tells the class library about this run.
type Settings struct {
	Properties []string // names and values, in turn; a later one wins
	Options    []string // the run-time options, as RuntimeMXBean lists them
	Preview    bool
	Processors int32            // zero for as many as the process may use
	BeforeHalt func(*rt.Thread) // writes profiles and statistics
}

var settings Settings

// Configure must be called before any Java code runs.
func Configure(s Settings) { settings = s }

//j2go:empty java/lang/System.registerNatives()V
//j2go:empty java/lang/Shutdown.beforeHalt()V

var (
	systemIn  = loader.FieldRef{Class: "java/lang/System", Name: "in"}
	systemOut = loader.FieldRef{Class: "java/lang/System", Name: "out"}
	systemErr = loader.FieldRef{Class: "java/lang/System", Name: "err"}
)

//j2go:native java/lang/System.setIn0(Ljava/io/InputStream;)V
func setIn(t *rt.Thread, stream *rt.Object) { systemIn.SetRef(t, nil, stream) }

//j2go:native java/lang/System.setOut0(Ljava/io/PrintStream;)V
func setOut(t *rt.Thread, stream *rt.Object) { systemOut.SetRef(t, nil, stream) }

//j2go:native java/lang/System.setErr0(Ljava/io/PrintStream;)V
func setErr(t *rt.Thread, stream *rt.Object) { systemErr.SetRef(t, nil, stream) }

//j2go:native java/lang/System.currentTimeMillis()J
func currentTimeMillis(*rt.Thread) int64 { return time.Now().UnixMilli() }

//j2go:native java/lang/System.nanoTime()J
func nanoTime(*rt.Thread) int64 { return thread.Nanotime() }

// nanoTimeAdjustment returns the nanoseconds from an epoch second to now, or -1 if they are far apart.
//
//j2go:native jdk/internal/misc/VM.getNanoTimeAdjustment(J)J
func nanoTimeAdjustment(_ *rt.Thread, epochSecond int64) int64 {
	now := time.Now()
	seconds := now.Unix() - epochSecond
	if seconds >= 1<<32 || seconds <= -1<<32 {
		return -1
	}
	return seconds*int64(time.Second) + int64(now.Nanosecond())
}

//j2go:native java/lang/System.mapLibraryName(Ljava/lang/String;)Ljava/lang/String;
func mapLibraryName(t *rt.Thread, name *rt.Object) *rt.Object {
	return loader.NewStringMUTF8(t, "lib"+loader.ModifiedUTF8(t.NonNull(name))+".so")
}

// availableProcessors honours affinity and container quotas.
//
//j2go:native java/lang/Runtime.availableProcessors()I
func availableProcessors(*rt.Thread) int32 {
	if settings.Processors > 0 {
		return settings.Processors
	}
	return int32(runtime.GOMAXPROCS(0))
}

// Halt ends the process.
//
//j2go:native java/lang/Shutdown.halt0(I)V
func Halt(t *rt.Thread, status int32) {
	settings.BeforeHalt(t)
	os.Exit(int(status))
}
