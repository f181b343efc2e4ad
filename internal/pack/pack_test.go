package pack

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"j2go/internal/cache"
	"j2go/internal/input"
	"j2go/internal/jartest"
	"j2go/jvm/bundle"
	"j2go/jvm/jimage"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openProgram(t *testing.T, flags input.Flags) (*input.Program, *cache.Cache) {
	t.Setenv("J2GO_CACHE", t.TempDir())
	c := must(cache.Open())
	t.Cleanup(func() {
		if err := c.Close(); err != nil {
			t.Error(err)
		}
	})
	return must(input.Open(flags, input.ToInspect)), c
}

func embed(t *testing.T, o Options) *bundle.Embedded {
	var data []string
	for _, b := range must(Blobs(o)) {
		data = append(data, string(must(b.Data())))
		t.Logf("%s: %d bytes", b.Label, len(data[len(data)-1]))
	}
	return bundle.Open(data...)
}

func readFile(t *testing.T, source bundle.Source, path string) string {
	t.Helper()
	f, ok := source.File(path)
	if !ok {
		t.Fatalf("no file %s", path)
	}
	return string(must(io.ReadAll(io.NewSectionReader(f, 0, f.Size()))))
}

func TestBundleServesWhatTheDiskDoes(t *testing.T) {
	dir := t.TempDir()
	first := jartest.Write(t, filepath.Join(dir, "a", "lib.jar"), "p/A.class", "class A", "p/data.txt", "text")
	second := jartest.Write(t, filepath.Join(dir, "b", "lib.jar"), "p/A.class", "hidden", "p/B.class", "class B")
	classes := filepath.Join(dir, "out")
	jartest.WriteFolder(t, classes, "q/C.class", "class C", "q/empty.txt", "", "q/big.txt", strings.Repeat("0123456789", 20_000))
	p, c := openProgram(t, input.Flags{ClassPath: []string{first, second, classes}})
	modules := must(ChooseModules(p, c))
	embedded := embed(t, Options{Program: p, Modules: modules, Cache: c})

	if want := []string{"/$j2go/app/lib.jar", "/$j2go/app/1/lib.jar", "/$j2go/app/classes/"}; !slices.Equal(embedded.Entries(), want) {
		t.Errorf("Entries = %q, want %q", embedded.Entries(), want)
	}
	for _, name := range []string{"p/A", "p/B", "q/C", "q/Absent"} {
		data, entry, ok := embedded.AppClass(name)
		if wantData, wantEntry, wantOK := p.Source().AppClass(name); data != wantData || entry != wantEntry || ok != wantOK {
			t.Errorf("AppClass(%s) = %q, %d, %t; on disk %q, %d, %t", name, data, entry, ok, wantData, wantEntry, wantOK)
		}
	}
	for path, onDisk := range map[string]string{
		"/$j2go/app/1/lib.jar":           second,
		"/$j2go/app/classes/q/big.txt":   filepath.Join(classes, "q", "big.txt"),
		"/$j2go/app/classes/q/empty.txt": filepath.Join(classes, "q", "empty.txt"),
		"/$j2go/jdk/lib/tzdb.dat":        filepath.Join(p.JDK.Home, "lib", "tzdb.dat"),
	} {
		if readFile(t, embedded, path) != string(must(os.ReadFile(onDisk))) {
			t.Errorf("%s differs from %s", path, onDisk)
		}
	}
	for path, want := range map[string][]string{
		"/$j2go":               {"NOTICE", "app", "jdk"},
		"/$j2go/app":           {"1", "classes", "lib.jar"},
		"/$j2go/app/classes":   {"q"},
		"/$j2go/app/classes/q": {"C.class", "big.txt", "empty.txt"},
	} {
		if f, ok := embedded.File(path); !ok || !f.IsDir() || !slices.Equal(f.Names(), want) {
			t.Errorf("%s is not a folder of %q", path, want)
		}
	}
	for _, path := range []string{"/$j2go/ap", "/$j2go/app/lib.jar/p", "/$j2go/app/classesq", "/$j2go/jdk/bin/java"} {
		if _, ok := embedded.File(path); ok {
			t.Errorf("%s exists", path)
		}
	}

	image := must(jimage.Parse(readFile(t, embedded, "/$j2go/jdk/lib/modules")))
	for _, module := range modules {
		for _, name := range p.JDK.Resources(module) {
			if must(image.Read(module, name)) != must(p.JDK.Image.Read(module, name)) {
				t.Fatalf("%s of %s differs in the virtual image", name, module)
			}
		}
	}
	for _, name := range p.JDK.Classes("java.base") {
		want, _, _ := p.JDK.Class(name)
		if data, module, _ := embedded.JDKClass(name); data != want || module != "java.base" {
			t.Fatalf("JDKClass(%s) differs", name)
		}
	}
	if _, _, ok := embedded.JDKClass("java/sql/Driver"); ok || image.Has("java.sql", "java/sql/Driver.class") {
		t.Error("java.sql is embedded, though nothing names it")
	}
	if module, _ := embedded.PackageModule("java/sql"); module != "java.sql" {
		t.Errorf("PackageModule(java/sql) = %q", module)
	}
}

func TestTrimming(t *testing.T) {
	p, c := openProgram(t, input.Flags{ClassPath: []string{t.TempDir()}})
	embedded := embed(t, Options{
		Program: p, Modules: []string{"java.base", localeModule}, Cache: c,
		Locales: must(ParseLocales([]string{"de-CH"}, p.JDK)),
		Keep:    func(class string) bool { return class == "java/lang/Object" },
	})
	const formats = "sun/text/resources/cldr/ext/FormatData_"
	for class, want := range map[string][2]bool{
		"java/lang/Object": {true, false}, "java/util/HashMap": {false, true}, "java/util/Absent": {false, false},
		formats + "de": {true, false}, formats + "de_CH": {true, false}, formats + "fr": {false, false},
	} {
		if _, _, ok := embedded.JDKClass(class); [2]bool{ok, embedded.Trimmed(class)} != want {
			t.Errorf("%s: present, trimmed = %t, %t, want %v", class, ok, embedded.Trimmed(class), want)
		}
	}
	if _, err := ParseLocales([]string{"klingon"}, p.JDK); err == nil {
		t.Error("an unknown language was accepted")
	}
}

func TestModulesNamedInConstants(t *testing.T) {
	for constant, want := range map[string]string{
		"(IJLjava/sql/Connection;)V":              "java.sql",
		"Ljava/util/List<Ljavax/naming/Name;>;":   "java.naming",
		"cannot load java.util.prefs.Preferences": "java.prefs",
		"javax/tools/ToolProvider":                "jdk.compiler",
		"java.lang.management.ManagementFactory":  "jdk.management",
	} {
		jar := jartest.Write(t, filepath.Join(t.TempDir(), "app.jar"), "A.class", jartest.Class("A", 52, constant, "jdk.jfr.Event"))
		p, c := openProgram(t, input.Flags{Jar: jar})
		if got := must(ChooseModules(p, c)); !slices.Contains(got, want) || slices.Contains(got, "jdk.jfr") {
			t.Errorf("%q brings in %q, want %s and not jdk.jfr", constant, got, want)
		}
	}
}
