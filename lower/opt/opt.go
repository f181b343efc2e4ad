// Package opt improves functions in SSA form. Go's compiler does not inline across shards,
// hoist from loops or know what Java guarantees, so all of that happens here.
package opt

import (
	"j2go/jvm/link"
	"j2go/lower/ir"
)

// A Program tells the passes about the code around a function.
type Program interface {
	// Template returns the prepared body of m, or nil if m cannot be inlined.
	Template(m *link.Method) *Template
	// IsLeaf reports whether m is known to call no Java method.
	IsLeaf(m *link.Method) bool
	// IsCallerSensitive reports whether m is a method of the JDK that asks which class called it.
	IsCallerSensitive(m *link.Method) bool
	// FindClass returns the class that from's loader knows by a name, or nil.
	FindClass(from *link.Class, name string) *link.Class
	// Targets returns the methods that a call of m can select within its own jar or module, or nil if they are many.
	Targets(m *link.Method) []*link.Method
	// InitialValue returns the instruction, of another function, that makes the only object
	// that a static field ever holds, or nil.
	InitialValue(field *link.Field) *ir.Value
	// InJDK reports whether c is part of the class library.
	InJDK(c *link.Class) bool
	// PointerSize returns the size of a reference on the target.
	PointerSize() int
	// NeedsInit reports whether each New of c in a built function follows its initialisation.
	NeedsInit(c *link.Class) bool
	// RunsInitialized reports whether m runs only once c needs no more initialising.
	RunsInitialized(m *link.Method, c *link.Class) bool
}

// An optimizer holds the state of the passes over one function.
type optimizer struct {
	f        *ir.Func
	program  Program
	runsOnce bool
	// fallbacks holds the calls behind a failed guard, which are not worth guarding again.
	fallbacks map[*ir.Value]bool
}

// A pass changes a tidy function and reports whether it did. The function need not be left tidy.
type pass struct {
	name string
	run  func(*optimizer) bool
}

// rounds feed each other: inlining brings types and constants together, which name the
// targets of more calls, and an object can dissolve once every call on it is inlined.
// They repeat, in this order, until nothing changes. Each change is followed by simplify.
var rounds = []pass{
	{"guard calls", (*optimizer).guardCalls},
	{"shorten reflection", (*optimizer).shortenReflection},
	{"inline", (*optimizer).inline},
	{"thread jumps", (*optimizer).threadJumps},
	{"replace scalars", (*optimizer).replaceScalars},
}

const maxRounds = 10

// finishing passes run once. Boxing stays a call until now so that it can cancel with unboxing.
// Invariants leave loops when their final bodies are known, and loads of classes are added
// only for the allocations that survived.
var finishing = []pass{
	{"inline boxing", (*optimizer).inlineBoxing},
	{"hoist invariants", (*optimizer).hoistInvariants},
	{"prune cells", (*optimizer).pruneCells},
	{"fill arrays", (*optimizer).fillArrays},
	{"load classes", (*optimizer).loadClasses},
}

// Optimize runs every pass over a function that lower has built.
func Optimize(f *ir.Func, program Program) {
	o := &optimizer{f: f, program: program}
	o.settle()
	o.runsOnce = runsOnce(f)
	for range maxRounds {
		if !o.runAll(rounds) {
			break
		}
	}
	o.runAll(finishing)
	o.finish()
}

func (o *optimizer) runAll(passes []pass) (changed bool) {
	for _, p := range passes {
		if p.run(o) {
			o.settle()
			changed = true
		}
	}
	return changed
}

// maxSimplifications bounds how often simplify runs in a row, each time on fewer branches.
const maxSimplifications = 3

// settle tidies and simplifies the function after a change.
func (o *optimizer) settle() {
	Tidy(o.f)
	for range maxSimplifications {
		cutEdges := o.simplify()
		if Tidy(o.f); !cutEdges {
			return
		}
	}
}

func (o *optimizer) finish() {
	o.pruneAllCells()
	o.f.NeedsStackCheck = o.mayRecurse()
	o.markCold()
	o.f.Renumber()
}
