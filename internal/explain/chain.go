// Package explain says, in a user's terms, why a program reaches something and what it may lack at run time.
package explain

import (
	"math"
	"slices"
	"strings"

	"j2go/analyze"
	"j2go/internal/input"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// A Chain leads from a root to something that the program reaches.
type Chain struct {
	// Root says why the first step is reached.
	Root string `json:"root"`
	// Steps are methods, each of which calls the next. The last may be a class.
	Steps []string `json:"steps"`
}

// Format puts the last step first, as a stack trace does, and cuts out the middle of a chain longer than limit.
func (c Chain) Format(limit int) string {
	lines := slices.Clone(c.Steps)
	slices.Reverse(lines)
	if len(lines) > limit {
		lines = slices.Concat(lines[:limit-2], []string{"..."}, lines[len(lines)-1:])
	}
	return strings.Join(lines, "\n  from ") + "\n  because " + c.Root
}

// distance ranks the chains from main by their length, and any other after them.
func (c Chain) distance() int {
	if c.Root != startsThere {
		return math.MaxInt
	}
	return len(c.Steps)
}

// chains returns the chain to each method of a class that is reached, by its index, and to the class itself at wholeClass.
func (g *Graph) chains(world *analyze.World, c *link.Class) map[int]Chain {
	chains := map[int]Chain{}
	class := int32(slices.Index(g.Classes, c.Name))
	for _, node := range g.Nodes {
		if node.Class == class {
			chains[int(node.Method)] = g.chain(world, node)
		}
	}
	return chains
}

func (g *Graph) chain(world *analyze.World, node Node) Chain {
	steps := []string{g.name(world, node)}
	for node.From >= 0 {
		node = g.Nodes[node.From]
		steps = append(steps, g.name(world, node))
	}
	slices.Reverse(steps)
	return Chain{g.Roots[^node.From], steps}
}

func (g *Graph) name(world *analyze.World, node Node) string {
	class := g.Classes[node.Class]
	if c, err := world.Class(class); err == nil && node.Method != wholeClass {
		return MethodName(c.Methods[node.Method])
	}
	return input.Display(class)
}

// MethodName spells a method as java.util.HashMap.get(java.lang.Object).
func MethodName(m *link.Method) string {
	var params []string
	for param := range classfile.Params(m.Desc) {
		params = append(params, classfile.SourceType(param))
	}
	return input.Display(m.Class.Name) + classfile.ToUTF8("."+m.Name+"("+strings.Join(params, ", ")+")")
}
