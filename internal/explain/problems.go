// Checking an application's classes, through the cache.

package explain

import (
	"slices"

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
