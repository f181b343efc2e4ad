// This file checks the invariants of a finished function.

package ir

import (
	"errors"
	"fmt"
	"slices"
)

// Check reports the first way in which f is malformed. The blocks must be in Order.
func (f *Func) Check() error {
	c := checker{f: f, blocks: make([]*Block, f.numBlocks), position: make([]int, f.numValues)}
	if err := c.run(); err != nil {
		return fmt.Errorf("malformed IR of %v: %w", f.Method, err)
	}
	return nil
}

type checker struct {
	f        *Func
	blocks   []*Block // by ID
	position []int    // by value ID: 1 + the index in its block, or 0 if it is in none
	dom      DomTree
}

func (c *checker) run() error {
	if len(c.f.Cells) > 0 && len(c.f.Pads()) == 0 {
		return errors.New("it has cells but no pad")
	}
	for _, b := range c.f.Blocks {
		c.blocks[b.ID] = b
		for i, v := range b.Values {
			if v.Block != b || c.position[v.ID] != 0 {
				return fmt.Errorf("%v is misplaced in %v", v, b)
			}
			c.position[v.ID] = i + 1
		}
	}
	for _, b := range c.f.Blocks {
		if err := errors.Join(c.edges(b), c.end(b)); err != nil {
			return fmt.Errorf("%v: %w", b, err)
		}
	}
	c.dom = c.f.Dominators()
	for _, b := range c.f.Blocks {
		for i, v := range b.Values {
			if err := c.value(v, i); err != nil {
				return fmt.Errorf("%v: %s: %w", b, v.Instruction(), err)
			}
		}
		if b.Control != nil && !c.available(b.Control, b, len(b.Values)) {
			return fmt.Errorf("%v: %v does not dominate its use", b, b.Control)
		}
	}
	return nil
}

func (c *checker) edges(b *Block) error {
	for i, succ := range b.Succs {
		if c.blocks[succ.ID] != succ || succ.PredIndex(b) < 0 || slices.Index(b.Succs, succ) != i {
			return fmt.Errorf("bad edge to %v", succ)
		}
		if succ.IsPad() != (b.Kind == Entry && i > 0) {
			return fmt.Errorf("%v must be a pad exactly if the entry block lists it as one", succ)
		}
	}
	for i, pred := range b.Preds {
		if c.blocks[pred.ID] != pred || !slices.Contains(pred.Succs, b) || b.PredIndex(pred) != i {
			return fmt.Errorf("bad edge from %v", pred)
		}
	}
	if b.Pad != nil && !slices.Contains(c.f.Pads(), b.Pad) {
		return fmt.Errorf("its pad %v is not one", b.Pad)
	}
	return nil
}

func (c *checker) end(b *Block) error {
	control := Void
	if b.Control != nil {
		control = b.Control.Type
	}
	var ok bool
	switch succs := len(b.Succs); b.Kind {
	case Entry:
		ok = b == c.f.Entry() && succs > 0 && len(b.Values) == 0 && len(b.Succs[0].Preds) == 1
	case Goto:
		ok = succs == 1 && control == Void
	case If:
		ok = succs == 2 && control == Bool
	case Switch:
		ok = succs == len(b.Cases)+1 && control == Int32
	case Return:
		ok = succs == 0 && control == c.f.Result
	case Throw:
		ok = succs == 0 && control == Ref
	case Unreachable:
		ok = succs == 0 && control == Void
	}
	if !ok {
		return fmt.Errorf("bad %v", b.Kind)
	}
	return nil
}

// available reports whether v is computed on every path to the instruction at an index of b.
func (c *checker) available(v *Value, b *Block, index int) bool {
	switch {
	case v.Op == Const || v.Op == Param:
		return v.Block == c.f.Entry()
	case v.Type == Void || c.position[v.ID] == 0:
		return false
	case v.Block == b:
		return c.position[v.ID] <= index
	}
	return c.dom.Dominates(v.Block, b)
}

func (c *checker) value(v *Value, index int) error {
	b, want := v.Block, ops[v.Op].args
	if v.Op == Phi {
		want = len(b.Preds)
	}
	switch {
	case v.Op <= Const:
		return errors.New("must not be in a block")
	case want != anyArgs && len(v.Args) != want:
		return fmt.Errorf("needs %d arguments", want)
	case v.Op.Throws() != v.CanThrow() && v.Op != Div && v.Op != Rem:
		return errors.New("must have a site exactly if it can throw")
	case v.Op == Phi && index > 0 && b.Values[index-1].Op != Phi,
		v.Op == Caught && index > 0,
		v.Op == LoadCell && !b.IsPad(),
		v.Op == Fail && (index != len(b.Values)-1 || b.Kind != Unreachable):
		return errors.New("is out of place")
	case (v.Op == LoadCell || v.Op == StoreCell) && !slices.Contains(c.f.Cells, v.Cell()):
		return errors.New("uses another function's cell")
	case !wellTyped(v):
		return errors.New("has the wrong types")
	}
	for i, arg := range v.Args {
		at, before := b, index
		if v.Op == Phi {
			at, before = b.Preds[i], len(b.Preds[i].Values)
		}
		if !c.available(arg, at, before) {
			return fmt.Errorf("%v does not dominate its use", arg)
		}
	}
	return nil
}

func wellTyped(v *Value) bool {
	// is reports whether v has the given result type and argument types.
	is := func(result Type, args ...Type) bool {
		return v.Type == result && slices.EqualFunc(v.Args, args, func(arg *Value, t Type) bool { return arg.Type == t })
	}
	all := func(t Type) bool {
		return !slices.ContainsFunc(v.Args, func(arg *Value) bool { return arg.Type != t })
	}
	switch v.Op {
	case Phi, Add, Sub, Mul, Neg, Min, Max:
		return all(v.Type)
	case Div, Rem, And, Or, Xor, MulHigh, UMulHigh, ReverseBytes:
		return v.Type.IsInteger() && all(v.Type)
	case FDiv, FRem, Sqrt, Abs, Floor, Ceil, Rint:
		return v.Type.IsFloat() && all(v.Type)
	case Shl, Shr, UShr, RotateLeft:
		return v.Type.IsInteger() && is(v.Type, v.Type, Int32)
	case Convert:
		return v.Type != v.Args[0].Type
	case Bitcast:
		return v.Type != v.Args[0].Type && v.Type.Wide() == v.Args[0].Type.Wide()
	case Narrow:
		return is(Int32, Int32)
	case FromBool:
		return is(Int32, Bool)
	case CmpL, CmpG, LeadingZeros, TrailingZeros, BitCount:
		return v.Type == Int32 && all(v.Args[0].Type)
	case Eq, Ne, Lt, Le:
		return v.Type == Bool && all(v.Args[0].Type)
	case SameClass:
		return is(Bool, Ref, Ref)
	case Not:
		return is(Bool, Bool)
	case InstanceOf, IsInstance, IsExact, Selects:
		return is(Bool, Ref)
	case ConstString, ConstClass, CurrentThread, New, Caught, GetClass:
		return v.Type == Ref && all(Ref)
	case NullCheck, CheckCast, StoreCheck, FillArray, Publish, KeepAlive, MonitorEnter, MonitorExit:
		return v.Type == Void && all(Ref)
	case BoundsCheck, ReleaseMonitors:
		return v.Type == Void && all(Int32)
	case NewArray, NewMultiArray:
		return v.Type == Ref && all(Int32)
	case GetField, GetStatic:
		return v.Type == TypeOf(v.Field().Kind) && all(Ref)
	case PutField:
		return is(Void, Ref, TypeOf(v.Field().Kind))
	case PutStatic:
		return is(Void, TypeOf(v.Field().Kind))
	case ArrayLength:
		return is(Int32, Ref)
	case ArrayLoad:
		return is(TypeOf(v.Kind()), Ref, Int32)
	case ArrayStore:
		return is(Void, Ref, Int32, TypeOf(v.Kind()))
	case RawLoad:
		return is(TypeOf(v.Access().Kind), Ref, Int64)
	case RawStore:
		return is(Void, Ref, Int64, TypeOf(v.Access().Kind))
	case RawCAS:
		return is(Bool, Ref, Int64, TypeOf(v.Access().Kind), TypeOf(v.Access().Kind))
	case RawSwap, RawAdd:
		return is(TypeOf(v.Access().Kind), Ref, Int64, v.Type)
	case Call, CallVirtual, CallInterface:
		params, result := TypesOf(v.Method().Signature())
		return is(result, params...)
	case LoadCell:
		return is(v.Cell().Type)
	case StoreCell:
		return is(Void, v.Cell().Type)
	}
	return true
}
