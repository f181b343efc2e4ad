package classpath

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"j2go/internal/jartest"
)

func open(t *testing.T, spec Spec) (*Set, error) {
	t.Helper()
	jdk, err := DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	return Open(jdk, spec)
}

func mustOpen(t *testing.T, spec Spec) *Set {
	t.Helper()
	set, err := open(t, spec)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// content returns the class file that the set finds, or "" if none.
func content(t *testing.T, set *Set, name string) string {
	t.Helper()
	class, ok := set.Find(name)
	if !ok {
		return ""
	}
	data, err := class.Read()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func checkContents(t *testing.T, set *Set, want map[string]string) {
	t.Helper()
	for name, want := range want {
		if got := content(t, set, name); got != want {
			t.Errorf("class %q is %q, want %q", name, got, want)
		}
	}
}

func entryNames(set *Set) (names []string) {
	for _, e := range set.Entries {
		names = append(names, e.Name)
	}
	return names
}

func TestManifestClassPath(t *testing.T) {
	dir := t.TempDir()
	far := jartest.Write(t, filepath.Join(t.TempDir(), "far.jar"), "Far.class", "far")
	jartest.Write(t, filepath.Join(dir, "real", "app.jar"),
		manifestName, "Class-Path: my%20lib/a.jar absent.jar text.jar ../out/ file:"+far+"\n")
	jartest.Write(t, filepath.Join(dir, "real", "my lib", "a.jar"), manifestName, "Class-Path: b.jar ../app.jar a.jar\n")
	jartest.Write(t, filepath.Join(dir, "real", "my lib", "b.jar"), "X.class", "from b")
	jartest.WriteFolder(t, dir, "real/text.jar", "not a zip", "out/X.class", "from out", "out/Y.class", "y")
	// Class-Path is relative to the jar's real place, not to a link to it.
	if err := os.Symlink(filepath.Join("real", "app.jar"), filepath.Join(dir, "link.jar")); err != nil {
		t.Fatal(err)
	}
	set := mustOpen(t, Spec{Jar: filepath.Join(dir, "link.jar")})
	if diff := cmp.Diff([]string{"link.jar", "a.jar", "b.jar", "classes", "far.jar"}, entryNames(set)); diff != "" {
		t.Error(diff)
	}
	if len(set.Skipped) != 2 {
		t.Errorf("Skipped = %q, want absent.jar and text.jar", set.Skipped)
	}
	checkContents(t, set, map[string]string{"X": "from b", "Y": "y", "Far": "far", "../out/Y": "", "/Y": ""})
}

func TestWildcardAndFolderCycle(t *testing.T) {
	dir := t.TempDir()
	jartest.Write(t, filepath.Join(dir, "lib", "b.JAR"))
	jartest.Write(t, filepath.Join(dir, "lib", "a.jar"))
	jartest.WriteFolder(t, dir, "lib/notes.txt", "", "out/p/A.class", "a")
	if err := os.Symlink("..", filepath.Join(dir, "out", "p", "up")); err != nil {
		t.Fatal(err)
	}
	set := mustOpen(t, Spec{ClassPath: []string{filepath.Join(dir, "lib", "*"), filepath.Join(dir, "out")}})
	if diff := cmp.Diff([]string{"a.jar", "b.JAR", "classes"}, entryNames(set)); diff != "" {
		t.Fatal(diff)
	}
	if got := set.Entries[2].Classes(); !slices.Equal(got, []string{"p/A"}) {
		t.Errorf("Classes = %q", got)
	}
}

func TestJarOddities(t *testing.T) {
	dir := t.TempDir()
	jartest.WriteFolder(t, dir, "app.jar", "#!/bin/sh\nexec java -jar $0\n"+jartest.Zip(t,
		"meta-inf/Manifest.MF", "Multi-Release: TRUE\r\n",
		"Twice.class", "first", "Twice.class", "second",
		"V.class", "base", "META-INF/versions/11/V.class", "11", "META-INF/versions/9/V.class", "9", "META-INF/versions/99/V.class", "99",
		"META-INF/versions/17/Only.class", "17",
		"__MACOSX/._V.class", "junk", "../Escape.class", "junk", "module-info.class", "junk",
		"java/lang/Spoof.class", "hidden by the JDK", "𝒳.class", "astral"))
	set := mustOpen(t, Spec{Jar: filepath.Join(dir, "app.jar")})
	const astral = "\xED\xA0\xB5\xED\xB2\xB3"
	checkContents(t, set, map[string]string{"Twice": "second", "V": "11", "Only": "17", "java/lang/Spoof": "", astral: "astral"})
	if diff := cmp.Diff([]string{"Only", "Twice", "V", "java/lang/Spoof", astral}, set.Main.Classes()); diff != "" {
		t.Error(diff)
	}
}

func TestZip64(t *testing.T) {
	var files []string
	for i := range 1 << 16 {
		files = append(files, fmt.Sprintf("d%d/", i), "")
	}
	jar := jartest.Write(t, filepath.Join(t.TempDir(), "many.jar"), append(files, "Last.class", "last")...)
	checkContents(t, mustOpen(t, Spec{Jar: jar}), map[string]string{"Last": "last"})
}

func TestSpringBoot(t *testing.T) {
	jar := jartest.Write(t, filepath.Join(t.TempDir(), "boot.jar"),
		manifestName, "Main-Class: org.springframework.boot.loader.launch.JarLauncher\nStart-Class: acme.App\n",
		bootFileSystem, "org.springframework.boot.loader.nio.file.NestedFileSystemProvider",
		"org/springframework/boot/loader/launch/JarLauncher.class", "launcher",
		"BOOT-INF/classes/", "", "BOOT-INF/classes/acme/", "", "BOOT-INF/classes/acme/App.class", "app",
		"BOOT-INF/lib/z.jar", jartest.Zip(t, "Lib.class", "z", "nested.jar", jartest.Zip(t, "Deep.class", "deep")),
		"BOOT-INF/lib/a.jar", jartest.Zip(t, "Lib.class", "a"))
	set := mustOpen(t, Spec{Jar: jar, Flatten: true})
	if diff := cmp.Diff([]string{"boot.jar", "z.jar", "a.jar"}, entryNames(set)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{manifestName, "acme/App.class"}, set.Main.FileNames()); diff != "" {
		t.Error(diff)
	}
	checkContents(t, set, map[string]string{"acme/App": "app", "Lib": "z", "Deep": ""})
	if got := set.Main.Manifest.Get("Main-Class"); got != "acme.App" {
		t.Errorf("Main-Class is %q", got)
	}
}

// declaring returns a jar whose files claim to expand to some size.
func declaring(t *testing.T, size uint64, count int, pattern string) string {
	var out strings.Builder
	w := zip.NewWriter(&out)
	for i := range count {
		header := &zip.FileHeader{Name: strings.ReplaceAll(pattern, "#", fmt.Sprint(i)), Method: zip.Deflate, UncompressedSize64: size}
		if _, err := w.CreateRaw(header); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestLimits(t *testing.T) {
	for want, jar := range map[string]string{
		`the size of "big.bin" is over the limit of 1024 MB`: declaring(t, 5<<30, 1, "big.bin"),
		`the size of "A.class" is over the limit of 16 MB`:   declaring(t, 17<<20, 1, "A.class"),
		"its manifest is over the limit of 16 MB":            declaring(t, 17<<20, 1, manifestName),
		"its expanded size is over the limit of 4096 MB":     declaring(t, 1<<30, 5, "#.bin"),
		"class files is over the limit of 384 MB":            declaring(t, 16<<20, 25, "A#.class"),
		"its directory is over the limit of 64 MB":           declaring(t, 0, 1100, strings.Repeat("x", 65000)+"#"),
	} {
		dir := t.TempDir()
		jartest.WriteFolder(t, dir, "big.jar", jar)
		set, err := open(t, Spec{Jar: jartest.Write(t, filepath.Join(dir, "app.jar"), manifestName, "Class-Path: big.jar\n")})
		if err == nil {
			err = set.CheckLimits()
		}
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "big.jar") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFingerprintsFollowContent(t *testing.T) {
	fingerprints := func(a, b string) (entry, classA Fingerprint) {
		set := mustOpen(t, Spec{Jar: jartest.Write(t, filepath.Join(t.TempDir(), "app.jar"), "A.class", a, "B.class", b)})
		return set.Main.Fingerprint(), set.Main.Class("A").Fingerprint()
	}
	entry, class := fingerprints("a", "b")
	if e, c := fingerprints("a", "b"); e != entry || c != class {
		t.Error("fingerprints depend on the folder")
	}
	if e, c := fingerprints("a", "B"); e == entry || c != class {
		t.Error("changing B must change the entry's fingerprint, and not A's")
	}
	if _, c := fingerprints("A", "b"); c == class {
		t.Error("changing A left its fingerprint")
	}
}

func TestParseManifest(t *testing.T) {
	want := Manifest{"main-class": "com.acme.Main", "x": "y"}
	for _, text := range []string{
		"Main-Class: com.acme.Main\nX: y\n",
		"MAIN-CLASS: com.ac\r\n me.Main \r\nx: y\r\n\r\nName: section\r\nX: z\r\n",
		"X: old\rMain-Class: com.\r acme.\r Main\rX: y",
	} {
		if got, err := ParseManifest(text); err != nil || !cmp.Equal(got, want) {
			t.Errorf("ParseManifest(%q) = %v, %v", text, got, err)
		}
	}
	for _, text := range []string{" continued\n", "A: b\nNo colon\n", "Bad name: x\n", "Tight:x\n"} {
		if _, err := ParseManifest(text); err == nil {
			t.Errorf("ParseManifest(%q) succeeded", text)
		}
	}
}

func TestAutomaticName(t *testing.T) {
	for jar, want := range map[string]string{"foo-bar-1.2.3-SNAPSHOT.jar": "foo.bar", "commons-lang3-3.14.jar": "commons.lang3", "_a__b-2x.jar": "a.b.2x"} {
		if got := automaticName(jar); got != want {
			t.Errorf("automaticName(%q) = %q, want %q", jar, got, want)
		}
	}
}

func FuzzManifest(f *testing.F) {
	f.Add("Manifest-Version: 1.0\r\nMain-Class: a.\r\n B\r\n\r\nName: x\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := ParseManifest(text)
		if err != nil {
			return
		}
		var plain strings.Builder
		for name, value := range m {
			plain.WriteString(name + ": " + value + "\n")
		}
		if again, err := ParseManifest(plain.String()); err != nil || !cmp.Equal(again, m) {
			t.Errorf("%q does not survive being written out: %q, %v", m, again, err)
		}
	})
}

func FuzzJar(f *testing.F) {
	f.Add(jartest.Zip(f, manifestName, "Multi-Release: true\n", "A.class", "a", "META-INF/versions/9/A.class", "b"))
	f.Fuzz(func(t *testing.T, data string) {
		e, err := newJarEntry("fuzz.jar", "fuzz.jar", data, 17)
		if err != nil {
			return
		}
		for _, name := range e.Classes() {
			if content, err := e.Class(name).Read(); err == nil && len(content) > max(maxClassSize, len(data)) {
				t.Errorf("%q expands to %d bytes", name, len(content))
			}
		}
	})
}

func TestSnapshotAndExclude(t *testing.T) {
	dir := t.TempDir()
	jartest.WriteFolder(t, dir, "A.class", "old", "app", "an earlier output", "emitted/main.go", "")
	jar := jartest.Write(t, filepath.Join(t.TempDir(), "lib.jar"), "B.class", "old")
	set := mustOpen(t, Spec{ClassPath: []string{dir, jar}, Snapshot: true})
	set.Entries[0].Fingerprint()
	set.Exclude(filepath.Join(dir, "app"), filepath.Join(dir, "emitted")+"/", filepath.Join(dir, "absent", "file"))
	if got := set.Entries[0].FileNames(); !slices.Equal(got, []string{"A.class"}) {
		t.Errorf("the folder lists %q", got)
	}
	jartest.WriteFolder(t, dir, "A.class", "new")
	jartest.Write(t, jar, "B.class", "new")
	checkContents(t, set, map[string]string{"A": "old", "B": "old"})
}
