package analyze

// Keeping small programs small. By static analysis the JDK's start-up can reach a third of java.base:
// checking signed jars, logging, formatting dates. So a small program links only the packages
// that start-up runs, and those that the application itself can lead to. The other shards
// are built all the same, so that the next program finds them in the cache.

import (
	"maps"
	"slices"

	"j2go/jvm/link"
)

// hasIncidentalInitializer reports whether what c's initialiser calls says nothing about the program.
// That is so for the classes of start-up, and for the permissions that only a security manager checks.
func hasIncidentalInitializer(c *link.Class) bool {
	return inStartUpPackage(c) || c.Name == "sun/security/util/SecurityConstants"
}

// incidentalClasses serve virtual threads. From JDK 21 every stream calls them, which says nothing about the program either.
var incidentalClasses = []string{"jdk/internal/misc/Blocker", "jdk/internal/misc/CarrierThread", "jdk/internal/misc/InternalLock"}

// maxSmallProgram is the number of shards past which an application is sure to lead to most of what start-up can.
const maxSmallProgram = 8

// prune returns a trace that leaves out what a small program has no use for, or else the full one.
func (s *search) prune(full *tracer) (*tracer, error) {
	if len(s.world.Shards("")) > maxSmallProgram {
		return full, nil
	}
	own := s.newTracer(full.isBuilt)
	own.hopeful = true
	// The application meets objects that start-up made, such as System.out and its class loader. Calls
	// through Object or a public interface are passed over, since nearly every class has some.
	own.assumed = func(m *link.Method) []*link.Class {
		if m.Class.Super == nil || m.Class.Loader != nil || m.Class.IsInterface() && s.world.exported(Module(m.Class))[m.Class.Package()] {
			return nil
		}
		return slices.DeleteFunc(slices.Clone(full.instances[m.Class]), func(c *link.Class) bool { return !inStartUpPackage(c) })
	}
	if err := own.traceApplication(); err != nil {
		return nil, err
	}
	if len(own.Funcs) > len(full.Funcs)/2 {
		return full, nil // there is little to gain, and the full trace's core is in the cache
	}
	used, essential := maps.Clone(startUpPackages()), maps.Clone(startUpClasses())
	for m := range own.Funcs {
		used[m.Class.Package()], essential[originOf(m.Class).Name] = true, true
	}
	lean := s.newTracer(func(c *link.Class) bool { return used[c.Package()] && full.isBuilt(c) })
	lean.Essential, lean.plain = essential, own.isPlain()
	return lean, lean.traceProgram()
}

// A ClassSet holds the names of class files.
type ClassSet map[string]bool

// Has reports whether c is in the set. A desugared class goes with its host.
func (s ClassSet) Has(c *link.Class) bool { return s[originOf(c).Name] }

// TraceWithin is Trace for a program in which only some classes are compiled.
func (w *World) TraceWithin(classes ClassSet, modules []string, summaries Summaries) (*Reach, error) {
	s := w.newSearch(modules, summaries)
	t := s.newTracer(func(c *link.Class) bool { return classes.Has(c) && !s.inRarePackage(c) })
	if err := t.traceProgram(); err != nil {
		return nil, err
	}
	t.CoreSignatures = nil // no other program shares its adapters
	return t.finish(), nil
}
