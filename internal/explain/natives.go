// Finding the native methods that a program can call and j2go does not implement.

package explain

import (
	"cmp"
	"slices"

	"j2go/analyze"
	"j2go/jvm/link"
	"j2go/rt/natives/catalog"
)

// An UnsupportedNative is a native method that throws when it is called.
type UnsupportedNative struct {
	Method string `json:"method"`
	Reason string `json:"reason"`
	Chain  Chain  `json:"chain"`
}

// UnsupportedNatives lists those that the program can reach, those nearest to main first.
// It leaves out the ones that even an empty program seems to reach, and never does.
func UnsupportedNatives(g *Graph, reach *analyze.Reach) []UnsupportedNative {
	found := []UnsupportedNative{}
	for m, reached := range reach.Natives {
		if reason := whyUnsupported(reach.World, m); reason != "" && !reached.Core {
			found = append(found, UnsupportedNative{MethodName(m), reason, g.chains(reach.World, m.Class)[m.Index]})
		}
	}
	slices.SortFunc(found, func(a, b UnsupportedNative) int {
		return cmp.Or(cmp.Compare(a.Chain.distance(), b.Chain.distance()), cmp.Compare(a.Method, b.Method))
	})
	return found
}

func whyUnsupported(world *analyze.World, m *link.Method) string {
	entry, listed := world.Natives.Lookup(m.Class.Name, m.Name, m.Desc)
	switch file, _ := world.Set.Find(m.Class.Name); {
	case listed && entry.Kind == catalog.Unsupported:
		return entry.Reason
	case listed || m.IsPolymorphic():
		return ""
	case file.Entry != nil:
		return "JNI libraries cannot be loaded; implement it in Go with --natives"
	}
	return "j2go does not implement it"
}
