package rig

import (
	"strings"
	"testing"
)

func shell(t *testing.T, script string) Result {
	t.Helper()
	result, err := Command{Words: []string{"sh", "-c", script}}.Run(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestCompareFindsEachKindOfDifference(t *testing.T) {
	reference := shell(t, "echo one; echo two; exit 3")
	for script, want := range map[string]string{
		"echo one; echo two; echo noise >&2; exit 3": "",
		"echo one; echo two":                         "exit code 0, but 3 on HotSpot",
		"echo one; echo two; kill -9 $$":             "exit code 137",
		"echo one; echo 2; echo why >&2; exit 3":     "-two\n+2\nj2go's stderr:\nwhy",
		"echo one; printf two; exit 3":               "No newline at end of file",
	} {
		err := Compare(reference, shell(t, script))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", script, err, want)
		}
	}
	if Compare(Result{Effects: "a\n"}, Result{Effects: "b\n"}) == nil {
		t.Error("different effects compare equal")
	}
}
