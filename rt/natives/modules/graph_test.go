package modules

import (
	"slices"
	"testing"

	"j2go/jvm/classfile"
)

func sampleGraph() graph {
	api := []classfile.Exports{{Package: "p"}}
	requires := func(name string, flags classfile.Flags) classfile.Requires {
		return classfile.Requires{Module: name, Flags: flags}
	}
	return graph{
		{Module: &classfile.Module{Name: "api", Exports: api, Uses: []string{"S"}, Requires: []classfile.Requires{requires("facade", 0), requires("optional", classfile.StaticPhase)}}},
		{Module: &classfile.Module{Name: "early.provider", Provides: []classfile.Provides{{Service: "T"}}}},
		{Module: &classfile.Module{Name: "facade", Requires: []classfile.Requires{requires("shown", classfile.Transitive), requires("hidden", 0)}}},
		{Module: &classfile.Module{Name: "friendly", Exports: []classfile.Exports{{Package: "q", To: []string{"api"}}}}},
		{Module: &classfile.Module{Name: "hidden"}},
		{Module: &classfile.Module{Name: "incubator", Exports: api}, resolution: doNotResolveByDefault},
		{Module: &classfile.Module{Name: "optional"}},
		{Module: &classfile.Module{Name: "provider", Provides: []classfile.Provides{{Service: "S"}}, Uses: []string{"T"}}},
		{Module: &classfile.Module{Name: "shown"}},
	}
}

func TestDefaultModulesFollowRequiresAndServices(t *testing.T) {
	var got []string
	for _, m := range sampleGraph().defaultModules() {
		got = append(got, m.Name)
	}
	if want := []string{"api", "early.provider", "facade", "hidden", "provider", "shown"}; !slices.Equal(got, want) {
		t.Errorf("resolved %v, want %v", got, want)
	}
}

func TestReadsAreImpliedOnlyByTransitiveRequires(t *testing.T) {
	g := sampleGraph().defaultModules()
	if got, want := g.reads(g[0]), []string{"facade", "shown"}; !slices.Equal(got, want) {
		t.Errorf("api reads %v, want %v", got, want)
	}
}
