package analyze

// Keeping small programs small. By static analysis the JDK's start-up can reach a third of java.base:
// checking signed jars, logging, formatting dates. So a small program links only the packages
// that start-up runs, and those that the application itself can lead to. The other shards
// are built all the same, so that the next program finds them in the cache.

import (
	"slices"

	"j2go/jvm/link"
)

// startUpPackages are those whose methods run before main, in any supported release.
var startUpPackages = []string{
	"java/io", "java/lang", "java/lang/invoke", "java/lang/module", "java/lang/ref", "java/lang/reflect", "java/net",
	"java/nio", "java/nio/charset", "java/nio/charset/spi", "java/security", "java/util", "java/util/concurrent",
	"java/util/concurrent/atomic", "java/util/concurrent/locks", "java/util/function", "jdk/internal/access", "jdk/internal/loader",
	"jdk/internal/misc", "jdk/internal/module", "jdk/internal/ref", "jdk/internal/reflect", "jdk/internal/util", "jdk/internal/vm",
	"sun/invoke/util", "sun/net/util", "sun/net/www", "sun/net/www/protocol/file", "sun/net/www/protocol/jar", "sun/nio/cs",
	"sun/security/action",
}

func isStartUp(c *link.Class) bool { return slices.Contains(startUpPackages, c.Package()) }

// hasIncidentalInitializer reports whether what c's initialiser calls says nothing about the program.
// That is so for the classes of start-up, and for the permissions that only a security manager checks.
func hasIncidentalInitializer(c *link.Class) bool {
	return isStartUp(c) || c.Name == "sun/security/util/SecurityConstants"
}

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
		return slices.DeleteFunc(slices.Clone(full.instances[m.Class]), func(c *link.Class) bool { return !isStartUp(c) })
	}
	if err := own.traceApplication(); err != nil {
		return nil, err
	}
	if len(own.Funcs) > len(full.Funcs)/2 {
		return full, nil // there is little to gain, and the full trace's core is in the cache
	}
	used := map[string]bool{}
	for _, pkg := range startUpPackages {
		used[pkg] = true
	}
	for m := range own.Funcs {
		used[m.Class.Package()] = true
	}
	lean := s.newTracer(func(c *link.Class) bool { return used[c.Package()] && full.isBuilt(c) })
	return lean, lean.traceProgram()
}
