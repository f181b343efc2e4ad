// This file walks the dominator tree, folding each instruction with what is known where it
// stands: constants and equal values, nullness, types, ranges and the contents of memory.

package opt

import (
	"slices"

	"j2go/lower/ir"
)

// A simplifier is the state of one walk.
type simplifier struct {
	*optimizer
	*knowledge
	dom   ir.DomTree
	loops loopNest

	block    *ir.Block
	values   []*ir.Value // the block's new instructions
	memory   memory
	exits    []blockExit // by block ID
	cutEdges bool
}

type blockExit struct {
	visited bool
	memory  memory
}

// simplify reports whether it removed any edge, after which another walk may find more.
func (o *optimizer) simplify() bool {
	f := o.f
	s := &simplifier{optimizer: o, dom: f.Dominators(), exits: make([]blockExit, f.NumBlocks())}
	s.loops = findLoops(f, s.dom)
	s.knowledge = knowledgePool.Get().(*knowledge)
	defer knowledgePool.Put(s.knowledge)
	s.reset(f)
	for _, param := range f.Params {
		s.describe(param)
	}
	s.walk(f.Entry())
	return s.cutEdges
}

// walk visits the blocks that b dominates. Children come in reverse postorder,
// so a block is visited after its predecessors, except those that close a loop.
func (s *simplifier) walk(b *ir.Block) {
	mark := s.mark()
	if s.isDead(b) {
		b.KeepOnly(nil)
		b.Values = nil
	} else {
		s.visit(b)
	}
	for child := s.dom.FirstChild(b); child != nil; child = s.dom.NextSibling(child) {
		s.walk(child)
	}
	s.undo(mark)
}

func (s *simplifier) isDead(b *ir.Block) bool {
	if b.Kind == ir.Entry {
		return false
	}
	return !s.exits[s.dom.Parent(b).ID].visited ||
		!slices.ContainsFunc(b.Preds, func(pred *ir.Block) bool { return !s.dom.Dominates(b, pred) })
}

func (s *simplifier) visit(b *ir.Block) {
	s.block, s.memory = b, s.memoryOnEntry(b)
	if len(b.Preds) == 1 {
		s.assumeEdge(b.Preds[0], b)
	}
	s.values = s.values[:0]
	for _, v := range b.Values {
		if v.Op == ir.Phi {
			s.phi(v)
		} else {
			s.instruction(v)
		}
		if v.Op == ir.NullCheck && v.Args[0].Op == ir.Const { // it always throws
			s.cutEdges = s.cutEdges || len(b.Succs) > 0
			b.KeepOnly(nil)
			break
		}
	}
	s.end(b)
	b.Values = append(b.Values[:0], s.values...)
	s.exits[b.ID] = blockExit{true, s.memory}
	for _, succ := range b.Succs {
		s.describePhiArguments(b, succ)
	}
}

// operand returns the best stand-in for v here.
func (s *simplifier) operand(v *ir.Value) *ir.Value {
	if v = v.Resolve(); v.Op != ir.Const {
		if bits, ok := s.constant(v); ok {
			return s.f.Const(v.Type, bits)
		}
	}
	return v
}

// instruction simplifies v, and adds it to the block if it is still needed.
func (s *simplifier) instruction(v *ir.Value) {
	for i, arg := range v.Args {
		v.Args[i] = s.operand(arg)
	}
	if w := s.fold(v); w != nil {
		v.ReplaceWith(w)
		return
	}
	if v.Op == ir.Nop {
		return
	}
	if earlier := s.findEarlier(v); earlier != nil {
		if v.Type != ir.Void {
			v.ReplaceWith(earlier)
		}
		return
	}
	s.values = append(s.values, v)
	s.describe(v)
	s.assumePassed(v)
	s.updateMemory(v)
}

// make adds a simplified instruction that cannot throw, and returns its result.
func (s *simplifier) make(op ir.Op, typ ir.Type, aux any, args ...*ir.Value) *ir.Value {
	v := s.f.NewValue(s.block, op, typ, args...)
	v.Aux = aux
	s.instruction(v)
	return s.operand(v)
}

// fold returns a value equal to v if there is a simpler one. Otherwise it returns nil,
// and may have changed or removed v.
func (s *simplifier) fold(v *ir.Value) *ir.Value {
	if v.Op.Commutative() && (v.Args[0].Op == ir.Const || v.Args[1].Op != ir.Const && v.Args[0].ID > v.Args[1].ID) {
		v.Args[0], v.Args[1] = v.Args[1], v.Args[0]
	}
	if w := evaluate(s.f, v); w != nil {
		return w
	}
	switch v.Op {
	case ir.Eq, ir.Ne, ir.Lt, ir.Le:
		return s.foldComparison(v)
	case ir.Not:
		return s.foldNot(v.Args[0])
	case ir.InstanceOf, ir.IsInstance, ir.IsExact, ir.Selects, ir.GetClass:
		return s.foldTypeTest(v)
	case ir.NullCheck, ir.BoundsCheck, ir.CheckCast, ir.StoreCheck, ir.InitClass:
		if s.mustPass(v) {
			v.Remove()
		}
	case ir.PutField:
		if v.Args[1].IsConst(0) && s.isUntouched(v.Args[0], v.Field()) {
			v.Remove()
		}
	case ir.ArrayLength:
		return s.foldLength(v.Args[0])
	case ir.GetField, ir.GetStatic, ir.ArrayLoad:
		return s.foldLoad(v)
	case ir.CallVirtual, ir.CallInterface, ir.Call:
		if s.devirtualize(v); v.Op == ir.Call {
			return s.foldLibraryCall(v)
		}
	default:
		if v.Type.IsInteger() {
			return s.foldInteger(v)
		}
	}
	return nil
}

// findEarlier returns an instruction that dominates v and does the same. If there is none, v is noted as one.
func (s *simplifier) findEarlier(v *ir.Value) *ir.Value {
	if !v.Op.Pure() && v.Op != ir.Div && v.Op != ir.Rem && v.Op != ir.StoreCheck {
		return nil
	}
	// Instructions are filed under an argument, so the search is short and needs no hashing.
	anchor := s.f.Null()
	for _, arg := range v.Args {
		if arg.Op != ir.Const {
			anchor = arg
		}
	}
	for n := range s.notes(anchor) {
		if w := n.value; n.kind == computed && w.Op == v.Op && w.Type == v.Type && slices.Equal(w.Args, v.Args) && w.Aux == v.Aux {
			return w
		}
	}
	s.addNote(anchor, note{kind: computed, value: v})
	return nil
}

func (s *simplifier) phi(v *ir.Value) {
	// Once an edge is cut, an irreducible loop may be dead unnoticed, and its phi be left with only its own result.
	if only := soleArgument(v); only != nil && (only.Op == ir.Const || only.Block != s.block && s.dom.Dominates(only.Block, s.block)) {
		v.ReplaceWith(only)
		return
	}
	s.values = append(s.values, v)
	s.describePhi(v)
}

// end simplifies the branch that ends b.
func (s *simplifier) end(b *ir.Block) {
	if b.Control == nil {
		return
	}
	b.Control = s.operand(b.Control)
	if b.Kind == ir.If && b.Control.Op == ir.Not {
		b.Control, b.Succs[0], b.Succs[1] = b.Control.Args[0], b.Succs[1], b.Succs[0]
	}
	if taken := takenEdge(b, b.Control); taken != nil {
		b.KeepOnly(taken)
		s.cutEdges = true
	}
}

// takenEdge returns the successor that b goes to for a control value, or nil if it depends.
func takenEdge(b *ir.Block, control *ir.Value) *ir.Block {
	switch {
	case b.Kind == ir.Switch && len(b.Cases) == 0:
		return b.Succs[0]
	case control.Op != ir.Const:
	case b.Kind == ir.If:
		return b.Succs[1-control.Int]
	case b.Kind == ir.Switch:
		for i, keys := range b.Cases {
			if slices.Contains(keys, int32(control.Int)) {
				return b.Succs[i]
			}
		}
		return b.Succs[len(b.Cases)]
	}
	return nil
}
