// Grouping the classes that a program names and does not have.

package explain

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"j2go/analyze/check"
	"j2go/internal/input"
	"j2go/jvm/classfile"
)

// A MissingPackage is a package of which the program names classes that it does not have.
type MissingPackage struct {
	Package string         `json:"package"`
	Classes []MissingClass `json:"classes"`
}

// A MissingClass is an absent class, and the first place that names it.
type MissingClass struct {
	Class   string `json:"class"`
	NamedBy string `json:"namedBy"`
	Entry   string `json:"entry"`
}

// MissingPackages groups the absent classes of a report, the package with the most first.
func MissingPackages(report *check.Report) []MissingPackage {
	byPackage := map[string][]MissingClass{}
	seen := map[string]bool{}
	for _, problem := range report.Missing {
		if name := classfile.InternalName(problem.Cause); !seen[name] {
			seen[name] = true
			namedBy := input.Display(problem.Class)
			if method, _, ok := strings.Cut(problem.Method, "("); ok {
				namedBy += "." + classfile.ToUTF8(method)
			}
			pkg := cmp.Or(input.Display(classfile.PackageOf(name)), "the unnamed package")
			byPackage[pkg] = append(byPackage[pkg], MissingClass{input.Display(name), namedBy, problem.Entry})
		}
	}
	packages := []MissingPackage{}
	for _, pkg := range slices.Sorted(maps.Keys(byPackage)) {
		packages = append(packages, MissingPackage{pkg, byPackage[pkg]})
	}
	slices.SortStableFunc(packages, func(a, b MissingPackage) int { return cmp.Compare(len(b.Classes), len(a.Classes)) })
	return packages
}
