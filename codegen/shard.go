// Package codegen prints SSA as Go. A shard is a Go package that holds the methods of some
// classes and is the same in every program; the link packages tie one program's shards together.
package codegen

import (
	"path"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"j2go/analyze"
	"j2go/jvm/abi"
	"j2go/jvm/link"
)

// A Target is what generated code needs to know of the processor.
type Target struct {
	PointerSize   int
	WeaklyOrdered bool // as rt.WeaklyOrdered
}

// TargetFor returns the Target of a GOARCH.
func TargetFor(arch string) Target {
	if arch == "arm" {
		return Target{PointerSize: 4, WeaklyOrdered: true}
	}
	return Target{PointerSize: 8, WeaklyOrdered: arch != "amd64"}
}

// A Shard is a Go package being written. Shards never import each other:
// each declares what it needs of the rest, and the linker joins them.
type Shard struct {
	Target
	world *analyze.World
	path  string
	file  *jen.File

	names        scope
	declared     map[any]string // what has a package-level name, by a key that identifies it
	declarations []jen.Code
	structs      []*fieldStruct
	structOf     map[structKey]*fieldStruct
	sources      map[*link.Method]*source
}

// NewShard starts the package that holds classes.
func NewShard(world *analyze.World, importPath string, classes []*link.Class, target Target) *Shard {
	s := &Shard{
		Target: target, world: world, path: importPath, file: newFile(importPath),
		names: scope{}, declared: map[any]string{}, structOf: map[structKey]*fieldStruct{}, sources: map[*link.Method]*source{},
	}
	for _, c := range classes {
		for _, m := range c.Methods {
			s.declared[m] = s.names.claim(FuncName(m))
		}
	}
	return s
}

// Package finishes the shard.
func (s *Shard) Package() (Package, error) {
	// Declarations have no Java position, and must not inherit the last function's.
	s.file.Comment("//line " + noSourceLine)
	for _, fields := range s.structs {
		s.file.Add(fields.declaration(s.PointerSize))
	}
	for _, declaration := range s.declarations {
		s.file.Add(declaration)
	}
	return render(s.path, s.file)
}

// declare returns the package-level name for key. The first time, it claims a name
// like the one that hint returns, and adds the declaration that define returns.
func (s *Shard) declare(key any, hint func() string, define func(name string) expr) expr {
	name, ok := s.declared[key]
	if !ok {
		name = s.names.claim(hint())
		s.declared[key] = name
		s.declarations = append(s.declarations, define(name))
	}
	return jen.Id(name)
}

func external(name, symbol string, params []jen.Code, result jen.Code) expr {
	return linkname(name, symbol).Line().Func().Id(name).Params(params...).Add(result)
}

// function returns the function of a method of any shard.
func (s *Shard) function(m *link.Method) expr {
	return s.declare(m, func() string { return FuncName(m) }, func(name string) expr {
		signature := m.Signature()
		return external(name, ShardPath(s.world.ShardOf(m.Class))+"."+FuncName(m), paramTypes(signature), resultType(signature))
	})
}

type goSymbol struct {
	symbol    string
	signature abi.Signature
}

// native returns a Go function that implements a Java method.
func (s *Shard) native(symbol string, signature abi.Signature) expr {
	return s.declare(goSymbol{symbol, signature}, func() string { return "go_" + words(path.Base(symbol), "_") }, func(name string) expr {
		return external(name, symbol, paramTypes(signature), resultType(signature))
	})
}

// class returns the rt.Statics variable of a class.
func (s *Shard) class(c *link.Class) expr {
	return s.declare(c, func() string { name, _ := className(c); return name + "_class" }, func(name string) expr {
		return linkname(name, classSymbol(c.Name)).Line().Var().Id(name).Add(rt("Statics"))
	})
}

type selectorKey struct{ method *link.Method }

// selector returns the rt.Selector variable of an interface method.
func (s *Shard) selector(m *link.Method) expr {
	return s.declare(selectorKey{m}, func() string { return FuncName(m) + "_selector" }, func(name string) expr {
		return linkname(name, selectorSymbol(m)).Line().Var().Id(name).Add(rt("Selector"))
	})
}

type literalKey string

// literal returns the rt.Literal variable of a string constant.
func (s *Shard) literal(text string) expr {
	hint := func() string { return "text_" + words(text[:min(len(text), 24)], "_") }
	return s.declare(literalKey(text), hint, func(name string) expr {
		return jen.Var().Id(name).Op("=").Add(rt("Literal")).Values(jen.Id("Text").Op(":").Lit(text))
	})
}

// signatureType returns the type of the functions with a signature.
func (s *Shard) signatureType(signature abi.Signature) expr {
	return s.declare(signature, func() string { return "func_" + string(signature) }, func(name string) expr {
		return jen.Type().Id(name).Op("=").Add(funcType(signature))
	})
}

// shapeType returns the type to allocate for a shape. It is an alias of an unnamed struct, so the linker
// keeps one descriptor for all shards, and plain memory, so Go writes no equality function for it.
func (s *Shard) shapeType(shape link.Shape) expr {
	return s.declare(shape, func() string { return "shape_" + words(string(shape), "") }, func(name string) expr {
		var runs []jen.Code
		for rest := string(shape); rest != ""; {
			after := strings.TrimLeft(rest, rest[:1])
			word := "uintptr"
			if rest[0] == link.PointerWord {
				word = "ref"
			}
			runs = append(runs, jen.Id("W"+strconv.Itoa(len(runs))).Index(number(len(rest)-len(after))).Id(word))
			rest = after
		}
		return jen.Type().Id(name).Op("=").Struct(runs...)
	})
}
