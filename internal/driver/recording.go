// Noting the packages that a program is made of.

package driver

import (
	"slices"
	"strings"
	"sync"

	"j2go/analyze"
	"j2go/codegen"
	"j2go/internal/build"
	"j2go/rt/program"
)

// A recordingSink notes each package that passes through it.
type recordingSink struct {
	next     build.Sink // nil if the packages go no further yet
	mu       sync.Mutex
	packages []build.Package
}

func (s *recordingSink) Add(p build.Package) (err error) {
	if s.next != nil {
		err = s.next.Add(p)
		// The record must not keep the text of a package that has been dealt with.
		p.Files = nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.packages = append(s.packages, p)
	return err
}

// linked returns the packages that belong in the program. Other shards were translated only for the cache.
func (s *recordingSink) linked(reach *analyze.Reach) []build.Package {
	reached := map[string]bool{}
	for _, shard := range reach.Shards {
		reached[codegen.ShardPath(shard)] = true
	}
	return slices.DeleteFunc(slices.Clone(s.packages), func(p build.Package) bool {
		return strings.HasPrefix(p.Path, program.ShardPrefix) && !reached[p.Path]
	})
}
