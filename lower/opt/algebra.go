// This file applies identities to integer arithmetic and to comparisons.

package opt

import (
	"math/bits"

	"j2go/lower/ir"
)

func (s *simplifier) foldInteger(v *ir.Value) *ir.Value {
	switch v.Op {
	case ir.Narrow:
		if s.rangeOf(v.Args[0]).within(kindRange(v.Kind())) {
			return v.Args[0]
		}
	case ir.Convert:
		if x := v.Args[0]; x.Op == ir.Convert && x.Type == ir.Int64 && x.Args[0].Type == ir.Int32 {
			return x.Args[0]
		}
	case ir.Div, ir.Rem:
		if r := s.rangeOf(v.Args[1]); r.lo > 0 || r.hi < 0 {
			v.Site = nil
		}
		fallthrough
	case ir.Add, ir.Sub, ir.Mul, ir.And, ir.Or, ir.Xor, ir.Shl, ir.Shr, ir.UShr:
		if v.Args[1].Op == ir.Const {
			return s.foldWithConstant(v, v.Args[0], v.Args[1].Int)
		}
		if v.Op == ir.Sub && v.Args[0] == v.Args[1] {
			return s.f.Const(v.Type, 0)
		}
	}
	return nil
}

func (s *simplifier) foldWithConstant(v, x *ir.Value, c int64) *ir.Value {
	with := func(op ir.Op, x *ir.Value, c int64) *ir.Value {
		return s.make(op, v.Type, nil, x, s.f.Const(v.Type, c))
	}
	r := s.rangeOf(x)
	switch v.Op {
	case ir.Sub:
		return with(ir.Add, x, -c)
	case ir.Add, ir.Or, ir.Xor:
		if c == 0 {
			return x
		}
		if v.Op == ir.Add && x.Op == ir.Add && x.Args[1].Op == ir.Const && s.loops.of(x.Block) == s.loops.of(s.block) {
			return with(ir.Add, x.Args[0], x.Args[1].Int+c)
		}
	case ir.Mul:
		if c == 1 {
			return x
		}
	case ir.Div, ir.Rem:
		switch {
		case c <= 0 || c&(c-1) != 0 || r.lo < 0:
		case v.Op == ir.Rem:
			return with(ir.And, x, c-1)
		default:
			return s.make(ir.Shr, v.Type, nil, x, s.f.Const(ir.Int32, int64(bits.TrailingZeros64(uint64(c)))))
		}
	case ir.And:
		if c == -1 || c&(c+1) == 0 && r.within(interval{0, c}) {
			return x
		}
	case ir.Shl, ir.Shr, ir.UShr:
		if c&int64(width(v.Type)-1) == 0 {
			return x
		}
	}
	return nil
}

func (s *simplifier) not(condition *ir.Value) *ir.Value {
	return s.make(ir.Not, ir.Bool, nil, condition)
}

func (s *simplifier) foldNot(c *ir.Value) *ir.Value {
	switch {
	case c.Op == ir.Not:
		return c.Args[0]
	case c.Op == ir.Eq || c.Op == ir.Ne:
		return s.make(ir.Eq+ir.Ne-c.Op, ir.Bool, nil, c.Args...)
	case (c.Op == ir.Lt || c.Op == ir.Le) && c.Args[0].Type.IsInteger():
		return s.make(ir.Lt+ir.Le-c.Op, ir.Bool, nil, c.Args[1], c.Args[0])
	}
	return nil
}

func (s *simplifier) foldComparison(v *ir.Value) *ir.Value {
	x, y, holds := v.Args[0], v.Args[1], holdsFor(v.Op)
	if x.Type.IsFloat() {
		return nil
	}
	possible := s.compare(x, y)
	if x.Type == ir.Ref && areDistinct(x, y) {
		possible &^= equal
	}
	if possible&holds == 0 || possible&^holds == 0 {
		return s.f.ConstBool(possible&holds != 0)
	}
	if x.Op == ir.Const || x.Op == ir.ConstClass {
		x, y, holds = y, x, holds.reversed()
	}
	var test *ir.Value // equal to x == y
	switch {
	case (x.Op == ir.CmpL || x.Op == ir.CmpG) && y.IsConst(0):
		return s.compareDirectly(x, holds)
	case x.Op == ir.FromBool && y.IsConst(1):
		test = x.Args[0]
	case x.Op == ir.FromBool && y.IsConst(0):
		test = s.not(x.Args[0])
	case x.Op == ir.GetClass && y.Op == ir.GetClass:
		test = s.make(ir.SameClass, ir.Bool, nil, x.Args[0], y.Args[0])
	case x.Op == ir.GetClass && y.Op == ir.ConstClass:
		test = s.make(ir.IsExact, ir.Bool, y.Class(), x.Args[0])
	case x.Op == ir.Convert && x.Type == ir.Int64 && x.Args[0].Type == ir.Int32 && y.Op == ir.Const:
		return s.comparison(holds, x.Args[0], s.f.Const(ir.Int32, y.Int)) // y fits, or the ranges would have decided
	default:
		return nil
	}
	if holds&equal == 0 {
		return s.not(test)
	}
	return test
}

// areDistinct reports whether two different values are sure to be different objects.
func areDistinct(x, y *ir.Value) bool {
	fresh := func(v *ir.Value) bool { return v.Op == ir.New || v.Op == ir.NewArray }
	older := func(v *ir.Value) bool { return fresh(v) || v.Op == ir.Param }
	return x != y && (fresh(x) && older(y) || fresh(y) && older(x) || x.Op == y.Op && (x.Op == ir.ConstString || x.Op == ir.ConstClass) && x.Aux != y.Aux)
}

// compareDirectly returns a condition that holds when the result of a three-way comparison stands to 0 as given.
func (s *simplifier) compareDirectly(threeWay *ir.Value, holds ordering) *ir.Value {
	x, y := threeWay.Args[0], threeWay.Args[1]
	forNaN := less
	if threeWay.Op == ir.CmpG {
		forNaN = greater
	}
	if x.Type.IsFloat() && holds&forNaN != 0 {
		return s.not(s.comparison(holds^unordered, x, y))
	}
	return s.comparison(holds, x, y)
}

// comparison returns a condition that holds when x stands to y as given.
func (s *simplifier) comparison(holds ordering, x, y *ir.Value) *ir.Value {
	if holds&(less|greater) == greater {
		holds, x, y = holds.reversed(), y, x
	}
	op := ir.Eq
	for holdsFor(op) != holds {
		op++
	}
	return s.make(op, ir.Bool, nil, x, y)
}
