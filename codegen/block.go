package codegen

// Control flow: blocks become labels, and phis become assignments on the edges.

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"j2go/lower/ir"
)

// isNested reports whether b is printed inside the if that leads to it.
func isNested(b *ir.Block) bool {
	if len(b.Succs) > 0 || len(b.Preds) != 1 || b.Preds[0].Kind != ir.If {
		return false
	}
	sibling := b.Preds[0].Succs[0]
	return sibling == b || len(sibling.Succs) > 0 || len(sibling.Preds) != 1
}

func label(b *ir.Block) expr { return jen.Id("b" + itoa(int(b.ID))) }

func (p *printer) jump(to *ir.Block) expr {
	p.labelled[to.ID] = true
	return jen.Goto().Add(label(to))
}

func (p *printer) blocks() {
	order := slices.DeleteFunc(slices.Clone(p.fn.Blocks), isNested)
	labels := make([]expr, len(order))
	for i, b := range order {
		labels[i] = jen.Null() // filled in below, once every jump is known
		p.emit(labels[i])
		var next *ir.Block
		if i+1 < len(order) {
			next = order[i+1]
		}
		p.block(b, next)
	}
	for i, b := range order {
		if p.labelled[b.ID] {
			labels[i].Add(label(b)).Op(":")
		}
	}
}

// capture returns the statements that write emits.
func (p *printer) capture(write func()) []jen.Code {
	outer := p.out
	p.out = nil
	write()
	inner := p.out
	p.out = outer
	return inner
}

// block prints b, after which control falls into next, if that is not nil.
func (p *printer) block(b, next *ir.Block) {
	if p.padOnEntry != nil && canPanic(b) && p.padOnEntry[b.ID] != p.padNumber(b.Pad) {
		p.emit(jen.Id("frame").Dot("Pad").Op("=").Add(number(p.padNumber(b.Pad))))
	}
	for i, v := range b.Values {
		if v.Op == ir.Phi || p.folded[v.ID] || p.uses[v.ID] == 0 && !v.HasEffect() {
			continue
		}
		if p.pollsBefore[v] {
			p.poll(v.Site)
		}
		if !b.Cold || !p.coldStatement(b, i) {
			p.statement(v)
		}
	}
	switch b.Kind {
	case ir.Entry, ir.Goto:
		p.edge(b, b.Succs[0], next)
	case ir.If:
		taken, other, condition := b.Succs[0], b.Succs[1], p.value
		if isNested(other) || taken == next {
			taken, other, condition = other, taken, p.negation
		}
		p.emit(jen.If(condition(b.Control)).Block(p.capture(func() { p.edge(b, taken, nil) })...))
		p.edge(b, other, next)
	case ir.Switch:
		var cases []jen.Code
		for i, keys := range b.Cases[:len(b.Succs)-1] {
			values := make([]jen.Code, len(keys))
			for j, key := range keys {
				values[j] = number(key)
			}
			cases = append(cases, jen.Case(values...).Block(p.capture(func() { p.edge(b, b.Succs[i], nil) })...))
		}
		p.emit(jen.Switch(p.typed(b.Control)).Block(cases...))
		p.edge(b, b.Succs[len(b.Succs)-1], next)
	case ir.Return:
		p.leave(b.Control)
	case ir.Throw:
		if b.Pad == nil {
			p.emit(jen.Panic(p.typed(b.Control)))
			break
		}
		p.emit(jen.Id("caught").Op("=").Add(p.value(b.Control)))
		p.emit(p.jump(b.Pad))
	case ir.Unreachable:
		if n := len(b.Values); n == 0 || b.Values[n-1].Op != ir.Fail {
			p.emit(p.deadEnd())
		}
	}
}

// deadEnd tells Go that control does not come back, so that it saves no registers for that.
func (p *printer) deadEnd() expr {
	p.needsDeadEnd = true
	return jen.Goto().Id("unreachable")
}

// leave returns from the function. A body that defers has one return
// statement, since with many Go falls back to a slower kind of defer.
func (p *printer) leave(result *ir.Value) {
	switch {
	case p.padOnEntry != nil:
		if result != nil {
			p.emit(jen.Id("result").Op("=").Add(p.value(result)))
		}
		p.returns = true
		p.emit(jen.Goto().Id("done"))
	case result == nil:
		p.emit(jen.Return())
	default:
		p.emit(jen.Return(p.value(result)))
	}
}

func (p *printer) edge(from, to, next *ir.Block) {
	var targets, sources []jen.Code
	position := -1
	for phi := range to.Phis {
		if position < 0 {
			position = to.PredIndex(from)
		}
		if arg := phi.Args[position]; arg != phi && p.uses[phi.ID] > 0 {
			targets, sources = append(targets, p.variable(phi)), append(sources, p.value(arg))
		}
	}
	if len(targets) > 0 {
		p.emit(jen.List(targets...).Op("=").List(sources...))
	}
	if isNested(to) {
		p.block(to, nil)
	} else if to != next {
		p.emit(p.jump(to))
	}
}

// padNumber returns the value of the catcher's Pad while code that lands on pad runs.
func (p *printer) padNumber(pad *ir.Block) int { return slices.Index(p.fn.Pads(), pad) + 1 }

func canPanic(b *ir.Block) bool {
	return b.Kind == ir.Throw && b.Pad == nil || slices.ContainsFunc(b.Values, (*ir.Value).CanThrow)
}

// trackPads finds the value that the catcher's Pad has on entry to each block, so that it is stored only where it changes.
func (p *printer) trackPads() {
	const unvisited, varies = -2, -1
	p.padOnEntry = slices.Repeat([]int{unvisited}, p.fn.NumBlocks())
	for _, pad := range p.fn.Pads() {
		p.padOnEntry[pad.ID] = varies
	}
	p.padOnEntry[p.fn.Entry().ID] = 0
	for work := []*ir.Block{p.fn.Entry()}; len(work) > 0; {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		onExit := p.padOnEntry[b.ID]
		if canPanic(b) {
			onExit = p.padNumber(b.Pad)
		}
		for _, succ := range b.Succs {
			switch known := &p.padOnEntry[succ.ID]; {
			case *known == unvisited:
				*known = onExit
			case *known != onExit && *known != varies:
				*known = varies
			case b.Kind != ir.Entry:
				continue
			}
			work = append(work, succ)
		}
	}
}
