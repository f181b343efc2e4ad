package codegen

// Loads, stores and atomic updates, with the orderings of the Java memory model (JLS 17.4).

import (
	"github.com/dave/jennifer/jen"

	"j2go/jvm/abi"
	"j2go/lower/ir"
)

// place returns the memory that v reads or writes, and what it holds.
func (p *printer) place(v *ir.Value) (expr, abi.Kind) {
	switch v.Op {
	case ir.GetField, ir.PutField:
		return p.field(p.typed(v.Args[0]), v.Field()), v.Field().Kind
	case ir.GetStatic, ir.PutStatic:
		return p.field(addressOf(p.classVariable(v.Field().Class)), v.Field()), v.Field().Kind
	case ir.ArrayLoad, ir.ArrayStore:
		return element(v.Kind(), p.typed(v.Args[0]), p.index(v.Args[1])), v.Kind()
	}
	kind := v.Access().Kind
	return jen.Parens(jen.Op("*").Add(view(jen.Id(goType(kind)), offsetBy(pointer(p.typed(v.Args[0])), p.typed(v.Args[1]))))), kind
}

// index returns an array index or length as a uint32, so that one compare checks both ends.
func (p *printer) index(v *ir.Value) expr {
	if v.Op == ir.Const && v.Int >= 0 && v.Int < 1<<16 {
		return number(v.Int)
	}
	return p.unsigned(v)
}

func loaded(kind abi.Kind, x expr) expr {
	if kind.Erased() != kind {
		return convert("int32", x)
	}
	return x
}

func (p *printer) stored(kind abi.Kind, x *ir.Value) expr {
	if kind.Erased() != kind {
		return convert(goType(kind), p.typed(x))
	}
	return p.value(x)
}

// hasAtomics reports whether sync/atomic works on a kind. The rest are ordered with fences.
func hasAtomics(kind abi.Kind) bool { return kind.Erased() == kind }

// atomicCall returns a call of the sync/atomic function for an operation on a place.
// Floats travel as their bits. The result, if it is the place's content, has its type.
func (p *printer) atomicCall(operation string, kind abi.Kind, place expr, operands ...*ir.Value) expr {
	suffix, address := "", addressOf(place)
	in, out := func(x expr) expr { return x }, func(x expr) expr { return x }
	switch size := itoa(8 * kind.Size(p.PointerSize)); kind {
	case abi.Ref:
		suffix, address = "Pointer", view(jen.Id("ptr"), pointer(address))
		in, out = func(x expr) expr { return pointer(x) }, func(x expr) expr { return convert("ref", x) }
	case abi.Float, abi.Double:
		suffix, address = "Uint"+size, view(jen.Id("uint"+size), pointer(address))
		in = func(x expr) expr { return jen.Qual("math", "Float"+size+"bits").Call(x) }
		out = func(x expr) expr { return jen.Qual("math", "Float"+size+"frombits").Call(x) }
	default:
		suffix = "Int" + size
	}
	args := []jen.Code{address}
	for _, operand := range operands {
		args = append(args, in(p.value(operand)))
	}
	call := jen.Qual(atomicPath, operation+suffix).Call(args...)
	if operation == "Load" || operation == "Swap" {
		return out(call)
	}
	return call
}

func (p *printer) fence(name string) {
	if p.WeaklyOrdered || name != "StoreFence" {
		p.emit(thread().Dot(name).Call())
	}
}

func (p *printer) volatileLoad(v *ir.Value) {
	place, kind := p.place(v)
	if hasAtomics(kind) {
		p.assign(v, p.atomicCall("Load", kind, place))
		return
	}
	p.fence("StoreFence") // an earlier volatile store must not pass this load
	p.assign(v, loaded(kind, place))
	p.fence("LoadFence")
}

func (p *printer) store(v *ir.Value) {
	place, kind := p.place(v)
	x := v.Args[len(v.Args)-1]
	releaseOnly := v.Op == ir.RawStore && v.Access().Order == ir.Release
	if site := p.nullChecks[v.Args[0]]; site != nil {
		// Go folds a nil check into the store that follows, but keeps the store's position.
		place = p.sites.at(site).Add(place)
	}
	clear(p.nullChecks)
	switch {
	case !v.IsVolatile() || releaseOnly && !p.WeaklyOrdered:
		p.emit(place.Op("=").Add(p.stored(kind, x)))
	case hasAtomics(kind) && kind != abi.Ref: // atomic.StorePointer is a call, where the fences are inline
		p.emit(p.atomicCall("Store", kind, place, x))
	default:
		p.fence("StoreFence")
		p.emit(place.Op("=").Add(p.stored(kind, x)))
		if !releaseOnly {
			p.fence("FullFence")
		}
	}
}

func (p *printer) update(v *ir.Value) {
	place, kind := p.place(v)
	switch v.Op {
	case ir.RawCAS:
		p.assign(v, p.atomicCall("CompareAndSwap", kind, place, v.Args[2:]...))
	case ir.RawSwap:
		p.assign(v, p.atomicCall("Swap", kind, place, v.Args[2]))
	default:
		p.assign(v, p.atomicCall("Add", kind, place, v.Args[2]).Op("-").Add(p.operand(v.Args[2])))
	}
}
