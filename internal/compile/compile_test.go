package compile_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"j2go/analyze"
	"j2go/internal/build"
	"j2go/internal/cache"
	"j2go/internal/compile"
	"j2go/internal/input"
	"j2go/internal/jartest"
	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

// newOptions describes a program whose only method turns a Phaser into a string.
func newOptions(t *testing.T) compile.Options {
	t.Helper()
	return optionsFor(t, func(m *asm.Method) {
		m.Type(classfile.OpNew, "java/util/concurrent/Phaser")
		m.Op(classfile.OpDup)
		m.Invoke(classfile.OpInvokespecial, "java/util/concurrent/Phaser", "<init>", "()V")
		m.Invoke(classfile.OpInvokestatic, "java/lang/String", "valueOf", "(Ljava/lang/Object;)Ljava/lang/String;")
	})
}

// optionsFor describes a program of one method. It uses the user's cache, which spares these tests and the others a JDK each.
func optionsFor(t *testing.T, body func(*asm.Method), modules ...string) compile.Options {
	t.Helper()
	class := asm.NewClass(52, classfile.Public, "Main", "java/lang/Object")
	m := class.Method(classfile.Public|classfile.Static, "main", "([Ljava/lang/String;)V")
	body(m)
	m.Return()
	data, err := class.Bytes()
	dir := t.TempDir()
	jartest.WriteFolder(t, dir, "Main.class", data)
	program, openErr := input.Open(input.Flags{ClassPath: []string{dir}, Main: "Main"}, input.ToBuild)
	target, targetErr := build.DefaultTarget()
	shared, cacheErr := cache.Open()
	if err := errors.Join(err, openErr, targetErr, cacheErr); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := shared.Close(); err != nil {
			t.Error(err)
		}
	})
	return compile.Options{Program: program, Modules: append(modules, "java.base"), Target: target, Cache: shared, Progress: func(string, int, int) {}}
}

func TestAllOfJavaBaseCompiles(t *testing.T) {
	options := newOptions(t)
	toolchain, err := build.FindToolchain(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	builder := build.NewBuilder(t.Context(), options.Cache, toolchain, options.Target, nil, options.Progress)
	defer builder.Close()
	summaries, err := compile.JDKModule(t.Context(), options, "java.base", builder)
	if err := errors.Join(err, builder.Wait()); err != nil {
		t.Fatal(err)
	}
	translated := map[string]bool{}
	for _, summary := range summaries {
		for _, own := range summary.Own {
			translated[summary.Classes[own]] = true
		}
	}
	for _, name := range options.Program.JDK.Classes("java.base") {
		if !translated[name] {
			t.Errorf("%s was not translated", name)
		}
	}
}

func TestReachNeedsBothAnInstanceAndACall(t *testing.T) {
	checkReach(t, newOptions(t), map[string]string{
		"Main.main":                                 "program",
		"java/lang/System.initPhase1":               "core",
		"java/util/concurrent/Phaser.toString":      "program",
		"java/util/concurrent/Phaser.awaitAdvance(": "unreached",
		"java/util/concurrent/DelayQueue.size":      "unreached",
	})
}

func TestReachCoversIndirectCalls(t *testing.T) {
	const factory = "javax/xml/transform/TransformerFactory"
	options := optionsFor(t, func(m *asm.Method) {
		m.Invoke(classfile.OpInvokestatic, factory, "newDefaultInstance", "()L"+factory+";")
		m.Op(classfile.OpAconstNull)
		m.Invoke(classfile.OpInvokevirtual, factory, "newTemplates", "(Ljavax/xml/transform/Source;)Ljavax/xml/transform/Templates;")
		m.Invoke(classfile.OpInvokestatic, "jdk/dynalink/linker/support/Guards", "getIdentityGuard", "(Ljava/lang/Object;)Ljava/lang/invoke/MethodHandle;")
		m.String("java.util.concurrent.Phaser")
		m.Invoke(classfile.OpInvokestatic, "java/lang/Class", "forName", "(Ljava/lang/String;)Ljava/lang/Class;")
		m.String("forceTermination")
		m.Op(classfile.OpAconstNull)
		m.Invoke(classfile.OpInvokevirtual, "java/lang/Class", "getMethod", "(Ljava/lang/String;[Ljava/lang/Class;)Ljava/lang/reflect/Method;")
	}, "java.xml", "jdk.dynalink")
	checkReach(t, options, map[string]string{
		"com/sun/org/apache/xalan/internal/xsltc/dom/NodeSortRecord.compareTo": "program", // by a compiled stylesheet
		"jdk/dynalink/linker/support/Guards.isIdentical":                       "program", // by a method handle
		"java/util/concurrent/Phaser.forceTermination":                         "program", // by reflection
		"jdk/dynalink/linker/support/Guards.getClassGuard":                     "unreached",
	})
}

// checkReach takes, for the start of a method's name, whether that is "core", "program" or "unreached".
func checkReach(t *testing.T, options compile.Options, wanted map[string]string) {
	t.Helper()
	reach, err := compile.Program(t.Context(), options, nil)
	if err != nil {
		t.Fatal(err)
	}
	funcs := reach.SortedFuncs()
	for method, want := range wanted {
		got := "unreached"
		if i := slices.IndexFunc(funcs, func(f *analyze.Func) bool { return strings.HasPrefix(f.Method.String(), method) }); i >= 0 {
			got = map[bool]string{true: "core", false: "program"}[funcs[i].Core]
		}
		if got != want {
			t.Errorf("%s is %s, want %s", method, got, want)
		}
	}
}
