package codegen

// Operands. A value is a constant, a Go variable, or folded into the expression of its only user.

import (
	"math"
	"strconv"

	"github.com/dave/jennifer/jen"

	"j2go/lower/ir"
)

// maxFoldDepth keeps expressions readable.
const maxFoldDepth = 6

// isExpression reports whether v is printed by expression, and not by statement.
func isExpression(v *ir.Value) bool {
	switch v.Op {
	case ir.ConstString, ir.ConstClass, ir.GetClass, ir.Phi, ir.Param, ir.Const:
		return false
	case ir.Div, ir.Rem:
		return !v.CanThrow()
	case ir.GetField, ir.GetStatic, ir.ArrayLoad, ir.RawLoad:
		return !v.IsVolatile()
	}
	return v.Op.Pure()
}

// repeatsOperand reports whether the code for user mentions its i-th argument more than once.
func repeatsOperand(user *ir.Value, i int) bool {
	switch user.Op {
	case ir.GetClass, ir.InstanceOf, ir.IsInstance, ir.CheckCast, ir.StoreCheck, ir.ReleaseMonitors:
		return true
	case ir.CallVirtual, ir.CallInterface:
		return i == 0
	}
	return user.IsVolatile()
}

// planFolding counts the uses of each value, and chooses those to print inside their user.
func (p *printer) planFolding() {
	n := p.fn.NumValues()
	p.uses, p.folded = make([]int32, n), make([]bool, n)
	p.countUses()
	// A load may move down to the statement that uses it only if nothing between may write memory.
	writesBefore, depth := make([]int32, n), make([]uint8, n)
	for _, b := range p.fn.Blocks {
		writes := int32(0)
		for _, v := range b.Values {
			writesBefore[v.ID] = writes
			if v.HasEffect() && v.Op != ir.NullCheck && v.Op != ir.BoundsCheck {
				writes++
			}
		}
		fold := func(v *ir.Value, writes int32, userDepth uint8) {
			if v.Block == b && p.uses[v.ID] == 1 && isExpression(v) && userDepth < maxFoldDepth && (v.Op.Pure() || writesBefore[v.ID] == writes) {
				p.folded[v.ID], writesBefore[v.ID], depth[v.ID] = true, writes, userDepth+1
			}
		}
		if b.Control != nil {
			fold(b.Control, writes, 0)
		}
		for i := len(b.Values) - 1; i >= 0; i-- {
			user := b.Values[i]
			if user.Op == ir.Phi || p.uses[user.ID] == 0 && !user.HasEffect() {
				continue
			}
			for j, arg := range user.Args {
				if !repeatsOperand(user, j) {
					fold(arg, writesBefore[user.ID], depth[user.ID])
				}
			}
		}
	}
}

// countUses counts only the uses that get printed, since Go rejects a variable that is never read.
func (p *printer) countUses() {
	var work []*ir.Value
	use := func(v *ir.Value) {
		if p.uses[v.ID]++; p.uses[v.ID] == 1 && !v.HasEffect() {
			work = append(work, v)
		}
	}
	for _, b := range p.fn.Blocks {
		for _, v := range b.Values {
			if v.HasEffect() && v.Op != ir.Publish {
				work = append(work, v)
			}
		}
		if b.Control != nil {
			use(b.Control)
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		for _, arg := range v.Args {
			if arg != v {
				use(arg)
			}
		}
	}
}

func (p *printer) localName(v *ir.Value) string {
	switch {
	case v.Name != "":
		return p.locals.claim(words(v.Name, ""))
	case v.Op == ir.Param && v.Int == 0 && !p.fn.Method.IsStatic():
		return p.locals.claim("this")
	}
	return p.locals.claim("v" + itoa(int(v.ID)))
}

// variable returns the Go variable of a value. A constant gets one where Go must not
// evaluate it: Go's constant arithmetic is exact, and rejects overflow and division by zero.
func (p *printer) variable(v *ir.Value) expr {
	if p.variables[v.ID] == "" {
		name := p.localName(v)
		p.variables[v.ID] = name
		if v.Op == ir.Const {
			p.constants = append(p.constants, jen.Var().Id(name).Id(typeName(v.Type)).Op("=").Add(constant(v)))
		} else {
			p.byType[v.Type] = append(p.byType[v.Type], jen.Id(name))
		}
	}
	return jen.Id(p.variables[v.ID])
}

// value returns v for a place that needs no parentheses. A constant is untyped.
func (p *printer) value(v *ir.Value) expr {
	switch {
	case v.Op == ir.Const:
		return constant(v)
	case p.folded[v.ID]:
		return p.expression(v)
	}
	return p.variable(v)
}

// operand returns v for use beside an operator.
func (p *printer) operand(v *ir.Value) expr {
	if p.folded[v.ID] && hasOperator(v.Op) || v.Op == ir.Const && v.Int < 0 {
		return jen.Parens(p.value(v))
	}
	return p.value(v)
}

// typed returns v as an operand that is not a Go constant.
func (p *printer) typed(v *ir.Value) expr {
	if v.Op == ir.Const {
		return p.variable(v)
	}
	return p.operand(v)
}

// unsigned returns the bits of an integer as the unsigned type of its size.
func (p *printer) unsigned(v *ir.Value) expr {
	if v.Op == ir.Const {
		return convert("u"+typeName(v.Type), p.variable(v))
	}
	return convert("u"+typeName(v.Type), p.value(v))
}

func (p *printer) values(args []*ir.Value) []jen.Code {
	codes := make([]jen.Code, len(args))
	for i, arg := range args {
		codes[i] = p.value(arg)
	}
	return codes
}

func constant(v *ir.Value) expr {
	switch v.Type {
	case ir.Ref:
		return jen.Nil()
	case ir.Bool:
		return jen.Lit(v.Int != 0)
	case ir.Int32, ir.Int64:
		return number(v.Int)
	}
	x := v.Float()
	switch {
	case !math.IsNaN(x) && !math.IsInf(x, 0) && (x != 0 || v.Int == 0):
		return jen.Id(strconv.FormatFloat(x, 'e', -1, 64))
	case v.Type == ir.Float32: // Go has no constant for NaN, an infinity or -0
		return jen.Qual("math", "Float32frombits").Call(jen.Id("0x" + strconv.FormatUint(uint64(uint32(v.Int)), 16)))
	}
	return jen.Qual("math", "Float64frombits").Call(jen.Id("0x" + strconv.FormatUint(uint64(v.Int), 16)))
}
