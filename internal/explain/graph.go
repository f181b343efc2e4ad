// Recording, for everything that a program reaches, the one step that leads to it.

package explain

import (
	"j2go/analyze"
	"j2go/jvm/link"
)

// A Graph links each reached class and method to the method that reaches it, and so on up to a root.
// It is plain data, so that it can be cached.
type Graph struct {
	Modules []string // of the JDK, in the binary
	Classes []string
	Roots   []string // why a chain starts where it does
	Nodes   []Node
}

// A Node is a class or a method.
type Node struct {
	Class  int32 // in Graph.Classes
	Method int32 // in the class file, or wholeClass
	From   int32 // a node or, complemented, one of Graph.Roots
}

const (
	wholeClass  = -1
	startsThere = "the program starts there"
)

type grapher struct {
	Graph
	reach    *analyze.Reach
	fromMain map[*link.Method]*step
	classes  map[*link.Class]int32
	roots    map[string]int32
	methods  map[*link.Method]int32
}

// NewGraph records what a program reaches. It prefers the ways from main to the analysis's own reasons.
func NewGraph(mainClass string, reach *analyze.Reach, modules []string) *Graph {
	g := &grapher{
		Graph: Graph{Modules: modules}, reach: reach, fromMain: searchFromMain(mainClass, reach),
		classes: map[*link.Class]int32{}, roots: map[string]int32{}, methods: make(map[*link.Method]int32, len(reach.Funcs)),
	}
	addMethods(g, g.fromMain)
	addMethods(g, reach.Funcs)
	addMethods(g, reach.Natives)
	addMethods(g, reach.Dispatched)
	for c, reached := range reach.Classes {
		g.add(c, wholeClass, g.source(reached.Reason))
	}
	return &g.Graph
}

func addMethods[V any](g *grapher, methods map[*link.Method]V) {
	for m := range methods {
		g.method(m)
	}
}

// method returns the node of a method, adding it and its callers if need be.
func (g *grapher) method(m *link.Method) int32 {
	node, ok := g.methods[m]
	if ok {
		return node
	}
	var from int32
	switch s := g.fromMain[m]; {
	case s == nil:
		from = g.source(g.reason(m))
	case s.caller == nil:
		from = g.source(analyze.Reason{Root: startsThere})
	default:
		from = g.method(s.caller.method)
	}
	node = g.add(m.Class, int32(m.Index), from)
	g.methods[m] = node
	return node
}

func (g *grapher) reason(m *link.Method) analyze.Reason {
	// A native method's own function may be its first caller.
	if native, ok := g.reach.Natives[m]; ok && native.Reason.Caller.Method != m {
		return native.Reason
	}
	if f := g.reach.Funcs[m]; f != nil {
		return f.Reason
	}
	return g.reach.Dispatched[m].Reason
}

// source returns the Node.From for a reason.
func (g *grapher) source(reason analyze.Reason) int32 {
	if reason.Caller != nil {
		return g.method(reason.Caller.Method)
	}
	return ^number(g.roots, reason.Root, &g.Roots, reason.Root)
}

func (g *grapher) add(c *link.Class, method, from int32) int32 {
	g.Nodes = append(g.Nodes, Node{number(g.classes, c, &g.Classes, c.Name), method, from})
	return int32(len(g.Nodes) - 1)
}

// number returns the position of a key's name in names, appending it if the key is new.
func number[K comparable](numbers map[K]int32, key K, names *[]string, name string) int32 {
	n, ok := numbers[key]
	if !ok {
		n = int32(len(*names))
		numbers[key], *names = n, append(*names, name)
	}
	return n
}
