// Package bindgen binds Go functions to Java methods.
//
// It reads the //j2go: directives of a set of packages, checks each function's signature against
// its method's descriptor, and writes the adapters and tables through which compiled code and the
// interpreter call it:
//
//	//j2go:native java/io/FileInputStream.available0()I
//	//j2go:replace java/lang/ref/Reference.get()Ljava/lang/Object; the reason
//	//j2go:empty java/io/FileInputStream.initIDs()V
//	//j2go:unsupported sun/awt/** the reason
//	//j2go:unreachable java/lang/Foo.* the reason
//
// The first two stand in a function's doc comment; the others stand anywhere.
package bindgen

import (
	"errors"
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"

	"j2go/jvm/classfile"
	"j2go/rt/natives/catalog"
)

const (
	rtPath      = "j2go/rt"
	allPath     = "j2go/rt/natives/all"
	loaderPath  = "j2go/rt/loader"
	catalogPath = "j2go/rt/natives/catalog"
)

// Set is what a group of packages declares.
type Set struct {
	Packages []*Package // sorted by import path
	uses     uses
}

// Package is one Go package and its directives.
type Package struct {
	Path, Name, Dir string
	bindings        []binding // sorted by name
}

// binding is one directive.
type binding struct {
	catalog.Entry
	position token.Position
	function *function // nil for a method that has no implementation
}

// Load reads the packages that match the patterns, as the go command would from dir.
// It ignores generated files, and errors in the packages that do not bear on a directive.
// If a directive is wrong, it returns the error together with the set of those that are right.
func Load(dir string, patterns ...string) (*Set, error) {
	sources, err := loadSources(dir, patterns)
	if err != nil {
		return nil, err
	}
	set := &Set{uses: uses{}}
	var errs []error
	bound := map[string]token.Position{}
	for _, source := range sources {
		set.uses.collect(source)
		bindings, err := readDirectives(source)
		errs = append(errs, err)
		pkg := &Package{Path: source.PkgPath, Name: source.Name, Dir: source.Dir}
		for _, b := range bindings {
			if first, ok := bound[b.Name]; ok {
				errs = append(errs, fmt.Errorf("%s: %s is already bound at %s", b.position, b.Name, first))
				continue
			}
			bound[b.Name] = b.position
			pkg.bindings = append(pkg.bindings, b)
		}
		slices.SortFunc(pkg.bindings, func(a, b binding) int { return strings.Compare(a.Name, b.Name) })
		set.Packages = append(set.Packages, pkg)
	}
	return set, errors.Join(errs...)
}

// Table returns the entries of all the packages, for the compiler.
func (s *Set) Table() catalog.Table {
	var table catalog.Table
	for _, pkg := range s.Packages {
		for _, b := range pkg.bindings {
			table = append(table, b.Entry)
		}
	}
	slices.SortFunc(table, func(a, b catalog.Entry) int { return strings.Compare(a.Name, b.Name) })
	return table
}

// Implements reports whether the package implements any method, and so has a table named Bindings.
func (p *Package) Implements() bool {
	return slices.ContainsFunc(p.bindings, func(b binding) bool { return b.function != nil })
}

// TakesReceiver reports whether the function bound to a method is written for an instance method.
// A descriptor does not say whether its method is static, so only a caller that has the class can check that.
func (p *Package) TakesReceiver(name string) bool {
	return slices.ContainsFunc(p.bindings, func(b binding) bool {
		if b.Name != name || b.function == nil {
			return false
		}
		params, _ := classfile.SplitMethodDesc(name[strings.LastIndexByte(name, '('):])
		return len(b.function.params) > len(params)
	})
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
