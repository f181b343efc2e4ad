package codegen

// Numbering one program's classes, functions, selectors and signatures. Numbers are grouped in
// parts that seldom change together, so that a rebuild finds most link packages in the cache.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"j2go/analyze"
	"j2go/jvm/abi"
	"j2go/jvm/link"
	"j2go/rt/program"
)

// The first parts. Those of the application follow.
const (
	startUpPart  = iota // what every program has of the classes that start-up loads, which then share few pages
	corePart            // and of the other classes; the two compile side by side
	libraryPart         // the rest of the JDK
	volatilePart        // arrays, and the selectors and adapters that are not core
	firstAppPart
)

// appParts is the number of parts over which the application's packages are spread.
const appParts = 16

// A part is the content of one link package.
type part struct {
	classes   []*link.Class
	funcs     []*analyze.Func
	selectors []*link.Method
}

// A signatureUse says which halves of a signature's adapter the program needs.
type signatureUse struct {
	abi.Signature
	called, entered, core bool
}

type numbering struct {
	*analyze.Reach
	parts      [firstAppPart + appParts]part
	signatures []*signatureUse

	classID     map[*link.Class]program.ClassID
	funcID      map[*link.Method]program.FuncID
	selectorID  map[*link.Method]program.SelectorID
	signatureID map[abi.Signature]program.SignatureID
	shardPaths  map[analyze.Shard]string
}

func (n *numbering) partOf(c *link.Class, core bool) int {
	switch {
	case core && (c.IsArray() || n.World.ShardOf(c).StartUp):
		return startUpPart
	case core:
		return corePart
	case c.IsArray():
		return volatilePart
	case c.Loader == nil:
		return libraryPart
	}
	return firstAppPart + int(abi.Hash(c.Package())%appParts)
}

func newNumbering(reach *analyze.Reach) (*numbering, error) {
	n := &numbering{
		Reach: reach, classID: map[*link.Class]program.ClassID{}, funcID: make(map[*link.Method]program.FuncID, len(reach.Funcs)),
		selectorID: map[*link.Method]program.SelectorID{}, signatureID: map[abi.Signature]program.SignatureID{}, shardPaths: map[analyze.Shard]string{},
	}
	uses := map[abi.Signature]*signatureUse{}
	for signature := range reach.CoreSignatures {
		uses[signature] = &signatureUse{Signature: signature, core: true}
	}
	use := func(m *link.Method) *signatureUse {
		signature := m.Signature()
		if uses[signature] == nil {
			uses[signature] = &signatureUse{Signature: signature}
		}
		return uses[signature]
	}
	for _, c := range slices.SortedFunc(maps.Keys(reach.Classes), (*link.Class).Compare) {
		i := n.partOf(c, reach.Classes[c].Core)
		n.classID[c] = program.MakeID[program.ClassID](i, len(n.parts[i].classes))
		n.parts[i].classes = append(n.parts[i].classes, c)
		for _, m := range c.Methods {
			if f := reach.Funcs[m]; f != nil {
				i := n.partOf(c, f.Core)
				if len(n.parts[i].funcs) == program.MaxPartSize {
					return nil, fmt.Errorf("too many methods: j2go compiles about %d million", appParts)
				}
				n.funcID[m] = program.MakeID[program.FuncID](i, len(n.parts[i].funcs))
				n.parts[i].funcs = append(n.parts[i].funcs, f)
				use(m).called = true
				if n.shardPaths[f.Shard] == "" {
					n.shardPaths[f.Shard] = ShardPath(f.Shard)
				}
			}
		}
	}
	for _, m := range slices.SortedFunc(maps.Keys(reach.Dispatched), (*link.Method).Compare) {
		use(m).entered = true
		if m.Class.IsInterface() {
			p := &n.parts[volatilePart]
			if reach.Dispatched[m].Core {
				p = &n.parts[corePart]
			}
			p.selectors = append(p.selectors, m)
		}
	}
	for _, p := range n.parts {
		for _, m := range p.selectors {
			n.selectorID[m] = program.SelectorID(len(n.selectorID))
		}
	}
	n.signatures = slices.SortedFunc(maps.Values(uses), func(a, b *signatureUse) int { return cmp.Compare(a.Signature, b.Signature) })
	for i, s := range n.signatures {
		n.signatureID[s.Signature] = program.SignatureID(i)
	}
	return n, nil
}

// class returns the number of a class, which may be nil.
func (n *numbering) class(c *link.Class) program.ClassID {
	if id, ok := n.classID[c]; ok {
		return id
	}
	return program.NoClass
}

// function returns the number of a method's function. A stub gets none, so that the runtime goes straight to the interpreter.
func (n *numbering) function(m *link.Method) program.FuncID {
	if f := n.Funcs[m]; f != nil && !f.Stub {
		return n.funcID[m]
	}
	return program.NoFunc
}
