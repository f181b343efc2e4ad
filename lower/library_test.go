package lower_test

import (
	"slices"
	"testing"

	"j2go/analyze"
	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/jvm/desugar"
	"j2go/jvm/link"
	"j2go/lower"
	"j2go/rt/natives/catalog"
)

// openWorld returns the default JDK with some folders of classes.
func openWorld(t testing.TB, classPath ...string) *analyze.World {
	t.Helper()
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	set, err := classpath.Open(jdk, classpath.Spec{ClassPath: classPath})
	if err != nil {
		t.Fatal(err)
	}
	return analyze.NewWorld(analyze.Config{Set: set, PointerSize: 8, Natives: catalog.Entries})
}

// methodsOf returns the methods that have a body, in some classes and in those desugared from them.
func methodsOf(t testing.TB, world *analyze.World, classes ...string) []*link.Method {
	t.Helper()
	var methods []*link.Method
	for _, name := range classes {
		class, err := world.Class(name)
		if err != nil {
			t.Fatal(err)
		}
		methods = append(methods, class.Methods...)
		if class.Host == nil {
			methods = append(methods, methodsOf(t, world, desugar.Classes(class.File)...)...)
		}
	}
	return slices.DeleteFunc(methods, (*link.Method).IsAbstract)
}

func TestAllOfJavaBaseLowersToWellFormedIR(t *testing.T) {
	world := openWorld(t)
	unit := lower.NewUnit(world.NewEnv())
	methods := methodsOf(t, world, world.Set.JDK.Classes("java.base")...)
	if len(methods) < 40_000 {
		t.Fatalf("java.base has only %d methods", len(methods))
	}
	for _, m := range methods {
		f, err := unit.Lower(m)
		if err == nil {
			err = f.Check()
		}
		if err != nil {
			t.Fatalf("%v\n%v", err, f)
		}
	}
}

func TestResultDoesNotDependOnWhatWasLoweredBefore(t *testing.T) {
	world := openWorld(t)
	classes := slices.DeleteFunc(slices.Clone(world.Set.JDK.Classes("java.base")), func(name string) bool {
		return classfile.PackageOf(name) != "java/util/concurrent"
	})
	methods := methodsOf(t, world, classes...)
	first := map[*link.Method]string{}
	for range 2 {
		unit := lower.NewUnit(world.NewEnv())
		for _, m := range methods {
			f, err := unit.Lower(m)
			if err != nil {
				t.Fatal(err)
			}
			if earlier, ok := first[m]; ok && earlier != f.String() {
				t.Fatalf("first:\n%s\nthen:\n%v", earlier, f)
			}
			first[m] = f.String()
		}
		slices.Reverse(methods)
	}
}

func BenchmarkLowerJavaBase(b *testing.B) {
	world := openWorld(b)
	methods := methodsOf(b, world, world.Set.JDK.Classes("java.base")...)
	for b.Loop() {
		unit, instructions := lower.NewUnit(world.NewEnv()), 0
		for _, m := range methods {
			f, err := unit.Lower(m)
			if err != nil {
				b.Fatal(err)
			}
			for _, block := range f.Blocks {
				instructions += len(block.Values) + 1
			}
		}
		b.ReportMetric(float64(instructions), "instructions")
	}
}
