package analyze_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"j2go/analyze"
	"j2go/internal/jartest"
	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
	"j2go/jvm/classpath"
	"j2go/jvm/link"
)

const object = "java/lang/Object"

// classes maps each class's name to its superclass and the names of its fields.
type classes map[string][]string

func newWorld(t *testing.T, app classes) *analyze.World {
	t.Helper()
	dir := t.TempDir()
	for name, declaration := range app {
		c := asm.NewClass(52, classfile.Public, name, declaration[0])
		for _, field := range declaration[1:] {
			c.Field(classfile.Public, field, "I")
		}
		c.Method(classfile.Public, "run", "()V").Return()
		data, err := c.Bytes()
		if err != nil {
			t.Fatal(err)
		}
		jartest.WriteFolder(t, dir, name+".class", data)
	}
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	set, err := classpath.Open(jdk, classpath.Spec{ClassPath: []string{dir}})
	if err != nil {
		t.Fatal(err)
	}
	return analyze.NewWorld(analyze.Config{Set: set, PointerSize: 8})
}

func mustLoad(t *testing.T, w *analyze.World, name string) *link.Class {
	t.Helper()
	c, err := w.Class(name)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestDependenciesFollowWhatWasConsulted(t *testing.T) {
	before := classes{
		"app/Main": {object}, "app/Other": {object},
		"lib/Base": {object}, "lib/Sub": {"lib/Base", "f"}, "lib/Orphan": {"gone/Parent"},
	}
	w := newWorld(t, before)
	env, main := w.NewEnv(), mustLoad(t, w, "app/Main")
	sub := env.FindClass(main, "lib/Sub")
	if env.FindClass(main, "optional/Dependency") != nil || env.FindClass(main, "lib/Orphan") != nil {
		t.Fatal("loaded a class that is absent, or whose superclass is")
	}
	if found := env.Implementations(sub.Methods[0], 2); len(found) != 1 {
		t.Fatalf("Sub.run has the implementations %v", found)
	}
	for name, test := range map[string]struct {
		change classes
		valid  bool
	}{
		"nothing":                         {nil, true},
		"a class that was not consulted":  {classes{"app/Other": {object, "g"}}, true},
		"a class that was":                {classes{"lib/Sub": {"lib/Base", "e", "f"}}, false},
		"its superclass":                  {classes{"lib/Base": {object, "g"}}, false},
		"a new subclass":                  {classes{"lib/Third": {"lib/Sub"}}, false},
		"a class that was absent":         {classes{"optional/Dependency": {object}}, false},
		"the absent superclass of one":    {classes{"gone/Parent": {object}}, false},
		"the package of one that is gone": {classes{"optional/Sibling": {object}}, false},
	} {
		after := maps.Clone(before)
		maps.Copy(after, test.change)
		if got := newWorld(t, after).Satisfies(env.Dependencies()); got != test.valid {
			t.Errorf("after changing %s, the shard's validity is %v", name, got)
		}
	}
}

func TestFailuresToLoad(t *testing.T) {
	w := newWorld(t, classes{"app/Main": {object}, "app/A": {"app/B"}, "app/B": {"app/A"}, "app/Text": {"java/lang/String"}})
	main := mustLoad(t, w, "app/Main")
	for name, want := range map[string]string{
		"app/A":                    "java/lang/ClassCircularityError",
		"app/Text":                 "java/lang/IncompatibleClassChangeError",
		"[[Lgone/Class;":           "java/lang/NoClassDefFoundError",
		"app/DefinedLater":         analyze.ErrRunTimeAccess.Class,
		"jdk/internal/misc/Unsafe": analyze.ErrRunTimeAccess.Class,
	} {
		var failure *classfile.Error
		if _, err := w.NewEnv().ResolveClass(main, name); !errors.As(err, &failure) || failure.Class != want {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestShardsPartitionAModule(t *testing.T) {
	w := newWorld(t, nil)
	var names []string
	for _, shard := range w.Shards("java.logging") {
		for _, name := range w.Members(shard) {
			names = append(names, name)
			if got := w.ShardOf(mustLoad(t, w, name)); got != shard {
				t.Errorf("%s is listed in %v, but belongs to %v", name, shard, got)
			}
		}
	}
	slices.Sort(names)
	if want := w.Set.JDK.Classes("java.logging"); !slices.Equal(names, want) {
		t.Errorf("the shards hold %d classes, and the module %d", len(names), len(want))
	}
}
