package codegen

// Code that seldom runs. It calls the runtime for everything, which takes
// a third of the space and compile time of the fast paths.

import (
	"github.com/dave/jennifer/jen"

	"j2go/lower/ir"
)

// coldStatement prints the i-th instruction of a cold block, and reports whether it has a short form.
func (p *printer) coldStatement(b *ir.Block, i int) bool {
	v := b.Values[i]
	class := func() expr { return addressOf(p.classVariable(v.Class())) }
	switch v.Op {
	case ir.ConstString:
		p.assign(v, p.enter(entryRareLiteral, jen.Lit(v.Text())))
	case ir.ConstClass:
		p.assign(v, p.enter(entryMirror, class()))
	case ir.GetClass:
		p.assign(v, p.enter(entryMirrorOf, p.value(v.Args[0])))
	case ir.CheckCast:
		p.assign(v, p.enter(entryCast, p.value(v.Args[0]), class()))
	case ir.InitClass:
		if i+1 == len(b.Values) || b.Values[i+1].Op != ir.New || b.Values[i+1].Aux != v.Aux || p.uses[b.Values[i+1].ID] == 0 {
			p.assign(v, p.enter(entryInitialize, class()))
		}
	case ir.New:
		p.assign(v, p.enter(entryCreate, class()))
	case ir.NewArray:
		p.newArrayByCall(v)
	case ir.StoreCheck:
		p.assign(v, p.enter(entryCheckStore, p.values(v.Args)...))
	case ir.PutField, ir.PutStatic, ir.ArrayStore:
		x := v.Args[len(v.Args)-1]
		if x.Type != ir.Ref || v.IsVolatile() {
			return false
		}
		place, _ := p.place(v)
		p.emit(p.enter(entryStore, addressOf(place), p.value(x)))
	default:
		return false
	}
	return true
}
