// Package check runs the four checks of linking over every class of a jar set: format (JVMS 4.8), metadata
// (JVMS 5.3.5), bytecode (JVMS 4.10) and symbolic references (JVMS 5.4.3).
//
// It only reports. At run time a faulty class fails where and when it would on HotSpot.
package check

import (
	"errors"
	"runtime"

	"golang.org/x/sync/errgroup"

	"j2go/analyze"
	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/jvm/link"
	"j2go/jvm/verify"
)

// anyPointerSize is for layouts, which no check looks at.
const anyPointerSize = 8

// Set checks all the application classes of a set. preview says whether preview features are enabled.
func Set(set *classpath.Set, preview bool) *Report { return Entries(set, set.Entries, preview) }

// Entries checks the classes of some entries of a set.
func Entries(set *classpath.Set, entries []*classpath.Entry, preview bool) *Report {
	w := analyze.NewWorld(analyze.Config{Set: set, PointerSize: anyPointerSize, Preview: preview})
	var checkers []*checker
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, entry := range entries {
		for _, name := range entry.Classes() {
			k := &checker{World: w, source: entry.Class(name)}
			checkers = append(checkers, k)
			group.Go(func() error {
				k.check()
				return nil
			})
		}
	}
	_ = group.Wait() // faults are results, not errors
	report := &Report{Classes: len(checkers)}
	for _, k := range checkers {
		report.add(&k.found)
	}
	return report
}

// checker checks one class file.
type checker struct {
	*analyze.World
	source classpath.Class
	found  Report
}

func (k *checker) check() {
	if visible, _ := k.Set.Find(k.source.Name); visible.Entry != k.source.Entry {
		k.parse() // another class of the name hides it, so it has no place in the hierarchy
		return
	}
	class, err := k.Class(k.source.Name)
	if err != nil {
		k.explainLoadFailure(err)
		return
	}
	linker := linker{k.NewEnv(), k.World}
	var fault *verify.Error
	switch err := verify.Class(class, linker); {
	case errors.As(err, &fault):
		p := k.problem(err)
		p.Method, p.PC, p.Cause = fault.Method, fault.PC, fault.Cause
		k.found.Broken = append(k.found.Broken, p)
	case err != nil:
		k.unresolved(k.problem(err))
	default:
		k.resolveReferences(class, link.Resolver{World: linker, Release: k.Set.JDK.Release})
	}
}

// linker is a [link.World] in which an absent class is absent for good.
type linker struct {
	*analyze.Env
	world *analyze.World
}

func (l linker) Load(_ *link.Class, name string) (*link.Class, error) { return l.world.Class(name) }

// parse returns the class file if it is well formed and in its proper place. Otherwise it reports why not.
func (k *checker) parse() *classfile.Class {
	var file *classfile.Class
	data, err := k.source.Read()
	if err == nil {
		err = classfile.CheckVersion(data, k.source.Name, k.Set.JDK.Release, k.Preview)
	}
	if err == nil {
		file, err = classfile.Parse(data)
	}
	if err == nil && file.Name == k.source.Name {
		err = file.Check()
	}
	switch {
	case err != nil:
		k.found.Broken = append(k.found.Broken, k.problem(err))
	case file.Name != k.source.Name:
		err = classfile.Errorf(classfile.NoClassDefFoundError, "it holds class %s", classfile.BinaryName(file.Name))
		k.found.Misplaced = append(k.found.Misplaced, k.problem(err))
	default:
		return file
	}
	return nil
}

// explainLoadFailure tells a fault of the class itself from one of a supertype.
func (k *checker) explainLoadFailure(err error) {
	file := k.parse()
	if file == nil {
		return
	}
	p := k.problem(err)
	for _, super := range append([]string{file.Super}, file.Interfaces...) {
		if _, superErr := k.Class(super); superErr != nil && p.Throwable != classfile.ClassCircularityError {
			k.unresolved(k.problem(superErr))
			return
		}
	}
	k.found.Broken = append(k.found.Broken, p)
}

// problem describes an error of the class as a whole.
func (k *checker) problem(err error) Problem {
	p := Problem{Entry: k.source.Entry.Name, Class: k.source.Name, Throwable: classfile.NoClassDefFoundError, Cause: err.Error()}
	var thrown *classfile.Error
	if errors.As(err, &thrown) {
		p.Throwable, p.Cause = thrown.Class, thrown.Message
	}
	return p
}

// unresolved records the failure of a reference to another class.
func (k *checker) unresolved(p Problem) {
	if p.Throwable == classfile.NoClassDefFoundError {
		k.found.Missing = append(k.found.Missing, p)
	} else {
		k.found.Unresolved = append(k.found.Unresolved, p)
	}
}
