package rt

// A Java exception in flight is a Go panic whose value is the *Object of the throwable.

// Hooks are the services that rt needs from the packages below it. rt/boot sets them.
var Hooks struct {
	// NewError constructs a throwable of a bootstrap class. An empty message is null.
	NewError func(t *Thread, class, message string) *Object
	// Fault turns a Go runtime panic in generated code into its Java exception, and ends
	// the process on any other panic. It runs while the faulting frame is still on the stack.
	Fault func(t *Thread, recovered any) *Object
	// ReleaseMonitors leaves monitors until only depth of them are held.
	ReleaseMonitors func(t *Thread, depth int)
	// Dispatch calls the method that the receiver, args[0], selects for the key of a Slot.
	Dispatch func(t *Thread, key uintptr, args []Value) Value
}

// Error returns a new throwable, for the caller to panic with. An empty message is null.
func (t *Thread) Error(class, message string) *Object { return Hooks.NewError(t, class, message) }

// NonNull returns o, or throws NullPointerException. Only generated code may rely on faults.
func (t *Thread) NonNull(o *Object) *Object {
	if o == nil {
		t.throwNull()
	}
	return o
}

//go:noinline
func (t *Thread) throwNull() { panic(t.Error("java/lang/NullPointerException", "")) }

// Thrown returns the throwable for a value that recover returned.
// It must be called from the deferred function.
func (t *Thread) Thrown(recovered any) *Object {
	if throwable, ok := recovered.(*Object); ok {
		return throwable
	}
	return Hooks.Fault(t, recovered)
}

// Try runs body and returns what it threw, or nil. It leaves the monitors that the
// exception unwound. To throw again, panic after Try has returned: panicking inside
// a deferred function takes time quadratic in the depth of the stack.
func Try(t *Thread, body func()) (thrown *Object) {
	depth, returned := len(t.Held), false
	defer func() {
		if returned { // asking costs as much as the rest of Try
			return
		}
		if recovered := recover(); recovered != nil {
			thrown = t.Thrown(recovered)
			if len(t.Held) > depth {
				Hooks.ReleaseMonitors(t, depth)
			}
		}
	}()
	body()
	returned = true
	return nil
}

// A Catcher is the state of a compiled method that has exception handlers.
// The method's body is entered again, at landing pad Pad, for as long as Thrown is set.
type Catcher struct {
	Thread *Thread
	Thrown *Object
	Pad    int32 // the landing pad that covers the running code, or zero
}

// Recover is deferred by the body of a method that has exception handlers.
func (c *Catcher) Recover() {
	if c.Pad == 0 {
		return
	}
	if recovered := recover(); recovered != nil {
		c.Thrown = c.Thread.Thrown(recovered)
	}
}
