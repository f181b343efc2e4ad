// The sinks that packages pass through on their way from the compiler.

package driver

import (
	"slices"
	"strings"
	"sync"

	"j2go/analyze"
	"j2go/codegen"
	"j2go/internal/build"
	"j2go/internal/cache"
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
		return isShard(p) && !reached[p.Path]
	})
}

func isShard(p build.Package) bool { return strings.HasPrefix(p.Path, program.ShardPrefix) }

// A keepingSink caches the text of each shard that is asked for, so that emitting it
// later, or compiling it with another Go, needs no second translation.
type keepingSink struct {
	next  build.Sink
	cache *cache.Cache
}

func (s keepingSink) Add(p build.Package) error {
	if translate, key := p.Files, cache.NewKey("source", p.Key); isShard(p) {
		p.Files = func() (build.Files, error) { return cache.Value(s.cache, key, translate) }
	}
	return s.next.Add(p)
}
