package random_test

import (
	"testing"

	"j2go/analyze"
	"j2go/jvm/classpath"
	"j2go/lower"
	"j2go/rt/natives/catalog"
)

// TestWellFormedIR runs the IR checker, which finds some faults sooner and more exactly than running the code does.
func TestWellFormedIR(t *testing.T) {
	jdk := settings.JDK(t)
	program, args := generate(t, jdk)
	set, err := classpath.Open(jdk, classpath.Spec{ClassPath: program.ClassPath})
	if err != nil {
		t.Fatal(err)
	}
	world := analyze.NewWorld(analyze.Config{Set: set, PointerSize: 8, Natives: catalog.Entries})
	for _, name := range args[1:] {
		class, err := world.Class(name)
		if err != nil {
			t.Fatal(err)
		}
		unit := lower.NewUnit(world.NewEnv())
		for _, m := range class.Methods {
			f, err := unit.Lower(m)
			if err == nil {
				err = f.Check()
			}
			if err != nil {
				t.Errorf("%v: %v", m, err)
			}
		}
	}
}
