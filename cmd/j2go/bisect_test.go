package main

import (
	"bytes"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"j2go/internal/build"
	"j2go/internal/cache"
	"j2go/internal/diff"
	"j2go/internal/driver"
	"j2go/internal/input"
	"j2go/internal/jartest"
	"j2go/jvm/classpath"
	"j2go/tests/rig"
)

// The recursion keeps scramble from being inlined into its callers.
const plantedSource = `public class Planted {
    static int scramble(int n) { return n == 0 ? 1 : scramble(n - 1) * 7654321 + scramble(n / 2); }
    static int outer(int n) { return n < 3 ? outer(n + 1) : scramble(n); }
    public static void main(String[] args) { System.out.println(outer(args.length)); }
}`

// A miscompiler changes a constant in the generated code of the unnamed package.
type miscompiler struct{ build.Sink }

func (m miscompiler) Add(p build.Package) error {
	if !strings.Contains(p.Path, "Unnamed") {
		return m.Sink.Add(p)
	}
	files, err := p.Files()
	if err != nil {
		return err
	}
	wrong := build.Files{}
	for name, text := range files {
		start := max(bytes.Index(text, []byte("func Planted_scramble(")), 0)
		wrong[name] = append(text[:start:start], bytes.Replace(text[start:], []byte("7654321"), []byte("7654322"), 1)...)
	}
	return m.Sink.Add(build.NewPackage(p.Path, p.Imports, wrong))
}

func TestBisectNamesAPlantedMiscompilation(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles a program")
	}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	jartest.WriteFolder(t, dir, "Planted.java", plantedSource)
	jdk, err := classpath.DefaultJDK()
	check(err)
	check(rig.Javac(jdk, dir, nil, []string{filepath.Join(dir, "Planted.java")}))
	program, err := input.Open(input.Flags{ClassPath: []string{dir}, Main: "Planted"}, input.ToBuild)
	check(err)
	toolchain, err := build.FindToolchain(t.Context())
	check(err)
	target, err := build.DefaultTarget()
	check(err)

	term := &terminal{json: true}
	check(withCache(term, func(ctx context.Context, store *cache.Cache) error {
		builder := build.NewBuilder(ctx, store, toolchain, target, nil, term.progress)
		defer builder.Close()
		built, err := driver.Generate(ctx, driver.Options{Program: program, Target: target, Cache: store, Progress: term.progress}, miscompiler{builder})
		if err != nil {
			return err
		}
		if built.Executable, err = builder.Link(); err != nil {
			return err
		}
		// TestMain has put j2go on PATH.
		d := &diffCommand{term: term, j2go: "j2go", bisect: true, runner: diff.NewRunner(nil, strings.NewReader(""))}
		result, err := d.compare(ctx, program, diff.Side{Name: "compiled", Command: []string{built.Executable}}, built)
		if err == nil && !slices.Equal(result.Culprits, []string{"Planted.scramble(int)"}) {
			t.Errorf("bisecting gave %+v", result)
		}
		return err
	}))
}
