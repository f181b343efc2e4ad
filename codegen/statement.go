package codegen

// Instructions that are Go statements: checks, allocation, calls and monitors.

import (
	"github.com/dave/jennifer/jen"

	"j2go/jvm/abi"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

// assign prints v = x, at v's site if it has one.
func (p *printer) assign(v *ir.Value, x expr) {
	statement := p.sites.at(v.Site)
	if p.uses[v.ID] > 0 {
		statement.Add(p.variable(v)).Op("=")
	} else if v.Type != ir.Void {
		statement.Id("_").Op("=")
	}
	p.emit(statement.Add(x))
}

// slowPath prints a call that runs, at v's site, when a condition holds.
func (p *printer) slowPath(v *ir.Value, condition expr, call expr, after ...jen.Code) {
	p.emit(jen.If(condition).Block(append([]jen.Code{p.sites.at(v.Site).Add(call)}, after...)...))
}

func (p *printer) statement(v *ir.Value) {
	switch v.Op {
	case ir.ConstString:
		p.cached(v, p.literal(v.Text()).Dot("String"), p.enter(entryLiteral, addressOf(p.literal(v.Text()))))
	case ir.ConstClass:
		p.cached(v, p.classVariable(v.Class()).Dot("Mirror"), p.enter(entryMirror, addressOf(p.classVariable(v.Class()))))
	case ir.GetClass:
		p.cached(v, row(p.wordOf(v.Args[0])).Dot("Mirror"), p.enter(entryMirrorOf, p.value(v.Args[0])))

	// Go's own panics make the smallest code for these three; rt/trace turns them into exceptions.
	case ir.NullCheck:
		p.nullChecks[v.Args[0]] = v.Site
		p.emit(p.sites.at(v.Site).Id("_").Op("=").Op("*").Add(p.typed(v.Args[0])))
	case ir.BoundsCheck:
		p.emit(p.sites.at(v.Site).Id("_").Op("=").Add(rt("Bounds")).Index(jen.Op(":").Add(p.index(v.Args[1]))).Index(p.index(v.Args[0])))
	case ir.Div, ir.Rem:
		p.assign(v, p.expression(v))

	case ir.CheckCast:
		p.checkCast(v)
	case ir.StoreCheck:
		p.storeCheck(v)
	case ir.InitClass:
		pending := p.classVariable(v.Class()).Dot("Ready").Op("==").Lit(0)
		if p.WeaklyOrdered {
			pending = jen.Op("!").Add(p.classVariable(v.Class())).Dot("Initialized").Call()
		}
		p.slowPath(v, pending, p.enter(entryInitialize, addressOf(p.classVariable(v.Class()))))
	case ir.Fail:
		p.emit(p.sites.at(v.Site).Panic(p.enter(entryLinkError, jen.Lit(v.Failure().Class), jen.Lit(v.Failure().Message))))

	case ir.New:
		p.newInstance(v)
	case ir.NewArray:
		p.newArray(v)
	case ir.NewMultiArray:
		p.assign(v, p.enter(entryNewMultiArray, addressOf(p.classVariable(v.Class())), p.boxedArgs(v)))
	case ir.FillArray:
		p.emit(jen.Copy(elementBytes(p.typed(v.Args[0]), len(v.Text())), jen.Lit(v.Text())))

	case ir.PutField, ir.PutStatic, ir.ArrayStore, ir.RawStore:
		p.store(v)
	case ir.RawCAS, ir.RawSwap, ir.RawAdd:
		p.update(v)
	case ir.LoadFence, ir.StoreFence, ir.FullFence:
		p.fence(v.Op.String())
	case ir.Publish:
		p.fence("StoreFence")

	case ir.KeepAlive:
		p.emit(jen.Qual("runtime", "KeepAlive").Call(p.typed(v.Args[0])))
	case ir.Call:
		p.assign(v, p.function(v.Method()).Call(p.arguments(v)...))
	case ir.CallGo:
		p.assign(v, p.native(v.Text(), signatureOf(v)).Call(p.arguments(v)...))
	case ir.CallVirtual:
		p.callSlot(v, addressOf(virtualSlot(p.wordOf(v.Args[0]), v.Method())))
	case ir.CallInterface:
		p.callInterface(v)
	case ir.Dynamic:
		p.assign(v, unboxed(v.Type.Kind(), p.enter(entryDynamic, addressOf(p.dynamicSite(v.Site)), p.boxedArgs(v))))

	case ir.MonitorEnter:
		p.assign(v, p.enter(entryEnter, p.value(v.Args[0])))
	case ir.MonitorExit:
		p.assign(v, p.enter(entryExit, p.value(v.Args[0])))
	case ir.MonitorDepth:
		p.assign(v, convert("int32", jen.Len(thread().Dot("Held"))))
	case ir.ReleaseMonitors:
		p.slowPath(v, convert("int32", jen.Len(thread().Dot("Held"))).Op(">").Add(p.operand(v.Args[0])),
			p.enter(entryRelease, convert("int", p.value(v.Args[0]))))

	case ir.Caught:
		p.assign(v, jen.Id("caught"))
	case ir.LoadCell:
		p.assign(v, jen.Id("frame").Dot(p.cells[v.Cell().ID]))
	case ir.StoreCell:
		p.emit(jen.Id("frame").Dot(p.cells[v.Cell().ID]).Op("=").Add(p.value(v.Args[0])))

	default:
		if v.IsVolatile() {
			p.volatileLoad(v)
		} else {
			p.assign(v, p.expression(v))
		}
	}
}

// cached prints a reference that is kept in a variable once it has been made.
func (p *printer) cached(v *ir.Value, variable, create expr) {
	p.assign(v, variable)
	p.slowPath(v, p.variable(v).Op("==").Nil(), p.variable(v).Op("=").Add(create))
}

func (p *printer) checkCast(v *ir.Value) {
	object := v.Args[0]
	missed, complete := p.quickTest(object, v.Class(), "!=")
	var after []jen.Code
	if complete {
		after = append(after, p.deadEnd())
	}
	p.slowPath(v, p.typed(object).Op("!=").Nil().Op("&&").Add(missed),
		p.enter(entryCheckCast, p.value(object), addressOf(p.classVariable(v.Class()))), after...)
}

func (p *printer) storeCheck(v *ir.Value) {
	array, x := v.Args[0], v.Args[1]
	var doubtful expr
	if v.Aux != nil {
		doubtful = p.wordOf(array).Op("!=").Add(p.word(v.Class()))
	} else {
		doubtful = p.wordOf(array).Op("!=").Add(number(abi.ObjectArrayWord)).Op("&&").Add(p.typed(x)).Op("!=").Nil().
			Op("&&").Add(row(p.wordOf(array))).Dot("Element").Op("!=").Add(p.wordOf(x))
	}
	p.slowPath(v, doubtful, p.enter(entryCheckStore, p.values(v.Args)...))
}

// allocate prints a Go allocation, which Go specialises by size and may place on the stack.
func (p *printer) allocate(v *ir.Value, shape link.Shape) {
	p.emit(p.sites.at(v.Site).Add(p.variable(v)).Op("=").Add(convert("ref", pointer(jen.New(p.shapeType(shape))))))
	p.emit(p.variable(v).Dot("Class").Op("=").Add(p.word(v.Class())))
}

func (p *printer) newInstance(v *ir.Value) {
	if v.Class().HasFinalizer() {
		p.assign(v, p.enter(entryCreate, addressOf(p.classVariable(v.Class()))))
		return
	}
	p.allocate(v, v.Class().Instance.Shape(p.PointerSize))
	p.fence("StoreFence")
}

// maxInlineArray is the size in bytes of the largest constant-length array that is allocated in line.
const maxInlineArray = 64

func (p *printer) newArray(v *ir.Value) {
	c, length := v.Class(), v.Args[0]
	if !hasFixedWord(c) || length.Op != ir.Const || length.Int < 0 || length.Int*int64(c.ElementKind.Size(p.PointerSize)) > maxInlineArray {
		p.newArrayByCall(v)
		return
	}
	p.allocate(v, p.arrayShape(c.ElementKind, int(length.Int)))
	p.emit(arrayLength(p.variable(v)).Op("=").Add(number(length.Int)))
	p.fence("StoreFence")
}

func (p *printer) newArrayByCall(v *ir.Value) {
	if c, length := v.Class(), p.value(v.Args[0]); hasFixedWord(c) {
		p.assign(v, p.enter(entryNewPlainArray, jen.LitRune(rune(c.ElementKind)), length))
	} else {
		p.assign(v, p.enter(entryNewArray, addressOf(p.classVariable(c)), length))
	}
}

func signatureOf(call *ir.Value) abi.Signature {
	kinds := make([]byte, 0, len(call.Args)+1)
	for _, arg := range call.Args {
		kinds = append(kinds, byte(arg.Type.Kind()))
	}
	return abi.Signature(append(kinds, byte(call.Type.Kind())))
}

func (p *printer) arguments(call *ir.Value) []jen.Code {
	return append([]jen.Code{thread()}, p.values(call.Args)...)
}

func (p *printer) boxedArgs(v *ir.Value) expr {
	values := p.values(v.Args)
	for i, arg := range v.Args {
		values[i] = boxed(arg.Type.Kind(), values[i])
	}
	return borrowed(values)
}

// callSlot calls the rt.Slot at an address. Only a variable's address converts to a func, and Go keeps
// such a variable out of memory only if each read of it directly follows a write.
func (p *printer) callSlot(call *ir.Value, address expr) {
	p.needsCallee = true
	p.emit(jen.Id("callee").Op("=").Add(address))
	function := view(p.signatureType(signatureOf(call)), pointer(addressOf(jen.Id("callee"))))
	p.assign(call, jen.Parens(jen.Op("*").Add(function)).Call(p.arguments(call)...))
}

func (p *printer) callInterface(v *ir.Value) {
	p.needsSlot = true
	receiver, m := v.Args[0], v.Method()
	p.emit(jen.Id("slot").Op("=").Add(p.cachedSelection(p.wordOf(receiver), m)))
	key := jen.Id("slot").Dot("Key")
	if p.WeaklyOrdered {
		key = jen.Qual(atomicPath, "LoadUintptr").Call(addressOf(key))
	}
	p.slowPath(v, key.Op("!=").Add(convert("uintptr", pointer(addressOf(p.selector(m))))),
		jen.Id("slot").Op("=").Add(p.enter(entrySelect, p.value(receiver), addressOf(p.selector(m)))))
	p.callSlot(v, jen.Id("slot"))
}

type dynamicKey struct {
	method *link.Method
	bci    int
}

func (p *printer) dynamicSite(site *ir.Site) expr {
	class := p.classVariable(site.Method.Class)
	return p.declare(dynamicKey{site.Method, site.BCI}, func() string { return FuncName(site.Method) + "_site" }, func(name string) expr {
		return jen.Var().Id(name).Op("=").Add(rt("DynamicSite")).Values(
			jen.Id("Class").Op(":").Add(addressOf(class)),
			jen.Id("Method").Op(":").Add(number(site.Method.Index)),
			jen.Id("BCI").Op(":").Add(number(site.BCI)))
	})
}
