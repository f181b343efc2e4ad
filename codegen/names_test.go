package codegen

import (
	"go/token"
	"regexp"
	"strings"
	"testing"

	"j2go/analyze"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// hostileNames differ, but are alike once case and punctuation are dropped, or are Go syntax.
var hostileNames = []string{
	"a", "A", "a_b", "a$b", "a$$b", "a__b", "a b", "a\nb", "*/", "//go:linkname", `"`, "..", "func", "new", "static",
	"1", "x1", "é", "unnamed", strings.Repeat("n", 300), strings.Repeat("n", 301),
}

func defineClass(t *testing.T, name string, methods ...string) *link.Class {
	t.Helper()
	file := &classfile.Class{Name: name}
	for i, method := range methods {
		file.Methods = append(file.Methods, classfile.Method{Flags: classfile.Static, Name: method, Desc: "(" + strings.Repeat("I", i) + ")V"})
	}
	c, err := link.Define(link.Definition{File: file, PointerSize: 8})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestFunctionsKeepTheirJavaNames(t *testing.T) {
	c := defineClass(t, "java/util/HashMap$Node", "get", "<init>", "<init>", "<clinit>")
	for i, want := range []string{"HashMap__Node_get", "HashMap__Node_new", "HashMap__Node_new_2", "HashMap__Node_static"} {
		if got := FuncName(c.Methods[i]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnyNamesGiveDistinctIdentifiers(t *testing.T) {
	seen := map[string]*link.Method{}
	for _, class := range hostileNames {
		for _, m := range defineClass(t, class, append(hostileNames, "<init>", "<clinit>", "a")...).Methods {
			name := FuncName(m)
			if !token.IsIdentifier(name) || seen[name] != nil {
				t.Fatalf("%q is named %q, which is no identifier or is that of %v", m, name, seen[name])
			}
			seen[name] = m
		}
	}
}

func TestAnyPackagesGiveDistinctPaths(t *testing.T) {
	safe := regexp.MustCompile(`^j2go/gen/java/[A-Za-z]\w{1,120}$`)
	seen := map[string]string{}
	for _, pkg := range append(hostileNames, "", "a/b") {
		path := ShardPath(analyze.Shard{Group: analyze.Group{Package: pkg}})
		folded := strings.ToLower(path) // some file systems ignore case
		if other, taken := seen[folded]; taken || !safe.MatchString(path) {
			t.Errorf("%q has the path %q, which is unsafe or is that of %q", pkg, path, other)
		}
		seen[folded] = pkg
	}
}
