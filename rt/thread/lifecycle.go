package thread

// This file starts and ends threads, and ties each to its java.lang.Thread.

import (
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/loader"
)

var (
	threadClass      = loader.ClassRef{Name: "java/lang/Thread"}
	aliveField       = loader.FieldRef{Class: "java/lang/Thread", Name: "eetop"}
	interruptedField = loader.FieldRef{Class: "java/lang/Thread", Name: "interrupted"}
	nameField        = loader.FieldRef{Class: "java/lang/Thread", Name: "name"}

	newNamedThread   = loader.MethodRef{Class: "java/lang/Thread", Name: "<init>", Desc: "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V"}
	runMethod        = loader.MethodRef{Class: "java/lang/Thread", Name: "run", Desc: "()V"}
	exitMethod       = loader.MethodRef{Class: "java/lang/Thread", Name: "exit", Desc: "()V"}
	dispatchUncaught = loader.MethodRef{Class: "java/lang/Thread", Name: "dispatchUncaughtException", Desc: "(Ljava/lang/Throwable;)V"}

	newSystemGroup = loader.MethodRef{Class: "java/lang/ThreadGroup", Name: "<init>", Desc: "()V"}
)

// systemGroup is the root ThreadGroup, and mainGroup its child that holds the main thread.
var systemGroup, mainGroup *rt.Object

// NewMain makes the calling goroutine the first thread. It can run Java code at once, but has
// no java.lang.Thread until AttachMain. stackSize is the default of -Xss; zero is HotSpot's.
func NewMain(stackSize int64) *rt.Thread {
	if stackSize > 0 {
		defaultStackSize = stackSize
	}
	booting = true
	debug.SetMaxStack(maxGoStack)
	debug.SetMaxThreads(math.MaxInt32) // as on HotSpot, only the system limits the threads that block in it
	rt.Hooks.ReleaseMonitors = ReleaseMonitors
	th := newThread(false, false, 0)
	th.status, th.interrupted = new(int32), new(bool)
	th.adoptGoroutine()
	return &th.Thread
}

// AttachMain creates the first thread groups and the main thread's Java object.
func AttachMain(t *rt.Thread) {
	name := loader.NewString(t, "main")
	systemGroup = newSystemGroup.New(t)
	mainGroup = newChildGroup(t, systemGroup, name)
	Of(t).attach(mainGroup, name)
}

// AttachShutdown makes the calling goroutine, whose thread has ended, the thread that runs shutdown hooks.
func AttachShutdown() *rt.Thread {
	th := newThread(false, false, 0)
	th.adoptGoroutine()
	th.attach(mainGroup, loader.NewString(&th.Thread, "DestroyJavaVM"))
	return &th.Thread
}

// StartDaemon runs body on a new daemon thread of the system group. The caller need not be a Java thread.
func StartDaemon(name string, body func(*rt.Thread)) {
	th := newThread(true, false, 0)
	go func() {
		t := &th.Thread
		th.adoptGoroutine()
		th.attach(systemGroup, loader.NewString(t, name))
		End(t, rt.Try(t, func() { body(t) }))
	}()
}

// attach gives a running thread a new java.lang.Thread, whose constructor sees itself as current.
func (th *Thread) attach(group, name *rt.Object) {
	t := &th.Thread
	class := threadClass.Get(t)
	class.Initialize(t)
	java := class.New(t)
	constructAttached(th, java, group, name)
	th.bind(t, java)
}

// bind marks java as alive and makes it th's object. t is the calling thread.
func (th *Thread) bind(t *rt.Thread, java *rt.Object) {
	th.status = statusAddress(t, java)
	th.interrupted = rt.At[bool](java, interruptedField.Offset(t))
	th.setStatus(Runnable)
	th.Java = java
	th.bound.Store(true)
	atomic.StorePointer(peerSlot(java), unsafe.Pointer(th))
	aliveField.SetLong(t, java, int64(th.LockID))
}

// isAlive is native in early updates of JDK 17.
//
//j2go:native java/lang/Thread.isAlive()Z
func isAlive(_ *rt.Thread, java *rt.Object) bool { return FromJava(java) != nil }

func peerSlot(java *rt.Object) *unsafe.Pointer { return rt.At[unsafe.Pointer](java, abi.PeerOffset) }

func (th *Thread) adoptGoroutine() {
	debug.SetPanicOnFault(true) // a field of null may lie beyond the first page
	th.Tag.Adopt(&th.Thread)
}

// Start runs the run method of a new java.lang.Thread on a goroutine of its own.
func Start(t *rt.Thread, java *rt.Object) {
	attributes := AttributesOf(t, java)
	th := newThread(attributes.Daemon, attributes.Virtual, attributes.StackSize)
	th.bind(t, java)
	if booting && th.daemon {
		helpers = append(helpers, th)
		return
	}
	go th.run()
}

var (
	// booting is true while the main thread, which is then the only one to run, starts the JDK's core.
	booting bool
	// helpers are the daemons started in that time. They serve the collector, and have no work yet.
	helpers []*Thread
)

// IsBooting reports whether EndBooting is yet to be called.
func IsBooting() bool { return booting }

// EndBooting makes threads run as soon as they are started.
func EndBooting() { booting = false }

// RunHelpers lets the daemons that were started before EndBooting run. It must be called once.
func RunHelpers() {
	for _, th := range helpers {
		go th.run()
	}
	helpers = nil
}

func (th *Thread) run() {
	t := &th.Thread
	th.adoptGoroutine()
	End(t, rt.Try(t, func() { runMethod.CallVirtual(t, rt.Ref(t.Java)) }))
}

// End reports the exception that ended a thread, if any, lets the JDK clean up, and wakes those who join it.
func End(t *rt.Thread, uncaught *rt.Object) {
	th, java := Of(t), t.Java
	if uncaught != nil {
		if failure := rt.Try(t, func() { dispatchUncaught.Call(t, rt.Ref(java), rt.Ref(uncaught)) }); failure != nil {
			fmt.Fprintf(os.Stderr, "\nException: %s thrown from the UncaughtExceptionHandler in thread \"%s\"\n",
				loader.ClassOf(failure).JavaName(), Name(t, java))
		}
	}
	_ = rt.Try(t, func() { exitMethod.Call(t, rt.Ref(java)) }) // nobody is left to tell

	Enter(t, java)
	th.setStatus(Terminated)
	atomic.StorePointer(peerSlot(java), nil)
	aliveField.SetLong(t, java, 0)
	NotifyAll(t, java)
	ReleaseMonitors(t, 0)
	th.unregister()
}

// Name returns the name of a java.lang.Thread.
func Name(t *rt.Thread, java *rt.Object) string {
	if name := nameField.Ref(t, java); name != nil {
		return loader.GoString(name)
	}
	return ""
}
