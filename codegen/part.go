package codegen

// The link package of one part of a program. It defines the variables that shards only declare:
// given both, the linker keeps the one with content.

import (
	"bufio"
	"crypto/sha256"
	"fmt"

	"github.com/dave/jennifer/jen"

	"j2go/jvm/abi"
	"j2go/jvm/link"
	"j2go/rt/program"
)

// A partSpec is all that the text of a part's package depends on. Hashing it is far quicker than printing that.
type partSpec struct {
	importPath  string
	pointerSize int
	classes     []classSpec
	selectors   []selectorSpec
	funcs       []string // symbols
}

type classSpec struct {
	name    string
	id      program.ClassID
	statics link.Layout
}

type selectorSpec struct {
	symbol string
	id     program.SelectorID
	slot   int
}

func (n *numbering) specify(importPath string, p part) partSpec {
	spec := partSpec{importPath: importPath, pointerSize: n.World.PointerSize}
	for _, c := range p.classes {
		spec.classes = append(spec.classes, classSpec{c.Name, n.classID[c], c.Statics})
	}
	for _, m := range p.selectors {
		spec.selectors = append(spec.selectors, selectorSpec{selectorSymbol(m), n.selectorID[m], abi.SelectionSlot(m.Class.Name, m.Index)})
	}
	for _, f := range p.funcs {
		name := f.Name
		if f.Unbuilt {
			name = FuncName(f.Method)
		}
		spec.funcs = append(spec.funcs, n.shardPaths[f.Shard]+"."+name)
	}
	return spec
}

func (spec partSpec) identity() []byte {
	hash := sha256.New()
	text := bufio.NewWriter(hash)
	_, _ = fmt.Fprintf(text, "%s %d %#v %#v", spec.importPath, spec.pointerSize, spec.classes, spec.selectors)
	for _, symbol := range spec.funcs {
		_, _ = text.WriteString(symbol)
		_ = text.WriteByte(' ')
	}
	_ = text.Flush() // a hash cannot fail
	return hash.Sum(nil)
}

func (spec partSpec) file() *jen.File {
	file := newFile(spec.importPath)
	declared := map[string]bool{}
	var statics, funcs []jen.Code
	for i, c := range spec.classes {
		name := "c" + itoa(i)
		typeName, typ := staticsType(c.statics, spec.pointerSize)
		if !declared[typeName] {
			declared[typeName] = true
			file.Type().Id(typeName).Op("=").Add(typ)
		}
		file.Add(linkname(name, classSymbol(c.name)))
		file.Var().Id(name).Op("=").Id(typeName).Values(keyed("Statics", rt("Statics").Values(
			keyed("Word", number(abi.Unloaded)), keyed("Index", number(c.id)))))
		statics = append(statics, addressOf(jen.Id(name).Dot("Statics")))
	}
	for i, s := range spec.selectors {
		name := "s" + itoa(i)
		file.Add(linkname(name, s.symbol))
		file.Var().Id(name).Op("=").Add(rt("Selector")).Values(keyed("Index", number(s.id)), keyed("Slot", number(s.slot)))
	}
	for i, symbol := range spec.funcs {
		name := "f" + itoa(i)
		file.Add(external(name, symbol, nil, jen.Null()))
		funcs = append(funcs, jen.Id(name))
	}
	file.Comment("Part lists the variables and functions.")
	file.Var().Id("Part").Op("=").Qual(programPath, "Part").Values(
		keyed("Statics", jen.Index().Op("*").Add(rt("Statics"), onePerLine(statics))),
		keyed("Funcs", jen.Index().Add(rt("Func"), onePerLine(funcs))))
	return file
}
