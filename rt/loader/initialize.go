package loader

// This file initialises classes, by the numbered steps of JVMS 5.5.

import (
	"sync"
	"sync/atomic"

	"j2go/jvm/classfile"
	"j2go/rt"
)

var (
	errorClass        = ClassRef{Name: "java/lang/Error"}
	newInitializerErr = MethodRef{Class: "java/lang/ExceptionInInitializerError", Name: "<init>", Desc: "(Ljava/lang/Throwable;)V"}
	getStackTrace     = MethodRef{Class: "java/lang/Throwable", Name: "getStackTrace", Desc: "()[Ljava/lang/StackTraceElement;"}
	stackTraceField   = FieldRef{Class: "java/lang/Throwable", Name: "stackTrace"}
	backtraceField    = FieldRef{Class: "java/lang/Throwable", Name: "backtrace"}
	threadName        = FieldRef{Class: "java/lang/Thread", Name: "name"}
)

// initialization is a class's progress, guarded by initializationLock.
type initialization struct {
	by     *rt.Thread // the thread that is initialising the class
	failed bool
	cause  *rt.Object // of the NoClassDefFoundError that each later use throws
}

// One lock serves as every class's initialisation lock: no Java code runs while it is held.
var (
	initializationLock sync.Mutex
	initializationEnds = sync.Cond{L: &initializationLock}
)

// IsInitialized reports whether c's initialisation has completed.
func (c *Class) IsInitialized() bool { return c.statics.Initialized() }

// Initialize returns once c is initialised, or is being initialised by this thread.
func (c *Class) Initialize(t *rt.Thread) {
	if !c.IsInitialized() {
		c.initialize(t)
	}
}

func (c *Class) initialize(t *rt.Thread) {
	c.Verify(t)
	if !c.claimInitialization(t) {
		return
	}
	inInitializer := false
	thrown := rt.Try(t, func() {
		c.storeRemainingConstants(t) // step 6
		if !c.IsInterface() && c.Super != nil {
			c.Super.Initialize(t) // step 7
			c.initializeInterfaces(t)
		}
		inInitializer = true
		c.runInitializer(t) // step 9
	})
	if thrown == nil {
		c.finishInitialization(initialization{}) // step 10
		return
	}

	// Steps 11 and 12. Describing the failure may itself fail, for want of stack or memory,
	// and waiting threads must be woken even so.
	failure := initialization{failed: true}
	rt.Try(t, func() { failure.cause = describeFailure(t, thrown) })
	c.finishInitialization(failure)
	if inInitializer && !errorClass.Get(t).IsInstance(thrown) {
		thrown = newInitializerErr.New(t, rt.Ref(thrown))
	}
	panic(thrown)
}

// claimInitialization is steps 1 to 6. It reports whether t is now the thread to initialise c.
func (c *Class) claimInitialization(t *rt.Thread) bool {
	initializationLock.Lock()
	for c.initialization.by != nil && c.initialization.by != t {
		initializationEnds.Wait()
	}
	state := c.initialization
	claimed := state.by == nil && !state.failed && !c.IsInitialized()
	if claimed {
		c.initialization.by = t
	}
	initializationLock.Unlock()

	if state.failed {
		panic(withCause(t, NewError(t, classfile.NoClassDefFoundError, "Could not initialize class "+c.JavaName()), state.cause))
	}
	return claimed
}

func (c *Class) finishInitialization(outcome initialization) {
	initializationLock.Lock()
	c.initialization = outcome
	if !outcome.failed {
		atomic.StoreUint32(&c.statics.Ready, 1)
	}
	initializationLock.Unlock()
	initializationEnds.Broadcast()
}

// initializeInterfaces initialises the superinterfaces that declare an instance method
// with a body, each after its own superinterfaces.
func (c *Class) initializeInterfaces(t *rt.Thread) {
	for _, direct := range c.Interfaces {
		if direct.reachesDefaults {
			direct.initializeInterfaces(t)
			if direct.declaresDefaults {
				direct.Initialize(t)
			}
		}
	}
}

// describeFailure makes the cause that HotSpot gives to later uses of a class whose initialiser threw.
// It has the text and the trace of what was thrown, and keeps none of its classes alive.
func describeFailure(t *rt.Thread, thrown *rt.Object) *rt.Object {
	text := "Exception " + ClassOf(thrown).JavaName()
	if message := detailMessage.Ref(t, thrown); message != nil {
		text += ": " + ModifiedUTF8(message)
	}
	if t.Java != nil {
		text += ` [in thread "` + ModifiedUTF8(threadName.Ref(t, t.Java)) + `"]`
	}
	cause := NewError(t, "java/lang/ExceptionInInitializerError", text)
	stackTraceField.SetRef(t, cause, getStackTrace.Call(t, rt.Ref(thrown)).Ref)
	backtraceField.SetRef(t, cause, nil)
	return cause
}
