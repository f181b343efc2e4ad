// Package modules describes the JDK's modules to the module system, in place of the classes that
// jlink generated for the whole JDK. A binary embeds only some of the modules.
package modules

import (
	"slices"
	"strings"

	"j2go/jvm/classfile"
)

// doNotResolveByDefault is a flag of the ModuleResolution attribute, which incubating modules have.
const doNotResolveByDefault = 1

// A module is a declaration, with what jlink added to it.
type module struct {
	*classfile.Module
	file       *classfile.Class
	resolution uint16
}

// A graph is a set of modules that holds everything they require, sorted by name.
type graph []module

func (g graph) find(name string) (module, bool) {
	i, found := slices.BinarySearchFunc(g, name, func(m module, name string) int { return strings.Compare(m.Name, name) })
	if !found {
		return module{}, false
	}
	return g[i], true
}

// defaultModules returns the modules that a program on the class path starts with: those that
// export an API, what they require, and the providers of the services that they use (JEP 261).
func (g graph) defaultModules() graph {
	resolved, used := map[string]bool{}, map[string]bool{}
	var resolve func(m module)
	resolve = func(m module) {
		if resolved[m.Name] {
			return
		}
		resolved[m.Name] = true
		for _, service := range m.Uses {
			used[service] = true
		}
		for _, r := range m.Requires {
			if required, ok := g.find(r.Module); ok && !r.Flags.Has(classfile.StaticPhase) {
				resolve(required)
			}
		}
	}
	for count := -1; count < len(resolved); {
		count = len(resolved)
		for _, m := range g {
			if m.isDefaultRoot() || slices.ContainsFunc(m.Provides, func(p classfile.Provides) bool { return used[p.Service] }) {
				resolve(m)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(g), func(m module) bool { return !resolved[m.Name] })
}

func (m module) isDefaultRoot() bool {
	return m.resolution&doNotResolveByDefault == 0 &&
		slices.ContainsFunc(m.Exports, func(e classfile.Exports) bool { return len(e.To) == 0 })
}

// reads returns the modules that m requires, and those that they require transitively (JLS 7.7.1).
func (g graph) reads(m module) []string {
	var names []string
	var read func(name string)
	read = func(name string) {
		other, ok := g.find(name)
		if !ok || slices.Contains(names, name) {
			return
		}
		names = append(names, name)
		for _, r := range other.Requires {
			if r.Flags.Has(classfile.Transitive) {
				read(r.Module)
			}
		}
	}
	for _, r := range m.Requires {
		read(r.Module)
	}
	return names
}
