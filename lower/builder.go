// This file builds SSA from bytecode: it runs each region on a stack of values, with a phi
// for every live variable where paths meet. lower/opt removes the phis that prove needless.

package lower

import (
	"errors"
	"fmt"
	"slices"

	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

// An emitter appends instructions to a function.
type emitter struct {
	unit  *Unit
	f     *ir.Func
	block *ir.Block // nil once control cannot continue
	pc    int
	site  *ir.Site // the last one made
}

func (u *Unit) newEmitter(m *link.Method, pc int) emitter {
	params, result := ir.TypesOf(m.Signature())
	f := ir.NewFunc(m, params, result)
	start := f.NewBlock(nil)
	f.Entry().AddEdge(start)
	return emitter{unit: u, f: f, block: start, pc: pc}
}

func (e *emitter) emit(op ir.Op, typ ir.Type, aux any, args ...*ir.Value) *ir.Value {
	v := e.block.Add(op, typ, aux, args...)
	if op.Throws() {
		if e.site == nil || e.site.BCI != e.pc {
			e.site = &ir.Site{Method: e.f.Method, BCI: e.pc}
		}
		v.Site = e.site
	}
	return v
}

// binary emits an operation whose result has the type of x.
func (e *emitter) binary(op ir.Op, x, y *ir.Value) *ir.Value { return e.emit(op, x.Type, nil, x, y) }

// effect emits an instruction that has no result.
func (e *emitter) effect(op ir.Op, aux any, args ...*ir.Value) { e.emit(op, ir.Void, aux, args...) }

func (e *emitter) int32(n int) *ir.Value { return e.f.Const(ir.Int32, int64(n)) }

// fails reports whether there is a linkage error, and if so ends the block by throwing it.
func (e *emitter) fails(err error) bool {
	if err == nil {
		return false
	}
	failure, ok := errors.AsType[*cf.Error](err)
	if !ok {
		failure = cf.Errorf(cf.LinkageError, "%v", err)
	}
	e.effect(ir.Fail, failure)
	e.block = nil
	return true
}

// methodMonitor returns the object that a synchronized method locks.
func (e *emitter) methodMonitor() *ir.Value {
	if e.f.Method.IsStatic() {
		return e.emit(ir.ConstClass, ir.Ref, e.f.Method.Class)
	}
	return e.f.Params[0]
}

func (e *emitter) enterMethod() {
	if isSynchronized(e.f.Method) {
		e.effect(ir.MonitorEnter, nil, e.methodMonitor())
	}
}

// leaveMethod returns a result, which is nil in a void method.
func (e *emitter) leaveMethod(result *ir.Value) {
	if isSynchronized(e.f.Method) {
		e.effect(ir.MonitorExit, nil, e.methodMonitor())
	}
	e.block.Kind, e.block.Control, e.block = ir.Return, result, nil
}

func isSynchronized(m *link.Method) bool { return m.Flags.Has(cf.Synchronized) && m.Name != "<clinit>" }

// A builder translates the bytecode of one method.
type builder struct {
	emitter
	class *link.Class
	pool  *cf.Pool
	graph *flowGraph
	vars  *variables
	names map[int][]cf.Local // by slot
	cells []*ir.Cell         // by variable
	queue []*region
	err   error

	landing *landing    // of the current region
	locals  []*ir.Value // by variable
	stack   []*ir.Value // one entry a slot: a wide value is followed by nil
}

// build returns the unoptimised function for a method that has verified bytecode.
func (u *Unit) build(m *link.Method, code *cf.Code) (*ir.Func, error) {
	b := &builder{emitter: u.newEmitter(m, 0), class: m.Class, pool: &m.Class.File.Pool, graph: newFlowGraph(m.Class, code)}
	b.vars = b.graph.numberVariables()
	b.graph.findLiveness(b.vars)
	b.locals, b.cells = make([]*ir.Value, len(b.vars.list)), make([]*ir.Cell, len(b.vars.list))
	b.names = map[int][]cf.Local{}
	for _, local := range code.Locals() {
		b.names[local.Slot] = append(b.names[local.Slot], local)
	}

	slot := 0
	for _, param := range b.f.Params {
		param.Name = b.nameOf(slot)
		b.store(slot, param)
		if slot++; param.Type.Wide() {
			slot++
		}
	}
	b.enterMethod()
	b.markMonitors()
	b.jump(b.graph.regions[0])
	for i := 0; i < len(b.queue); i++ {
		b.translate(b.queue[i])
	}
	return b.f, b.err
}

func (b *builder) translate(r *region) {
	b.block, b.landing = r.block, r.landing
	b.stack = append(b.stack[:0], r.stack...)
	next := 0
	for n := range r.live.all {
		b.locals[n] = r.locals[next]
		next++
	}
	for i := 0; i < len(r.code) && b.block != nil; i++ {
		b.pc = r.code[i].PC
		b.instruction(r, &r.code[i])
	}
	if b.block != nil {
		b.jump(r.succs[0])
	}
	if l := r.landing; l != nil && len(l.block.Values) == 0 {
		b.fillPad(l)
	}
}

func (b *builder) push(v *ir.Value) {
	if b.stack = append(b.stack, v); v.Type.Wide() {
		b.stack = append(b.stack, nil)
	}
}

func (b *builder) pop() *ir.Value {
	top := len(b.stack) - 1
	if b.stack[top] == nil {
		top--
	}
	v := b.stack[top]
	b.stack = b.stack[:top]
	return v
}

// popN pops n values and returns them in the order in which they were pushed.
func (b *builder) popN(n int) []*ir.Value {
	values := make([]*ir.Value, n)
	for i := range slices.Backward(values) {
		values[i] = b.pop()
	}
	return values
}

func (b *builder) popNonNull() *ir.Value {
	object := b.pop()
	b.effect(ir.NullCheck, nil, object)
	return object
}

func (b *builder) nameOf(slot int) string {
	for _, local := range b.names[slot] {
		if local.Start <= b.pc && b.pc < local.End {
			return local.Name
		}
	}
	return ""
}

func (b *builder) load(slot int, typ ir.Type) *ir.Value {
	n, _ := b.vars.number(slot, typ)
	v := b.value(n)
	if v.Name == "" && v.Op != ir.Const {
		v.Name = b.nameOf(slot)
	}
	return v
}

// value returns what a variable holds. One that is live yet unset, which only
// a subroutine's edges can bring about, is never really read.
func (b *builder) value(n int) *ir.Value {
	if b.locals[n] == nil {
		return b.f.Const(b.vars.list[n].typ, 0)
	}
	return b.locals[n]
}

func (b *builder) store(slot int, v *ir.Value) {
	if n, ok := b.vars.number(slot, v.Type); ok {
		b.assign(n, v)
	}
}

// assign sets a variable, and its cell if a handler of the current region reads it.
func (b *builder) assign(n int, v *ir.Value) {
	b.locals[n] = v
	if b.landing != nil && b.landing.live.has(n) {
		b.effect(ir.StoreCell, b.cell(n), v)
	}
}

func (b *builder) cell(n int) *ir.Cell {
	if b.cells[n] == nil {
		b.cells[n] = b.f.NewCell(b.vars.list[n].typ, b.value(n).Name)
	}
	return b.cells[n]
}

// markMonitors notes that the monitors now held stay held if this method catches.
func (b *builder) markMonitors() {
	if len(b.graph.landings) > 0 {
		b.assign(monitorMark, b.emit(ir.MonitorDepth, ir.Int32, nil))
	}
}

// jump ends the current block with a jump to a region.
func (b *builder) jump(to *region) {
	b.end(ir.Goto, nil, to)
}

// end ends the current block with edges to distinct regions.
func (b *builder) end(kind ir.BlockKind, control *ir.Value, targets ...*region) {
	b.block.Kind, b.block.Control = kind, control
	for _, target := range targets {
		b.edge(target)
	}
	b.block = nil
}

// edge adds an edge from the current block to a region, and passes it the current values.
func (b *builder) edge(to *region) {
	from := b.storeCellsFor(to.landing)
	if to.block == nil {
		b.open(to)
	}
	from.AddEdge(to.block)
	if to.numPreds == 1 {
		return
	}
	sameShape := func(phi, v *ir.Value) bool { return phi == v || phi != nil && v != nil && phi.Type == v.Type }
	if !slices.EqualFunc(to.stack, b.stack, sameShape) {
		b.err = fmt.Errorf("%v: the stacks that meet at offset %d differ", b.f.Method, to.start())
		return
	}
	for i, phi := range to.stack {
		if phi != nil {
			phi.Args = append(phi.Args, b.stack[i])
		}
	}
	next := 0
	for n := range to.live.all {
		to.locals[next].Args = append(to.locals[next].Args, b.value(n))
		next++
	}
}

// storeCellsFor fills the cells that a landing reads and the current one does not keep up
// to date. It returns the block from which to go on: the current one, or a new successor.
func (b *builder) storeCellsFor(l *landing) *ir.Block {
	from := b.block
	if l == nil || l == b.landing {
		return from
	}
	for n := range l.live.all {
		if b.landing != nil && b.landing.live.has(n) {
			continue
		}
		if from == b.block {
			from = b.f.NewBlock(nil)
			from.Kind = ir.Goto
			b.block.AddEdge(from)
		}
		from.Add(ir.StoreCell, ir.Void, b.cell(n), b.value(n))
	}
	return from
}

// open makes the block and entry values of a region that is reached for the first time.
func (b *builder) open(r *region) {
	r.block = b.f.NewBlock(nil)
	if l := r.landing; l != nil {
		if l.block == nil {
			l.block = b.f.NewBlock(nil)
			b.f.Entry().AddEdge(l.block)
		}
		r.block.Pad = l.block
	}
	incoming := func(v *ir.Value) *ir.Value {
		if v == nil || r.numPreds == 1 {
			return v
		}
		return r.block.Add(ir.Phi, v.Type, nil)
	}
	for n := range r.live.all {
		r.locals = append(r.locals, incoming(b.value(n)))
	}
	for _, v := range b.stack {
		r.stack = append(r.stack, incoming(v))
	}
	b.queue = append(b.queue, r)
}

// fillPad emits the search for a handler (JVMS 2.10).
func (b *builder) fillPad(l *landing) {
	b.block, b.landing = l.block, l
	thrown := b.emit(ir.Caught, ir.Ref, nil)
	for n := range l.live.all {
		b.locals[n] = b.emit(ir.LoadCell, b.vars.list[n].typ, b.cell(n))
	}
	b.effect(ir.ReleaseMonitors, nil, b.locals[monitorMark])
	b.stack = append(b.stack[:0], thrown)
	for _, h := range l.handlers {
		name := b.pool.Class(h.CatchType)
		if h.CatchType == 0 || name == "java/lang/Throwable" {
			b.jump(b.graph.at[h.Target])
			return
		}
		// Nothing that is thrown can be of a class that does not resolve.
		if class, err := b.unit.env.ResolveClass(b.class, name); err == nil {
			test, next := b.block, b.f.NewBlock(nil)
			b.end(ir.If, b.emit(ir.IsInstance, ir.Bool, class, thrown), b.graph.at[h.Target])
			test.AddEdge(next)
			b.block = next
		}
	}
	b.block.Kind, b.block.Control = ir.Throw, thrown
}
