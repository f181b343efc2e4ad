package jimage_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"testing"

	"j2go/jvm/classpath"
	"j2go/jvm/jimage"
)

// image returns an image in which each resource holds its own name.
func image(names ...[2]string) string {
	var resources []jimage.Resource
	var contents string
	for _, n := range names {
		resources = append(resources, jimage.Resource{Module: n[0], Name: n[1], Offset: int64(len(contents)), Size: int64(len(n[1]))})
		contents += n[1]
	}
	return string(jimage.WriteHead(resources)) + contents
}

func TestWrittenImageReadsBack(t *testing.T) {
	names := [][2]string{{"a", "module-info.class"}, {"a", "p/q/plain"}, {"b", "p/A.class"}, {"b", "p/.hidden"}, {"b", "p/dot."}}
	for i := range 2000 {
		names = append(names, [2]string{"c", fmt.Sprintf("r/s%d/C%d.class", i%7, i)})
	}
	im, err := jimage.Parse(image(names...))
	if err != nil {
		t.Fatal(err)
	}
	listed := map[[2]string]bool{}
	for module, name := range im.All() {
		listed[[2]string{module, name}] = true
	}
	for _, n := range names {
		if got, err := im.Read(n[0], n[1]); got != n[1] || !listed[n] {
			t.Errorf("Read(%q) = %q, %v; listed: %t", n, got, err, listed[n])
		}
	}
	if len(listed) != len(names) {
		t.Errorf("%d resources are listed, want %d", len(listed), len(names))
	}
	if _, err := im.Read("a", "p/A.class"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("another module's resource gave %v", err)
	}
	for pkg, want := range map[string]string{"p": "b", "p/q": "a", "r": "", "p.q": "", "": ""} {
		if got, _ := im.PackageModule(pkg); got != want {
			t.Errorf("PackageModule(%q) = %q, want %q", pkg, got, want)
		}
	}
}

func TestCompressedImages(t *testing.T) {
	jdk, err := classpath.DefaultJDK()
	if err != nil || testing.Short() {
		t.Skip("needs the JDK's jlink")
	}
	for _, level := range []string{"1", "2"} {
		dir := filepath.Join(t.TempDir(), "jre")
		jlink := exec.Command(filepath.Join(jdk.Home, "bin", "jlink"), "-J-XX:TieredStopAtLevel=1", "--add-modules=java.logging", "--compress="+level, "--output", dir)
		if out, err := jlink.CombinedOutput(); err != nil {
			t.Fatalf("jlink: %v\n%s", err, out)
		}
		small, err := classpath.OpenJDK(dir)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range append(jdk.Classes("java.logging"), "java/lang/Long", "java/util/HashMap") {
			want, _, _ := jdk.Class(name)
			if got, _, _ := small.Class(name); got != want {
				t.Fatalf("with --compress=%s, %s differs", level, name)
			}
		}
	}
}

func FuzzImage(f *testing.F) {
	f.Add(image([2]string{"m", "p/A.class"}, [2]string{"m", "module-info.class"}))
	f.Fuzz(func(t *testing.T, data string) {
		im, err := jimage.Parse(data)
		if err != nil {
			return
		}
		im.PackageModule("p")
		for module, name := range im.All() {
			if _, err := im.Read(module, name); err == nil && !im.Has(module, name) {
				t.Errorf("%q of %q can be read but is absent", name, module)
			}
		}
	})
}
