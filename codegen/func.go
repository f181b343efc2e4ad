package codegen

// The outline of a function: its header, its variables and its exception frame.

import (
	"github.com/dave/jennifer/jen"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
	"j2go/rt/program"
)

// A Function describes the code written for a method.
type Function struct {
	Name string
	// Body names the Go function that has the sites, if that is not Name.
	Body    string
	Sites   []byte        // made by program.EncodeSites
	Owners  []*link.Class // the classes that Sites refers to by index
	Classes []*link.Class // those whose variable the code refers to
}

// A printer writes one function.
type printer struct {
	*Shard
	fn      *ir.Func
	sites   *siteTable
	classes []*link.Class
	seen    map[*link.Class]bool

	uses      []int32  // by value ID
	folded    []bool   // by value ID: printed inside its only user
	variables []string // by value ID
	locals    scope
	byType    [ir.Ref + 1][]jen.Code // the variables to declare
	constants []jen.Code             // the declarations of variables that hold constants
	cells     []string
	// nullChecks holds the sites of the null checks printed since the last store.
	nullChecks map[*ir.Value]*ir.Site

	labelled     []bool // by block ID
	padOnEntry   []int  // by block ID; see trackPads
	pollsBefore  map[*ir.Value]bool
	needsCallee  bool
	needsSlot    bool
	needsDeadEnd bool
	returns      bool
	out          []jen.Code
}

func (s *Shard) header(m *link.Method) {
	s.file.Comment("// " + s.declared[m] + " is " + quoted(classfile.SourceMethod(m.Class.Name, m.Name, m.Desc)) + ".")
	s.file.Comment("//")
	// The optimiser has inlined what pays, and stack traces count on one Go frame a function.
	s.file.Comment("//go:noinline")
}

// AddStub writes a function that runs a method in the interpreter.
func (s *Shard) AddStub(m *link.Method) Function {
	signature := m.Signature()
	s.header(m)
	s.file.Func().Add(s.function(m)).Params(namedParams(signature, positional)...).Add(resultType(signature)).Block(
		forward(signature, func(args expr) expr {
			return s.enter(entryCall, addressOf(s.class(m.Class)), number(m.Index), args)
		}))
	return Function{Name: s.declared[m], Classes: []*link.Class{m.Class}}
}

// AddFunc writes the function of a method of one of the shard's classes.
func (s *Shard) AddFunc(fn *ir.Func) Function {
	p := &printer{
		Shard: s, fn: fn, sites: newSiteTable(s), seen: map[*link.Class]bool{}, locals: scope{}, nullChecks: map[*ir.Value]*ir.Site{},
		variables: make([]string, fn.NumValues()), labelled: make([]bool, fn.NumBlocks()),
	}
	p.planFolding()
	for _, param := range fn.Params {
		p.variables[param.ID] = p.localName(param)
	}
	result := Function{Name: s.declared[fn.Method]}
	signature := fn.Method.Signature()
	params := func() []jen.Code {
		return namedParams(signature, func(i int) string { return p.variables[fn.Params[i].ID] })
	}
	s.header(fn.Method)
	if len(fn.Pads()) == 0 {
		s.file.Func().Id(result.Name).Params(params()...).Add(resultType(signature)).Block(p.body()...)
	} else {
		result.Body = s.names.claim(result.Name + "_body")
		frame := p.frameType(result.Name)
		s.file.Func().Id(result.Name).Params(params()...).Add(resultType(signature)).Block(p.retryLoop(result.Body, frame)...)
		s.file.Comment("//go:noinline")
		declaration := s.file.Func().Id(result.Body).Params(append(params(), jen.Id("frame").Op("*").Id(frame))...)
		if fn.Result != ir.Void {
			declaration.Params(jen.Id("result").Add(resultType(signature)))
		}
		declaration.Block(p.body()...)
	}
	result.Sites, result.Owners, result.Classes = program.EncodeSites(p.sites.sites), p.sites.owners, p.classes
	return result
}

// frameType declares the struct that outlives a panic in the body: the catcher and the cells.
func (p *printer) frameType(function string) string {
	members := []jen.Code{rt("Catcher")}
	taken := scope{"Catcher": 1, "Thread": 1, "Thrown": 1, "Pad": 1, "Recover": 1}
	p.cells = make([]string, len(p.fn.Cells))
	for i, cell := range p.fn.Cells {
		p.cells[i] = taken.claim(words(cell.Name, ""))
		members = append(members, jen.Id(p.cells[i]).Id(typeName(cell.Type)))
	}
	name := p.names.claim(function + "_frame")
	p.declarations = append(p.declarations, jen.Type().Id(name).Op("=").Struct(members...))
	return name
}

// retryLoop is the outer half of a method with handlers. Go cannot resume a function
// that has recovered, so the loop calls the body again for each exception caught.
func (p *printer) retryLoop(body, frame string) []jen.Code {
	args := []jen.Code{thread()}
	for _, param := range p.fn.Params {
		args = append(args, p.operand(param))
	}
	call, result := jen.Id(body).Call(append(args, addressOf(jen.Id("frame")))...), jen.Null()
	if p.fn.Result != ir.Void {
		call, result = jen.Id("result").Op(":=").Add(call), jen.Id("result")
	}
	return []jen.Code{
		jen.Var().Id("frame").Id(frame),
		jen.Id("frame").Dot("Thread").Op("=").Add(thread()),
		jen.For().Block(call, jen.If(jen.Id("frame").Dot("Thrown").Op("==").Nil()).Block(jen.Return(result))),
	}
}

// body returns the statements of the function. Variables are declared first, since goto may not jump over a declaration.
func (p *printer) body() []jen.Code {
	hasPads := len(p.fn.Pads()) > 0
	if hasPads {
		p.resume()
	}
	if p.fn.NeedsStackCheck {
		p.poll(&ir.Site{Method: p.fn.Method})
	}
	p.pollsBefore = allocationsInLoops(p.fn)
	p.blocks()
	if p.needsDeadEnd {
		p.emit(jen.Id("unreachable").Op(":").Line().Panic(jen.Lit(0)))
	}
	if p.returns {
		// With no pad, the deferred call has nothing to do.
		p.emit(jen.Id("done").Op(":").Line().Id("frame").Dot("Pad").Op("=").Lit(0).Line().Return())
	}
	var statements []jen.Code
	for typ, names := range p.byType {
		if len(names) > 0 {
			statements = append(statements, jen.Var().List(names...).Id(typeName(ir.Type(typ))))
		}
	}
	if p.needsCallee {
		statements = append(statements, jen.Var().Id("callee").Op("*").Add(rt("Slot")))
	}
	if p.needsSlot {
		statements = append(statements, jen.Var().Id("slot").Op("*").Add(rt("Slot")))
	}
	// Go orders nil checks by when it first met their line directives, and it meets the closing
	// brace first. Without a directive of its own, that would put the last site before all others.
	p.emit(jen.Id("/*line " + noSourceLine + "*/"))
	return append(append(statements, p.constants...), p.out...)
}

// resume starts the body of a method with handlers: it jumps to a pad if an exception was caught.
func (p *printer) resume() {
	p.trackPads()
	var cases []jen.Code
	for _, pad := range p.fn.Pads() {
		cases = append(cases, jen.Case(number(p.padNumber(pad))).Block(p.jump(pad)))
	}
	// Go writes a wrapper for each deferred method call, but shares the one of a method value.
	p.emit(jen.Id("recoverer").Op(":=").Id("frame").Dot("Recover"))
	p.emit(jen.Defer().Id("recoverer").Call())
	p.emit(jen.Id("caught").Op(":=").Id("frame").Dot("Thrown"))
	p.emit(jen.If(jen.Id("caught").Op("!=").Nil()).Block(
		jen.Id("frame").Dot("Thrown").Op("=").Nil(),
		jen.Switch(jen.Id("frame").Dot("Pad")).Block(cases...)))
}

func (p *printer) emit(statement jen.Code) { p.out = append(p.out, statement) }

// classVariable returns a class's rt.Statics, and notes that the link package must define it.
func (p *printer) classVariable(c *link.Class) expr {
	if !p.seen[c] {
		p.seen[c] = true
		p.classes = append(p.classes, c)
	}
	return p.class(c)
}

func typeName(typ ir.Type) string {
	if typ == ir.Bool {
		return "bool"
	}
	return goType(typ.Kind())
}
