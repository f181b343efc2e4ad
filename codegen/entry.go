package codegen

// The runtime's entry points, which rt/entry.go documents.

import (
	"strings"

	"github.com/dave/jennifer/jen"
)

// An entry is a function under j2go/rt that takes the thread first.
type entry struct {
	name   string
	params string // the types after the thread, separated by spaces
	result string
}

var (
	entryNewPlainArray = entry{"heap.NewArray", "byte int32", "ref"}
	entryRemainder     = entry{"arith.Remainder", "float64 float64", "float64"}
	entryInitialize    = entry{"loader.EntryInitialize", "*rt.Statics", ""}
	entryMirror        = entry{"loader.EntryMirror", "*rt.Statics", "ref"}
	entryMirrorOf      = entry{"loader.EntryMirrorOf", "ref", "ref"}
	entryLiteral       = entry{"loader.EntryLiteral", "*rt.Literal", "ref"}
	entryRareLiteral   = entry{"loader.Literal", "string", "ref"}
	entryIsInstance    = entry{"loader.EntryIsInstance", "ref *rt.Statics", "bool"}
	entryCheckCast     = entry{"loader.EntryCheckCast", "ref *rt.Statics", ""}
	entryCheckStore    = entry{"loader.EntryCheckStore", "ref ref", ""}
	entryCast          = entry{"loader.EntryCast", "ref *rt.Statics", ""}
	entryStore         = entry{"loader.EntryStore", "*ref ref", ""}
	entryCreate        = entry{"loader.EntryCreate", "*rt.Statics", "ref"}
	entryNewArray      = entry{"loader.EntryNewArray", "*rt.Statics int32", "ref"}
	entryNewMultiArray = entry{"loader.EntryNewMultiArray", "*rt.Statics []rt.Value", "ref"}
	entrySelect        = entry{"loader.EntrySelect", "ref *rt.Selector", "*rt.Slot"}
	entryCall          = entry{"loader.EntryCall", "*rt.Statics int32 []rt.Value", "rt.Value"}
	entryLinkError     = entry{"loader.EntryLinkError", "string string", "ref"}
	entryEnter         = entry{"thread.Enter", "ref", ""}
	entryExit          = entry{"thread.Exit", "ref", ""}
	entryRelease       = entry{"thread.ReleaseMonitors", "int", ""}
	entryCheckStack    = entry{"thread.CheckStack", "", ""}
	entryDynamic       = entry{"invoke.EntryDynamic", "*rt.DynamicSite []rt.Value", "rt.Value"}
)

func (e entry) declaration(name string) expr {
	params := []jen.Code{jen.Op("*").Add(rt("Thread"))}
	for typ := range strings.FieldsSeq(e.params) {
		params = append(params, jen.Id(typ))
	}
	return external(name, rtPath+"/"+e.name, params, jen.Id(e.result))
}

func (e entry) localName() string { return strings.Replace(e.name, ".", "_", 1) }

// enter returns a call of an entry point.
func (s *Shard) enter(e entry, args ...jen.Code) expr {
	return s.declare(e, e.localName, e.declaration).Call(append([]jen.Code{thread()}, args...)...)
}
