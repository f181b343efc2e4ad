package loader

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/rt"
)

// startOnce loads the default JDK. There is no interpreter, so these tests can run no Java code.
var startOnce = sync.OnceValues(func() (*classpath.JDK, error) {
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		return nil, err
	}
	set, err := classpath.Open(jdk, classpath.Spec{})
	if err != nil {
		return nil, err
	}
	Start(&rt.Thread{}, Config{Source: set.Source()})
	return jdk, nil
})

func start(t *testing.T) (*rt.Thread, *classpath.JDK) {
	jdk, err := startOnce()
	if err != nil {
		t.Fatal(err)
	}
	return &rt.Thread{}, jdk
}

// Rows, filters and caches must give the answers of jvm/link's plain walk, which the compiler uses.
func TestSubtypingAgreesWithTheCompiler(t *testing.T) {
	thread, jdk := start(t)
	var classes []*Class
	for _, name := range jdk.Classes("java.base") {
		if pkg := classfile.PackageOf(name); pkg == "java/util" || pkg == "java/nio/channels" {
			classes = append(classes, Boot().Load(thread, name))
		}
	}
	for _, name := range []string{"java/lang/Object", "java/io/Serializable", "[I", "[[I", "[Ljava/lang/Object;", "[[Ljava/lang/Cloneable;",
		"[Ljava/util/Collection;", "[Ljava/util/ArrayList;", "[[[Ljava/util/ArrayList;"} {
		classes = append(classes, Boot().Load(thread, name))
	}
	for _, sub := range classes {
		for _, super := range classes {
			if got, want := sub.IsSubtypeOf(super), sub.Link(thread).IsSubtypeOf(super.Link(thread)); got != want {
				t.Fatalf("%s is a subtype of %s: got %v", sub.Name, super.Name, got)
			}
		}
	}
}

func TestMalformedNamesFindNothing(t *testing.T) {
	thread, _ := start(t)
	for _, name := range []string{"", "[", "[V", "[L;", "[Ljava/lang/String", "[L[I;", "[II", "java/lang/", "java.lang.String"} {
		if c := Boot().Find(thread, name); c != nil {
			t.Errorf("%q gives %s", name, c.Name)
		}
	}
}

func TestInternTableForgetsCollectedStrings(t *testing.T) {
	thread, _ := start(t)
	held := Intern(NewString(thread, "held"))
	for i := range 200_000 {
		Intern(NewString(thread, strconv.Itoa(i)))
		if i%2000 == 0 {
			runtime.GC()
		}
	}
	if size := len(interned.entries); size > 1<<14 {
		t.Errorf("the table has grown to %d entries", size)
	}
	if Literal(thread, "held") != held {
		t.Error("a string that is still in use was forgotten")
	}
}

func TestStringsKeepTheirCodeUnitsAndInternToOne(t *testing.T) {
	thread, _ := start(t)
	random := rand.New(rand.NewPCG(1, 2))
	alphabet := []uint16{0, 'a', 0x7f, 0x80, 0xff, 0x100, 0xd83d, 0xde00, 0xffff}
	for range 2000 {
		units := make([]uint16, random.IntN(5))
		for i := range units {
			units[i] = alphabet[random.IntN(len(alphabet))]
		}
		s := NewStringUTF16(thread, units)
		again := NewStringMUTF8(thread, ModifiedUTF8(s))
		if !slices.Equal(UTF16(again), units) {
			t.Fatalf("%x came back as %x", units, UTF16(again))
		}
		if canonical := Intern(s); Intern(again) != canonical || !slices.Equal(UTF16(canonical), units) {
			t.Fatalf("%x is interned wrongly", units)
		}
	}
	if text := "na\x00ïve 😀"; GoString(NewString(thread, text)) != text {
		t.Errorf("%q came back as %q", text, GoString(NewString(thread, text)))
	}
}
