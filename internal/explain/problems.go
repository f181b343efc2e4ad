// Checking an application's classes, and summarising what is wrong with them.

package explain

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"j2go"
	"j2go/analyze/check"
	"j2go/internal/cache"
	"j2go/internal/input"
	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
)

// Verify checks every class of a program.
func Verify(p *input.Program, c *cache.Cache) (*check.Report, error) {
	return checkEntries(p, c, p.Entries, p.Entries)
}

// Survey is [Verify] for a build's warnings. The libraries' part is cached by
// the libraries alone, so that a rebuild checks only the first entry again.
func Survey(p *input.Program, c *cache.Cache) (*check.Report, error) {
	split := min(1, len(p.Entries))
	report, err := checkEntries(p, c, p.Entries[:split], p.Entries)
	if err != nil {
		return nil, err
	}
	libraries, err := checkEntries(p, c, p.Entries[split:], p.Entries[split:])
	if err != nil {
		return nil, err
	}
	report.Classes += libraries.Classes
	report.Broken = append(report.Broken, libraries.Broken...)
	report.Unresolved = append(report.Unresolved, libraries.Unresolved...)
	report.Misplaced = append(report.Misplaced, libraries.Misplaced...)
	report.Missing = append(report.Missing, slices.DeleteFunc(libraries.Missing, func(problem check.Problem) bool {
		_, suppliedSince := p.Find(classfile.InternalName(problem.Cause))
		return suppliedSince
	})...)
	return report, nil
}

func checkEntries(p *input.Program, c *cache.Cache, entries, keyedBy []*classpath.Entry) (*check.Report, error) {
	parts := []any{j2go.SourceHash("analyze", "jvm"), p.JDK.Fingerprint(), p.Preview, len(entries)}
	for _, e := range keyedBy {
		parts = append(parts, e.Name, e.Fingerprint())
	}
	return cache.Value(c, cache.NewKey("checks", parts...), func() (*check.Report, error) {
		return check.Entries(p.Set, entries, p.Preview), nil
	})
}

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
