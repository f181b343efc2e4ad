// The graph of what a program reaches. A build leaves it in the cache, so that `j2go why` need not analyse again.

package driver

import (
	"context"
	"strings"
	"sync"

	"j2go"
	"j2go/internal/cache"
	"j2go/internal/compile"
	"j2go/internal/explain"
	"j2go/internal/pack"
)

// Explain finds what a program reaches and why, and generates nothing.
func Explain(ctx context.Context, o Options) (*explain.Graph, error) {
	modules, err := pack.ChooseModules(o.Program, o.Cache)
	if err != nil {
		return nil, err
	}
	return cache.Value(o.Cache, o.analysisKey(modules), func() (*explain.Graph, error) {
		reach, err := compile.Program(ctx, o.forCompiler(modules), nil)
		if err != nil {
			return nil, err
		}
		return explain.NewGraph(o.Program.MainClass, reach, modules), nil
	})
}

func (o Options) graphOf(r *Result) (*explain.Graph, error) {
	return cache.Value(o.Cache, o.analysisKey(r.Modules), func() (*explain.Graph, error) {
		return explain.NewGraph(o.Program.MainClass, r.Reach, r.Modules), nil
	})
}

var toolHash = sync.OnceValue(func() cache.Key { return j2go.SourceHash(".") })

// analysisKey identifies all that decides what a program reaches.
func (o Options) analysisKey(modules []string) cache.Key {
	p := o.Program
	parts := []any{toolHash(), p.JDK.Fingerprint(), modules, p.MainClass, p.Preview, o.Target.Arch, o.natives}
	for _, e := range p.Entries {
		parts = append(parts, e.Fingerprint())
	}
	for _, option := range p.Options {
		if strings.HasPrefix(option, "--add-") {
			parts = append(parts, option)
		}
	}
	return cache.NewKey("analysis", parts...)
}
