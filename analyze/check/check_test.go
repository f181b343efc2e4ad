package check_test

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"j2go/analyze/check"
	"j2go/internal/jartest"
	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
	"j2go/jvm/classpath"
)

const object = "java/lang/Object"

// class returns a class with a method f()V, which runs emit and returns.
func class(t *testing.T, name, super string, emit func(m *asm.Method)) string {
	c := asm.NewClass(classfile.Java8, classfile.Public|classfile.Super, name, super)
	m := c.Method(classfile.Static, "f", "()V")
	m.Op(classfile.OpNop)
	if emit != nil {
		emit(m)
	}
	m.Return()
	data, err := c.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func calls(class, name string) func(*asm.Method) {
	return func(m *asm.Method) {
		for range 2 {
			m.Invoke(classfile.OpInvokestatic, class, name, "()V")
		}
	}
}

func TestSet(t *testing.T) {
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	good := class(t, "p/Good", object, calls("java/lang/System", "gc"))
	app := jartest.Write(t, filepath.Join(t.TempDir(), "app.jar"),
		"p/Good.class", good,
		"p/Cut.class", good[:50],
		"p/ChildOfCut.class", class(t, "p/ChildOfCut", "p/Cut", nil),
		"p/ChildOfFinal.class", class(t, "p/ChildOfFinal", "java/lang/String", nil),
		"p/ChildOfAbsent.class", class(t, "p/ChildOfAbsent", "q/Absent", nil),
		"p/Cycle.class", class(t, "p/Cycle", "p/Cycle", nil),
		"p/Ill\ntyped.class", class(t, "p/Ill\ntyped", object, func(m *asm.Method) { m.Op(classfile.OpPop) }),
		"p/Optional.class", class(t, "p/Optional", object, calls("q/Absent", "f")),
		"p/Stale.class", class(t, "p/Stale", object, calls("p/Good", "gone")),
		"elsewhere/Good.class", good,
		"__MACOSX/p/._Good.class", "junk")
	library := jartest.Write(t, filepath.Join(t.TempDir(), "lib.jar"), "p/Good.class", good+"!")
	set, err := classpath.Open(jdk, classpath.Spec{ClassPath: []string{app, library}})
	if err != nil {
		t.Fatal(err)
	}

	report := check.Set(set, false)
	if report.Classes != 11 {
		t.Errorf("checked %d classes, want 11", report.Classes)
	}
	expect := func(problems []check.Problem, want ...string) {
		t.Helper()
		var got []string
		for _, p := range problems {
			got = append(got, p.String())
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
	expect(report.Broken,
		"app.jar: p.ChildOfFinal: IncompatibleClassChangeError: class p.ChildOfFinal cannot inherit from final class java.lang.String",
		"app.jar: p.Cut: ClassFormatError: Truncated class file",
		"app.jar: p.Cycle: ClassCircularityError: p/Cycle",
		`app.jar: p.Ill\ntyped.f()V at offset 1: VerifyError: Operand stack underflow: Attempt to pop empty stack.`,
		"lib.jar: p.Good: ClassFormatError: Extra bytes at the end of class file p/Good")
	expect(report.Missing,
		"app.jar: p.ChildOfAbsent: NoClassDefFoundError: q/Absent",
		"app.jar: p.Optional.f()V at offset 1: NoClassDefFoundError: q/Absent")
	expect(report.Unresolved,
		"app.jar: p.ChildOfCut: ClassFormatError: Truncated class file",
		"app.jar: p.Stale.f()V at offset 1: NoSuchMethodError: 'void p.Good.gone()'")
	expect(report.Misplaced, "app.jar: elsewhere.Good: NoClassDefFoundError: it holds class p.Good")
}
