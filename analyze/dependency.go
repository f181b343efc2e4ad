package analyze

// What a translated shard depends on, so that a cached one can be checked without translating it.

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"j2go/rt/natives/catalog"
)

// A Digest stands for the state of one fact about the world.
type Digest [16]byte

// A Dependency is a fact, and its state when a shard was translated.
type Dependency struct {
	Key    string
	Digest Digest
}

// The key of a fact is one of these letters and a name.
const (
	classKey    = "c" // the content and the shard of a class file, or its absence
	packageKey  = "p" // whether the application has a package
	subtypesKey = "s" // the subtypes of a class within its jar
	nativesKey  = "n" // the methods of a class that Go implements
)

// Dependencies returns the facts that e's answers have depended on.
func (e *Env) Dependencies() []Dependency {
	dependencies := make([]Dependency, 0, len(e.facts))
	for _, key := range slices.Sorted(maps.Keys(e.facts)) {
		dependencies = append(dependencies, Dependency{key, e.world.digest(key)})
	}
	return dependencies
}

// Satisfies reports whether each fact is still as it was.
func (w *World) Satisfies(dependencies []Dependency) bool {
	return !slices.ContainsFunc(dependencies, func(d Dependency) bool { return w.digest(d.Key) != d.Digest })
}

func (w *World) digest(key string) Digest {
	return w.digests.once(key, func() Digest {
		sum := sha256.Sum256(w.state(key[:1], key[1:]))
		return Digest(sum[:])
	})
}

func (w *World) state(kind, name string) []byte {
	switch kind {
	case classKey:
		if found, ok := w.Set.Find(name); ok {
			fingerprint := found.Fingerprint()
			return fmt.Append(fingerprint[:], w.shardOf(name, found.Module).Index)
		}
	case packageKey:
		return fmt.Append(nil, w.shardsOf("")[Group{Package: name}] != nil)
	case subtypesKey:
		if c, err := w.Class(name); err == nil {
			return fmt.Appendf(nil, "%q", w.subtypes(c))
		}
	case nativesKey:
		return w.bindingsOf(name)
	}
	return nil
}

func (w *World) bindingsOf(class string) (state []byte) {
	prefix := class + "."
	first, _ := slices.BinarySearchFunc(w.Natives, prefix, func(e catalog.Entry, name string) int { return strings.Compare(e.Name, name) })
	for _, entry := range w.Natives[first:] {
		if !strings.HasPrefix(entry.Name, prefix) {
			break
		}
		state = fmt.Appendf(state, "%q %d %q", entry.Name, entry.Kind, entry.Symbol)
	}
	return state
}
