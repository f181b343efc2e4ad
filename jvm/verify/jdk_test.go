package verify_test

import (
	"testing"

	"j2go/analyze"
	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/jvm/desugar"
	"j2go/jvm/link"
	"j2go/jvm/verify"
)

const pointerSize = 8

// hierarchy serves a JDK's classes, and notes which are asked for.
type hierarchy struct {
	*analyze.World
	loaded []string
}

func (h *hierarchy) Load(_ *link.Class, name string) (*link.Class, error) {
	h.loaded = append(h.loaded, name)
	return h.Class(name)
}

func newHierarchy(t testing.TB, jdk *classpath.JDK) *hierarchy {
	set, err := classpath.Open(jdk, classpath.Spec{})
	if err != nil {
		t.Fatal(err)
	}
	return &hierarchy{World: analyze.NewWorld(analyze.Config{Set: set, PointerSize: pointerSize})}
}

func defaultHierarchy(t testing.TB) *hierarchy {
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	return newHierarchy(t, jdk)
}

// verify takes a class file through all the checks, as if an application's loader defined it.
func (h *hierarchy) verify(data string) error {
	file, err := classfile.Parse(data)
	if err != nil {
		return err
	}
	if err := file.Check(); err != nil {
		return err
	}
	super, err := h.Class(file.Super)
	if err != nil {
		return err
	}
	c, err := link.Define(link.Definition{File: file, Super: super, Loader: h, PointerSize: pointerSize})
	if err != nil {
		return err
	}
	h.loaded = nil
	return verify.Class(c, h)
}

func (h *hierarchy) javaBase(t testing.TB) (classes []*link.Class) {
	for _, name := range h.Set.JDK.Classes("java.base") {
		if name == "module-info" {
			continue
		}
		c, err := h.Class(name)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		classes = append(classes, c)
	}
	return classes
}

func TestJavaBaseAndItsDesugaredClassesVerify(t *testing.T) {
	jdks := classpath.InstalledJDKs()
	if len(jdks) == 0 {
		t.Fatal("no JDK is installed")
	}
	for _, jdk := range jdks {
		t.Run(jdk.Version, func(t *testing.T) {
			h := newHierarchy(t, jdk)
			check := func(c *link.Class, verifier func(*link.Class, verify.Hierarchy) error) {
				if err := c.File.Check(); err != nil {
					t.Errorf("%s: %v", c.Name, err)
				} else if err := verifier(c, h); err != nil {
					t.Errorf("%s: %v", c.Name, err)
				}
			}
			classes, synthetic := h.javaBase(t), 0
			for _, c := range classes {
				check(c, verify.Class)
				for _, name := range desugar.Classes(c.File) {
					generated, err := h.Class(name)
					if err != nil {
						t.Fatalf("%s: %v", name, err)
					}
					check(generated, verify.Infer)
					synthetic++
				}
			}
			if len(classes) < 6000 || synthetic < 500 {
				t.Errorf("only %d classes and %d desugared ones", len(classes), synthetic)
			}
		})
	}
}

func BenchmarkJavaBase(b *testing.B) {
	h := defaultHierarchy(b)
	classes, size := h.javaBase(b), 0
	for _, c := range classes {
		size += len(c.File.Data())
	}
	b.SetBytes(int64(size))
	for b.Loop() {
		for _, c := range classes {
			if err := h.verifyAgain(c); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func (h *hierarchy) verifyAgain(c *link.Class) error {
	h.loaded = h.loaded[:0]
	file, err := classfile.Parse(c.File.Data())
	if err != nil {
		return err
	}
	if err := file.Check(); err != nil {
		return err
	}
	return verify.Class(c, h)
}
