package codegen

// Instructions that are Go expressions: arithmetic, conditions and plain loads.

import (
	"strconv"

	"github.com/dave/jennifer/jen"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

var operators = map[ir.Op]string{
	ir.Add: "+", ir.Sub: "-", ir.Mul: "*", ir.Div: "/", ir.Rem: "%", ir.FDiv: "/",
	ir.And: "&", ir.Or: "|", ir.Xor: "^", ir.Eq: "==", ir.Ne: "!=", ir.Lt: "<", ir.Le: "<=",
}

// floatFunctions names the functions of package math that are exact on a widened float.
var floatFunctions = map[ir.Op]string{
	ir.Sqrt: "Sqrt", ir.Abs: "Abs", ir.Floor: "Floor", ir.Ceil: "Ceil", ir.Rint: "RoundToEven",
}

var bitCounts = map[ir.Op]string{ir.LeadingZeros: "LeadingZeros", ir.TrailingZeros: "TrailingZeros", ir.BitCount: "OnesCount"}

// hasOperator reports whether the expression for op needs parentheses to be an operand.
func hasOperator(op ir.Op) bool {
	switch op {
	case ir.Neg, ir.Shl, ir.Shr, ir.Not, ir.InstanceOf, ir.IsInstance, ir.IsExact, ir.SameClass, ir.Selects:
		return true
	}
	return operators[op] != ""
}

func bitSize(typ ir.Type) int {
	if typ.Wide() {
		return 64
	}
	return 32
}

func (p *printer) expression(v *ir.Value) expr {
	typ := typeName(v.Type)
	if operator := operators[v.Op]; operator != "" {
		x := p.binary(v, operator)
		if v.Type.IsFloat() && (v.Op == ir.Mul || v.Op == ir.FDiv) {
			return convert(typ, x) // or Go may fuse it with an addition, and round only once
		}
		return x
	}
	if function := floatFunctions[v.Op]; function != "" {
		return convert(typ, jen.Qual("math", function).Call(p.widened(v.Args)...))
	}
	if function := bitCounts[v.Op]; function != "" {
		return convert(typ, jen.Qual(bitsPath, function+itoa(bitSize(v.Args[0].Type))).Call(p.unsigned(v.Args[0])))
	}
	switch v.Op {
	case ir.FRem:
		return convert(typ, p.enter(entryRemainder, p.widened(v.Args)...))
	case ir.Neg:
		return jen.Op("-").Add(p.typed(v.Args[0]))
	case ir.Not:
		return p.negation(v.Args[0])
	case ir.Shl:
		return p.typed(v.Args[0]).Op("<<").Add(p.shiftCount(v))
	case ir.Shr:
		return p.typed(v.Args[0]).Op(">>").Add(p.shiftCount(v))
	case ir.UShr:
		return convert(typ, p.unsigned(v.Args[0]).Op(">>").Add(p.shiftCount(v)))
	case ir.Convert:
		if v.Type.IsInteger() && v.Args[0].Type.IsFloat() {
			return rt("To" + kindName(v.Type.Kind())).Call(p.widened(v.Args)...)
		}
		return convert(typ, p.typed(v.Args[0]))
	case ir.Narrow:
		return convert(typ, convert(goType(v.Kind()), p.typed(v.Args[0])))
	case ir.Bitcast:
		if v.Type.IsFloat() {
			return jen.Qual("math", "Float"+itoa(bitSize(v.Type))+"frombits").Call(p.unsigned(v.Args[0]))
		}
		return convert(typ, jen.Qual("math", "Float"+itoa(bitSize(v.Type))+"bits").Call(p.value(v.Args[0])))
	case ir.FromBool:
		return rt("BoolToInt").Call(p.value(v.Args[0]))
	case ir.CmpL:
		if v.Args[0].Type.IsInteger() {
			return rt("CompareLongs").Call(p.widened(v.Args)...)
		}
		return rt("CompareLess").Call(p.widened(v.Args)...)
	case ir.CmpG:
		return rt("CompareGreater").Call(p.widened(v.Args)...)
	case ir.Min:
		return jen.Min(p.typed(v.Args[0]), p.value(v.Args[1]))
	case ir.Max:
		return jen.Max(p.typed(v.Args[0]), p.value(v.Args[1]))
	case ir.MulHigh:
		return rt("MultiplyHigh").Call(p.values(v.Args)...)
	case ir.UMulHigh:
		return rt("MultiplyHighUnsigned").Call(p.values(v.Args)...)
	case ir.RotateLeft:
		return convert(typ, jen.Qual(bitsPath, "RotateLeft"+itoa(bitSize(v.Type))).Call(p.unsigned(v.Args[0]), convert("int", p.value(v.Args[1]))))
	case ir.ReverseBytes:
		return convert(typ, jen.Qual(bitsPath, "ReverseBytes"+itoa(bitSize(v.Type))).Call(p.unsigned(v.Args[0])))
	case ir.InstanceOf:
		return p.typed(v.Args[0]).Op("!=").Nil().Op("&&").Parens(p.isInstance(v.Args[0], v.Class()))
	case ir.IsInstance:
		return p.isInstance(v.Args[0], v.Class())
	case ir.IsExact:
		return p.wordOf(v.Args[0]).Op("==").Add(p.word(v.Class()))
	case ir.SameClass:
		return p.wordOf(v.Args[0]).Op("==").Add(p.wordOf(v.Args[1]))
	case ir.Selects:
		return virtualSlot(p.wordOf(v.Args[0]), v.Method()).Dot("Key").Op("==").Add(convert("uintptr", p.word(v.Method().Class)))
	case ir.CurrentThread:
		return thread().Dot("Java")
	case ir.ArrayLength:
		return arrayLength(p.typed(v.Args[0]))
	case ir.GetField, ir.GetStatic, ir.ArrayLoad, ir.RawLoad:
		place, kind := p.place(v)
		return loaded(kind, place)
	}
	panic("codegen: no expression for " + v.Op.String())
}

// binary returns an operator expression in which Go evaluates nothing at compile time.
func (p *printer) binary(v *ir.Value, operator string) expr {
	x, y := v.Args[0], v.Args[1]
	left, right := p.operand, p.operand
	if y.Op == ir.Const && (x.Op == ir.Const || y.Int == 0 && (operator == "/" || operator == "%")) {
		right = p.typed
	}
	return left(x).Op(operator).Add(right(y))
}

// negation returns the opposite of a condition.
func (p *printer) negation(v *ir.Value) expr {
	if p.folded[v.ID] {
		switch {
		case v.Op == ir.Not:
			return p.value(v.Args[0])
		case v.Op == ir.Eq:
			return p.binary(v, "!=")
		case v.Op == ir.Ne:
			return p.binary(v, "==")
		case v.Op == ir.Lt && v.Args[0].Type.IsInteger():
			return p.binary(v, ">=")
		case v.Op == ir.Le && v.Args[0].Type.IsInteger():
			return p.binary(v, ">")
		}
	}
	return jen.Op("!").Add(p.operand(v))
}

func (p *printer) shiftCount(shift *ir.Value) expr {
	count, mask := shift.Args[1], bitSize(shift.Type)-1
	if count.Op == ir.Const {
		return number(int(count.Int) & mask)
	}
	return jen.Parens(p.operand(count).Op("&").Add(number(mask)))
}

// widened returns numbers as int64 or float64.
func (p *printer) widened(args []*ir.Value) []jen.Code {
	codes := p.values(args)
	for i, arg := range args {
		switch arg.Type {
		case ir.Float32:
			codes[i] = convert("float64", codes[i])
		case ir.Int32:
			codes[i] = convert("int64", codes[i])
		}
	}
	return codes
}

// wordOf returns the class word of an object that is not null.
func (p *printer) wordOf(object *ir.Value) expr { return p.typed(object).Dot("Class") }

// word returns the word of a class, which is abi.Unloaded until the class is loaded.
func (p *printer) word(c *link.Class) expr {
	if hasFixedWord(c) {
		return number(abi.ArrayWord(c.ElementKind))
	}
	return p.classVariable(c).Dot("Word")
}

// isLeaf reports whether c can have no subtype.
func isLeaf(c *link.Class) bool {
	for c.Element != nil {
		c = c.Element
	}
	return c.Flags.Has(classfile.Final)
}

// quickTest returns a condition under which an object is an instance of c,
// and whether it is false for all others.
func (p *printer) quickTest(object *ir.Value, c *link.Class, operator string) (test expr, complete bool) {
	switch {
	case isLeaf(c):
		test, complete = p.wordOf(object), true
	case !c.IsInterface() && !c.IsArray() && c.Depth < abi.DisplayDepth:
		test, complete = row(p.wordOf(object)).Dot("Display").Index(number(c.Depth)), true
	default:
		test = row(p.wordOf(object)).Dot("Seen").Index(number(abi.SeenSlot(c.Name)))
	}
	return test.Op(operator).Add(p.word(c)), complete
}

func (p *printer) isInstance(object *ir.Value, c *link.Class) expr {
	test, complete := p.quickTest(object, c, "==")
	if complete {
		return test
	}
	test.Op("||")
	if c.IsInterface() {
		bits := jen.Id("0x" + strconv.FormatUint(abi.InterfaceBits(c.Name), 16))
		test.Op("^").Add(row(p.wordOf(object))).Dot("Interfaces").Op("&").Add(bits).Op("==").Lit(0).Op("&&")
	}
	return test.Add(p.enter(entryIsInstance, p.value(object), addressOf(p.classVariable(c))))
}
