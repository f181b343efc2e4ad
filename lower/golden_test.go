package lower_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/lower"
	"j2go/tests/rig"
)

// TestGolden compares the optimised IR of each class in testdata with the .ir file beside it.
// Private methods and initialisers are left out. UPDATE_GOLDEN=1 rewrites the files.
func TestGolden(t *testing.T) {
	sources, err := filepath.Glob("testdata/*.java")
	if err != nil {
		t.Fatal(err)
	}
	world := openWorld(t, compile(t, sources))
	for _, source := range sources {
		name := strings.TrimSuffix(filepath.Base(source), ".java")
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			unit := lower.NewUnit(world.NewEnv())
			for _, m := range methodsOf(t, world, name) {
				if m.Class.Name != name || m.Name[0] == '<' || m.Flags.Has(classfile.Private) {
					continue
				}
				f, err := unit.Lower(m)
				if err == nil {
					err = f.Check()
				}
				if err != nil {
					t.Fatal(err)
				}
				fmt.Fprintln(&got, f)
			}
			compareWithGolden(t, filepath.Join("testdata", name+".ir"), got.String())
		})
	}
}

func compile(t *testing.T, sources []string) (folder string) {
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	folder = t.TempDir()
	if err := rig.Javac(jdk, folder, []string{"--release", "17"}, sources); err != nil {
		t.Fatal(err)
	}
	return folder
}

func compareWithGolden(t *testing.T, path, got string) {
	if os.Getenv("UPDATE_GOLDEN") != "" {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("the IR differs from %s, which UPDATE_GOLDEN=1 rewrites:\n%s", path, got)
	}
}
