// Package loader loads, links and initialises classes (JVMS chapter 5), and unloads them.
//
// A class comes from the program's tables, if it was precompiled, or else from its class file.
// A precompiled class reads its class file only when reflection or the interpreter asks for
// its members. Failures are Java throwables, thrown by panic.
package loader

import (
	"io"
	"sync/atomic"
	"time"

	"j2go/jvm/bundle"
	"j2go/rt"
	"j2go/rt/program"
)

// Config is what the loader needs from the rest of the runtime.
type Config struct {
	Source   bundle.Source
	Program  *program.Program // nil if nothing is compiled
	Bindings [][]rt.Binding   // each sorted by name

	// Interpret runs the bytecode of a method.
	Interpret func(t *rt.Thread, m *Method, args []rt.Value) rt.Value
	// Enter and Exit are monitorenter and monitorexit.
	Enter, Exit func(t *rt.Thread, o *rt.Object)
	// Unbound, if set, says why a native method has no binding, or returns "".
	Unbound func(class, name, desc string) string
	// Interpreted, if set, chooses methods whose compiled code the runtime must not enter.
	// Direct calls from other compiled code still reach them.
	Interpreted func(class, name, desc string) bool
	// Initializing, if set, is called before the static initialiser of a class runs.
	Initializing func(*Class)

	Verbose io.Writer // where -verbose:class goes, or nil
	Preview bool      // --enable-preview

	Assertions   []Assertion // the -ea and -da options that have an argument, in order
	AssertAll    bool        // -ea
	AssertSystem bool        // -esa
}

var (
	config  Config
	release int
	started time.Time

	classesLoaded, classesUnloaded atomic.Int64
)

// Start loads the classes that the runtime cannot do without. It runs no Java code.
func Start(t *rt.Thread, c Config) {
	config, release = c, c.Source.Release()
	if c.Verbose != nil {
		started = time.Now()
	}
	rt.Hooks.Dispatch = dispatch
	startLoaders()
	startPrimitives(t)
	findStringLayout(t)
}

// Release returns the feature release of the JDK, such as 17.
func Release() int { return release }

// Source returns the origin of the JDK's and the application's classes.
func Source() bundle.Source { return config.Source }

// Stats returns how many classes have been loaded, and how many of those unloaded.
func Stats() (loaded, unloaded int64) { return classesLoaded.Load(), classesUnloaded.Load() }
