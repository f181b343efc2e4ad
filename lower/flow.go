// This file cuts bytecode into basic blocks and finds the edges and handlers of each.

package lower

import (
	"encoding/binary"
	"slices"

	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

// A region is a basic block of bytecode. The same handlers cover all of it.
type region struct {
	code     []cf.Instruction
	succs    []*region // distinct; for a branch, the next region comes first
	numPreds int
	landing  *landing // nil if no handler covers it
	live     bitset   // the variables that are live on entry

	block  *ir.Block   // nil until an edge reaches the region
	locals []*ir.Value // on entry, one for each live variable
	stack  []*ir.Value // on entry
}

func (r *region) start() int            { return r.code[0].PC }
func (r *region) last() *cf.Instruction { return &r.code[len(r.code)-1] }

// A landing is a list of handlers that cover some regions. It becomes a pad.
type landing struct {
	handlers []cf.Handler
	live     bitset // the variables that any of the handlers reads
	block    *ir.Block
}

// A flowGraph is the control flow of a method's bytecode.
type flowGraph struct {
	class    *link.Class
	code     *cf.Code
	regions  []*region
	at       []*region // by the offset at which it starts
	landings []*landing
}

func newFlowGraph(class *link.Class, code *cf.Code) *flowGraph {
	g := &flowGraph{class: class, code: code, at: make([]*region, len(code.Bytes)+1)}
	g.split()
	g.assignLandings()
	g.regions[0].numPreds++
	for _, r := range g.regions {
		switch last := r.last(); {
		case last.Op == cf.OpJsr:
			g.connect(r, g.at[last.Target])
			g.connectReturns(last)
		case last.Op.FallsThrough():
			g.connect(r, g.at[last.Next])
			fallthrough
		default:
			for target := range last.Targets {
				g.connect(r, g.at[target])
			}
		}
	}
	return g
}

func (g *flowGraph) connect(from, to *region) {
	if to != nil && !slices.Contains(from.succs, to) {
		from.succs = append(from.succs, to)
		to.numPreds++
	}
}

func (g *flowGraph) split() {
	starts := make([]bool, len(g.at))
	instructions := make([]cf.Instruction, 0, len(g.code.Bytes)*2/3+1)
	for in := range g.code.Instructions() {
		instructions = append(instructions, in)
		if in.Op.IsBranch() || !in.Op.FallsThrough() {
			starts[in.Next] = true
			for target := range in.Targets {
				starts[target] = true
			}
		}
	}
	for _, h := range g.code.Handlers {
		starts[h.Start], starts[h.End], starts[h.Target] = true, true, true
	}
	first := 0
	for i := range instructions {
		if starts[instructions[i].Next] || i == len(instructions)-1 {
			r := &region{code: instructions[first : i+1]}
			g.regions, g.at[r.start()], first = append(g.regions, r), r, i+1
		}
	}
}

func (g *flowGraph) assignLandings() {
	if len(g.code.Handlers) == 0 {
		return
	}
	byHandlers := map[string]*landing{}
	for _, r := range g.regions {
		handlers := g.covering(r.start())
		if n := len(handlers); n > 0 && g.isNeedless(handlers[n-1]) {
			handlers = handlers[:n-1]
		}
		if len(handlers) == 0 {
			continue
		}
		var key []byte
		for _, h := range handlers {
			key = binary.BigEndian.AppendUint32(key, uint32(h.Target)<<16|uint32(h.CatchType))
			g.at[h.Target].numPreds += 2 // any number of pads may lead to it
		}
		if byHandlers[string(key)] == nil {
			l := &landing{handlers: handlers}
			byHandlers[string(key)], g.landings = l, append(g.landings, l)
		}
		r.landing = byHandlers[string(key)]
	}
}

// covering returns the handlers that an exception at pc can reach, in order.
func (g *flowGraph) covering(pc int) []cf.Handler {
	var handlers []cf.Handler
	for _, h := range g.code.Handlers {
		if h.Start <= pc && pc < h.End {
			if handlers = append(handlers, h); h.CatchType == 0 {
				break
			}
		}
	}
	return handlers
}

// isNeedless reports whether h only cleans up after one object, in a way
// that an exception does not need, and rethrows out of the method.
func (g *flowGraph) isNeedless(h cf.Handler) bool {
	if h.CatchType != 0 {
		return false
	}
	var code [5]cf.Instruction
	pc := h.Target
	for i := range code {
		in, ok := cf.Decode(g.code.Bytes, pc)
		if !ok {
			return false
		}
		code[i], pc = in, in.Next
	}
	save, load, cleanUp, restore, rethrow := code[0], code[1], code[2], code[3], code[4]
	if save.Op != cf.OpAstore || load.Op != cf.OpAload || !g.isNeedlessCleanUp(cleanUp) ||
		restore.Op != cf.OpAload || restore.Index != save.Index || rethrow.Op != cf.OpAthrow {
		return false
	}
	outer := g.covering(rethrow.PC)
	return len(outer) == 0 || outer[0].Target > h.Target && g.isNeedless(outer[0])
}

// isNeedlessCleanUp accepts the end of a synchronized statement, since whoever catches releases the monitors,
// and the fence with which a buffer outlives an access to its memory, since an access that throws touches none.
func (g *flowGraph) isNeedlessCleanUp(in cf.Instruction) bool {
	if in.Op == cf.OpInvokestatic && g.class.Package() == "java/nio" {
		ref := g.class.File.Pool.Member(in.Index)
		return ref.Class+"."+ref.Name == reachabilityFence
	}
	return in.Op == cf.OpMonitorexit
}

// connectReturns adds edges to the instruction after a jsr from each ret of its subroutine:
// those that the stored return address reaches (JVMS 4.10.2.5).
func (g *flowGraph) connectReturns(jsr *cf.Instruction) {
	type state struct {
		region *region
		slot   int // that holds the address, or onStack
	}
	const onStack = -1
	seen := map[state]bool{}
	var walk func(*region, int)
	walk = func(r *region, slot int) {
		if r == nil || seen[state{r, slot}] {
			return
		}
		seen[state{r, slot}] = true
		for i := range r.code {
			in := &r.code[i]
			switch {
			case in.Op == cf.OpAstore && slot == onStack:
				slot = int(in.Index)
			case in.Op >= cf.OpIstore && in.Op <= cf.OpAstore && int(in.Index) == slot:
				return
			case in.Op == cf.OpRet && int(in.Index) == slot:
				g.connect(r, g.at[jsr.Next])
			}
			if r.landing != nil && slot != onStack {
				for _, h := range r.landing.handlers {
					walk(g.at[h.Target], slot)
				}
			}
		}
		last := r.last()
		for target := range last.Targets {
			walk(g.at[target], slot)
		}
		if last.Op.FallsThrough() || last.Op == cf.OpJsr {
			walk(g.at[last.Next], slot)
		}
	}
	walk(g.at[jsr.Target], onStack)
}
