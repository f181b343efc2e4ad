package bindgen

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"j2go/rt/natives/catalog"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	set, err := LoadRuntime("../..")
	if err != nil {
		t.Fatal(err)
	}
	files, err := set.RuntimeFiles()
	if err != nil {
		t.Fatal(err)
	}
	if stale, err := files.Stale(); err != nil || len(stale) > 0 {
		t.Errorf("stale files %v, error %v; run go generate ./...", stale, err)
	}
}

func TestValidDirectives(t *testing.T) {
	set, err := Load(".", "./testdata/good")
	if err != nil {
		t.Fatal(err)
	}
	const prefix = "j2go/internal/bindgen/testdata/good."
	want := catalog.Table{
		{Name: "java/io/File.initIDs()V", Kind: catalog.Empty, Symbol: prefix + "nothing"},
		{Name: "java/io/File.length()J", Kind: catalog.Native, Symbol: prefix + "length"},
		{Name: "java/io/File.length0()J", Kind: catalog.Native, Symbol: prefix + "length"},
		{Name: "java/lang/Character.isSmall(C[[Ljava/lang/String;Z)Z", Kind: catalog.Replace, Symbol: prefix + "erased_isSmall", Reason: "it is quicker in Go"},
		{Name: "sun/awt/**", Kind: catalog.Unsupported, Reason: "there is no display"},
	}
	if diff := cmp.Diff(want, set.Table()); diff != "" {
		t.Errorf("table (-want +got):\n%s", diff)
	}
	adapters, err := set.Packages[0].Adapters()
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"func erased_isSmall(t *rt.Thread, a0 int32, a1 *rt.Object, a2 int32) int32 {",
		"if isSmall(t, uint16(a0), a1, a2 != 0) {",
		"return rt.Int(erased_isSmall(t, args[0].Int(), args[1].Ref, args[2].Int()))",
		"return rt.Long(length(t, args[0].Ref))",
	} {
		if !strings.Contains(string(adapters), line) {
			t.Errorf("the adapters lack %q:\n%s", line, adapters)
		}
	}
}

func TestUsesAreCollected(t *testing.T) {
	set, err := Load(".", "./testdata/good")
	if err != nil {
		t.Fatal(err)
	}
	const user = "j2go/internal/bindgen/testdata/good"
	want := uses{
		"Classes":    {{"java/lang/Long", user}},
		"Throwables": {{"java/io/IOException", user}},
		"Fields":     {{"java/io/File", "path", user}},
		"Methods":    {{"java/io/File", "exists", "()Z", user}},
	}
	if diff := cmp.Diff(want, set.uses); diff != "" {
		t.Errorf("uses (-want +got):\n%s", diff)
	}
}

func TestInvalidDirectivesAreAllReported(t *testing.T) {
	set, err := Load(".", "./testdata/bad")
	if err == nil {
		t.Fatal("no error")
	}
	for _, want := range []string{
		"bad.go:5:1: a/B.result()J: result has the wrong signature\n\thave func(*rt.Thread) int32\n\twant func(*rt.Thread) int64",
		"have func(*rt.Thread, uint8)\n\twant func(*rt.Thread, int8)",
		"threadless has the wrong signature",
		"bad.go:15:1: a/B.twice()V is already bound at",
		"//j2go:replace needs a reason",
		"a/B.detached()V: the directive must be in the doc comment of a function",
		"a/B.value()I: only a void method can be empty",
		"a/B.* is not a method",
		"a/B.unfinished(Ljava/lang/String)V is not a method",
		"unknown directive //j2go:naive",
	} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("the error lacks %q:\n%v", want, err)
		}
	}
	if table := set.Table(); len(table) != 1 || table[0].Name != "a/B.twice()V" {
		t.Errorf("valid entries = %v, want the first a/B.twice()V alone", table)
	}
}
