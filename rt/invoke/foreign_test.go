package invoke_test

import (
	"slices"
	"strings"
	"testing"

	"j2go/jvm/classpath"
	"j2go/tests/rig"
)

// HotSpot has a linker, so this cannot be a conformance test.
func TestForeignCallsAreRefused(t *testing.T) {
	installed := classpath.InstalledJDKs()
	i := slices.IndexFunc(installed, func(jdk *classpath.JDK) bool { return jdk.Release == 25 })
	if i < 0 {
		t.Skip("needs JDK 25")
	}
	program, err := rig.CompileSource(installed[i], "rt/invoke/testdata/ForeignCall.java")
	if err != nil {
		t.Fatal(err)
	}
	command, err := program.Interpreted(installed[i])
	if err != nil {
		t.Fatal(err)
	}
	result, err := command.Run(t.TempDir())
	const want = "java.lang.UnsupportedOperationException: j2go does not support foreign function calls"
	if err != nil || !strings.HasPrefix(string(result.Stdout), want) {
		t.Errorf("stdout %q, stderr %q, error %v; want %q", result.Stdout, result.Stderr, err, want)
	}
}
