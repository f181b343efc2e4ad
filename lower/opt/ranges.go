// This file works out the ranges of integers and how values compare, and learns from branches and checks.

package opt

import (
	"math"
	"math/bits"

	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/lower/ir"
)

var lengthRange = interval{0, math.MaxInt32}

func kindRange(kind abi.Kind) interval {
	switch kind {
	case abi.Boolean:
		return interval{0, 1}
	case abi.Byte:
		return interval{math.MinInt8, math.MaxInt8}
	case abi.Char:
		return interval{0, math.MaxUint16}
	case abi.Short:
		return interval{math.MinInt16, math.MaxInt16}
	}
	return fullRange(ir.TypeOf(kind))
}

// describe records what the definition of v says about it.
func (s *simplifier) describe(v *ir.Value) {
	switch {
	case v.Type == ir.Ref && s.isNeverNull(v):
		s.restrict(v, nonNull)
	case v.Type.IsInteger():
		s.restrict(v, s.definedRange(v))
		s.relateToOperands(v)
	}
}

func (s *simplifier) isNeverNull(v *ir.Value) bool {
	switch v.Op {
	case ir.New, ir.NewArray, ir.NewMultiArray, ir.ConstString, ir.ConstClass, ir.GetClass, ir.Caught:
		return true
	case ir.Param:
		return v.Int == 0 && !s.f.Method.IsStatic()
	}
	return isBoxing(v) || returnsBuilder(v)
}

func (s *simplifier) definedRange(v *ir.Value) interval {
	switch v.Op {
	case ir.Param:
		return kindRange(abi.KindOf(paramDesc(s.f.Method, int(v.Int))))
	case ir.GetField, ir.GetStatic:
		return kindRange(v.Field().Kind)
	case ir.ArrayLoad, ir.Narrow:
		if v.Kind() == abi.Byte && v.Op == ir.ArrayLoad && s.isOf(v.Args[0], "[Z") {
			return interval{0, 1}
		}
		return kindRange(v.Kind())
	case ir.RawLoad:
		return kindRange(v.Access().Kind)
	case ir.Call, ir.CallVirtual, ir.CallInterface:
		return kindRange(abi.KindOf(cf.Result(v.Method().Desc)))
	case ir.CallGo:
		return kindRange(abi.KindOf(cf.Result(v.Site.Method.Desc)))
	case ir.ArrayLength:
		return lengthRange
	case ir.FromBool:
		return interval{0, 1}
	case ir.CmpL, ir.CmpG:
		return interval{-1, 1}
	case ir.LeadingZeros, ir.TrailingZeros, ir.BitCount:
		return interval{0, int64(width(v.Args[0].Type))}
	case ir.Convert:
		if r := s.rangeOf(v.Args[0]); v.Args[0].Type.IsInteger() && r.within(fullRange(v.Type)) {
			return r
		}
	default:
		if r, ok := s.exactRange(v); ok {
			return r
		}
	}
	return fullRange(v.Type)
}

func width(t ir.Type) int {
	if t.Wide() {
		return 64
	}
	return 32
}

// exactRange returns the range of a binary operation, if one is known in which it cannot wrap.
func (s *simplifier) exactRange(v *ir.Value) (r interval, ok bool) {
	if len(v.Args) != 2 {
		return r, false
	}
	x, y := s.rangeOf(v.Args[0]), s.rangeOf(v.Args[1])
	// Operands within these bounds cannot overflow the int64 arithmetic below.
	addable := interval{math.MinInt64 / 4, math.MaxInt64 / 4}
	small := x.union(y).within(fullRange(ir.Int32))
	shift := y.lo & int64(width(v.Type)-1)
	switch op := v.Op; {
	case op == ir.Add && x.union(y).within(addable):
		r = interval{x.lo + y.lo, x.hi + y.hi}
	case op == ir.Sub && x.union(y).within(addable):
		r = interval{x.lo - y.hi, x.hi - y.lo}
	case op == ir.Mul && small:
		a, b, c, d := x.lo*y.lo, x.lo*y.hi, x.hi*y.lo, x.hi*y.hi
		r = interval{min(a, b, c, d), max(a, b, c, d)}
	case op == ir.Div && y.lo > 0:
		r = interval{min(x.lo/y.lo, x.lo/y.hi), max(x.hi/y.lo, x.hi/y.hi)}
	case op == ir.Rem && y.lo >= 0 && y.hi > 0:
		r = interval{max(min(x.lo, 0), 1-y.hi), min(max(x.hi, 0), y.hi-1)}
	case op == ir.And && (x.lo >= 0 || y.lo >= 0):
		r = interval{0, int64(min(upperBits(x), upperBits(y)))}
	case (op == ir.Or || op == ir.Xor) && x.lo >= 0 && y.lo >= 0:
		r = interval{0, 1<<bits.Len64(uint64(x.hi|y.hi)) - 1}
	case op == ir.Shl && y.lo == y.hi && small && shift < 32:
		r = interval{x.lo << shift, x.hi << shift}
	case (op == ir.Shr || op == ir.UShr && x.lo >= 0) && y.lo == y.hi:
		r = interval{x.lo >> shift, x.hi >> shift}
	case op == ir.Shr || op == ir.UShr && x.lo >= 0:
		r = interval{min(x.lo, 0), max(x.hi, 0)}
	case op == ir.UShr && y.lo == y.hi && shift > 0:
		r = interval{0, fullRange(v.Type).hi >> (shift - 1)}
	case op == ir.Min:
		r = interval{min(x.lo, y.lo), min(x.hi, y.hi)}
	case op == ir.Max:
		r = interval{max(x.lo, y.lo), max(x.hi, y.hi)}
	default:
		return r, false
	}
	return r, r.within(fullRange(v.Type))
}

// upperBits returns a bound on the members of r, read as unsigned.
func upperBits(r interval) uint64 {
	if r.lo < 0 {
		return math.MaxUint64
	}
	return uint64(r.hi)
}

// relateToOperands notes which of its operands v cannot exceed.
func (s *simplifier) relateToOperands(v *ir.Value) {
	switch v.Op {
	case ir.Add:
		if step := v.Args[1]; step.Op == ir.Const && step.Int < 0 {
			if _, exact := s.exactRange(v); exact {
				s.relate(v, v.Args[0], less)
			}
		}
	case ir.And, ir.Min:
		for _, arg := range v.Args {
			if v.Op == ir.Min || s.rangeOf(arg).lo >= 0 {
				s.relate(v, arg, less|equal)
			}
		}
	case ir.Rem:
		if s.rangeOf(v.Args[1]).lo >= 0 {
			s.relate(v, v.Args[1], less)
		}
	}
}

func (s *simplifier) relate(x, y *ir.Value, o ordering) {
	if x.Op != ir.Const && (y.Op != ir.Const || o == less|greater) {
		s.addNote(x, note{kind: compared, value: y, ordering: o})
	}
}

// compare returns the ways in which two integers or references may compare.
func (s *simplifier) compare(x, y *ir.Value) ordering {
	const depth = 2
	return s.compareVia(x, y, depth) & s.compareVia(y, x, depth).reversed()
}

// compareVia uses the notes about x, and chains of up to depth upper bounds.
func (s *simplifier) compareVia(x, y *ir.Value, depth int) ordering {
	if x == y {
		return equal
	}
	possible := unordered
	switch a, b := s.rangeOf(x), s.rangeOf(y); {
	case a.hi < b.lo:
		return less
	case a.hi == b.lo && x.Type != ir.Ref:
		possible = less | equal
	}
	for n := range s.notes(x) {
		switch {
		case n.kind != compared:
		case n.value == y:
			possible &= n.ordering
		case depth > 0 && n.ordering&greater == 0:
			if rest := s.compareVia(n.value, y, depth-1); rest&greater == 0 {
				possible &= less | n.ordering&rest&equal
			}
		}
	}
	return possible
}

// holdsFor returns the orderings under which a comparison holds.
func holdsFor(op ir.Op) ordering {
	return [...]ordering{equal, less | greater, less, less | equal}[op-ir.Eq]
}

// assumeEdge learns what must hold for control to pass from one block to another.
func (s *simplifier) assumeEdge(from, to *ir.Block) {
	switch from.Kind {
	case ir.If:
		s.assume(from.Control, from.Succs[0] == to)
	case ir.Switch:
		for i, keys := range from.Cases {
			if from.Succs[i] == to && len(keys) == 1 {
				s.restrict(from.Control, interval{int64(keys[0]), int64(keys[0])})
			}
		}
	}
}

func (s *simplifier) assume(condition *ir.Value, truth bool) {
	s.restrict(condition, s.rangeOf(s.f.ConstBool(truth)))
	switch condition.Op {
	case ir.Eq, ir.Ne, ir.Lt, ir.Le:
		if o := holdsFor(condition.Op); !condition.Args[0].Type.IsFloat() {
			if !truth {
				o ^= unordered
			}
			s.assumeOrder(condition.Args[0], condition.Args[1], o)
		}
	case ir.InstanceOf, ir.IsInstance, ir.IsExact:
		if truth {
			s.restrict(condition.Args[0], nonNull)
			s.assumeType(condition.Args[0], typeBound{condition.Class(), condition.Op == ir.IsExact})
		}
	case ir.Selects:
		if truth {
			s.assumeType(condition.Args[0], typeBound{class: condition.Method().Class})
		}
	}
}

// assumeOrder learns that x stands to y in one of the given ways.
func (s *simplifier) assumeOrder(x, y *ir.Value, o ordering) {
	s.bound(x, y, o)
	s.bound(y, x, o.reversed())
}

func (s *simplifier) bound(x, y *ir.Value, o ordering) {
	r, other := s.rangeOf(x), s.rangeOf(y)
	if o&greater == 0 {
		r.hi = min(r.hi, other.hi)
	}
	if o&less == 0 {
		r.lo = max(r.lo, other.lo)
	}
	if _, single := s.constant(y); o&equal == 0 && r.lo < r.hi {
		if r.hi == other.hi && (single || o == less) {
			r.hi--
		} else if r.lo == other.lo && (single || o == greater) {
			r.lo++
		}
	}
	s.restrict(x, r)
	s.relate(x, y, o)
}

// assumePassed learns from an instruction's not having thrown.
func (s *simplifier) assumePassed(v *ir.Value) {
	switch v.Op {
	case ir.NullCheck:
		s.restrict(v.Args[0], nonNull)
	case ir.BoundsCheck:
		s.restrict(v.Args[0], lengthRange)
		s.assumeOrder(v.Args[0], v.Args[1], less)
	case ir.CheckCast:
		s.assumeType(v.Args[0], typeBound{class: v.Class()})
	case ir.InitClass:
		s.addNote(s.f.ConstBool(true), note{kind: initialized, class: v.Class()})
	case ir.NewArray, ir.NewMultiArray:
		s.restrict(v.Args[0], lengthRange)
	}
}

// mustPass reports whether a check is needless.
func (s *simplifier) mustPass(check *ir.Value) bool {
	switch check.Op {
	case ir.NullCheck:
		return s.isNonNull(check.Args[0])
	case ir.BoundsCheck:
		return s.rangeOf(check.Args[0]).lo >= 0 && s.compare(check.Args[0], check.Args[1]) == less
	case ir.CheckCast:
		return s.isNullOr(check.Args[0], check.Class())
	case ir.StoreCheck:
		return s.canHold(check)
	}
	return s.isInitialized(check.Class())
}
