// This file generates expressions of the four numeric types. Each pushes one value, and nests at most depth deep.

package random

import (
	"math"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

// The types to choose from. Repetition gives weight.
var (
	numbers   = []string{"I", "I", "I", "J", "J", "F", "D"}
	storables = []string{"I", "I", "J", "F", "D", "B", "C", "S"}
)

// computational returns the type that a stored value has on the stack.
func computational(desc string) string {
	if strings.Contains("BCS", desc) {
		return "I"
	}
	return desc
}

func isIntegral(desc string) bool { return desc == "I" || desc == "J" }

func (g *generator) number(desc string, depth int) {
	switch {
	case depth > 0 && !g.oneIn(5):
		pick(g, g.arithmetic, g.arithmetic, g.arithmetic, g.bitwise, g.bitwise, g.conversion, g.loadElement, g.loadField,
			g.conditional, g.shuffled, g.libraryCall, g.rareNumber)(desc, depth-1)
	case g.oneIn(3):
		g.constant(desc)
	case desc == "I" && len(g.counters) > 0 && g.oneIn(3):
		g.Load(desc, pick(g, g.counters...))
	default:
		g.Load(desc, g.variable(desc))
	}
}

func (g *generator) constant(desc string) {
	fraction := pick(g, 0, math.Copysign(0, -1), 1, -1, 0.5, 2, 0.1, 1e10, -3e19, 1e-40, math.MaxFloat32, math.Inf(1), math.NaN(), g.rng.NormFloat64())
	whole := pick(g, 0, 1, -1, 2, 3, 4, 7, 8, 10, 31, 32, 33, 63, 64, 255, -256, 65535, math.MinInt32, math.MaxInt32, int64(g.rng.Uint64()))
	switch desc {
	case "I":
		g.Int(int32(whole))
	case "J":
		g.Long(pick(g, whole, whole, whole, whole<<32, math.MinInt64, math.MaxInt64))
	case "F":
		g.Float(float32(fraction))
	default:
		g.Double(fraction)
	}
}

func (g *generator) arithmetic(desc string, depth int) {
	op := pick(g, classfile.OpIadd, classfile.OpIadd, classfile.OpIsub, classfile.OpIsub, classfile.OpImul, classfile.OpImul,
		classfile.OpIdiv, classfile.OpIrem, classfile.OpIneg)
	g.number(desc, depth)
	switch {
	case op == classfile.OpIneg:
	case op >= classfile.OpIdiv && !g.oneIn(3):
		g.constant(desc) // seldom zero, and what strength reduction looks for
	default:
		g.number(desc, depth)
	}
	g.Op(asm.Typed(op, desc))
}

func (g *generator) bitwise(desc string, depth int) {
	if !isIntegral(desc) {
		g.arithmetic(desc, depth)
		return
	}
	op := pick(g, classfile.OpIshl, classfile.OpIshr, classfile.OpIushr, classfile.OpIand, classfile.OpIor, classfile.OpIxor)
	g.number(desc, depth)
	if op <= classfile.OpIushr {
		g.number("I", depth)
	} else {
		g.number(desc, depth)
	}
	g.Op(asm.Typed(op, desc))
}

func (g *generator) conversion(desc string, depth int) {
	from := pick(g, numbers...)
	g.number(from, depth)
	if from == "I" && desc == "I" {
		g.Op(pick(g, classfile.OpI2b, classfile.OpI2c, classfile.OpI2s))
	}
	g.convert(from, desc)
}

func (g *generator) convert(from, to string) {
	for op := classfile.OpI2l; op <= classfile.OpD2f; op++ {
		if pops, pushes, _ := op.Effect(); pops == from && pushes == to {
			g.Op(op)
		}
	}
}

// conditional chooses between two values, perhaps with others waiting on the stack below.
func (g *generator) conditional(desc string, depth int) {
	var otherwise, end asm.Label
	g.branch(depth, &otherwise)
	g.number(desc, depth)
	g.Jump(classfile.OpGoto, &end)
	g.Bind(&otherwise)
	g.number(desc, depth)
	g.Bind(&end)
}

// shuffled exercises the dup instructions, and assignment to a variable whose old value is still on the stack.
func (g *generator) shuffled(desc string, depth int) {
	other := pick(g, numbers...)
	dup := classfile.OpDup
	if classfile.Slots(desc) == 2 {
		dup = classfile.OpDup2
	}
	switch {
	case g.oneIn(2):
		g.number(desc, depth)
		g.Op(dup)
		g.Store(desc, g.variable(desc))
	case classfile.Slots(desc)+classfile.Slots(other) == 2 && g.oneIn(2):
		g.number(other, depth)
		g.number(desc, depth)
		g.Op(classfile.OpSwap)
		g.Store(other, g.variable(other))
	default:
		g.number(other, depth)
		g.number(desc, depth)
		g.Op(dup + classfile.Opcode(classfile.Slots(other)))
		g.Store(desc, g.variable(desc))
		g.Store(other, g.variable(other))
	}
}

// intrinsics lists, as class.name and descriptor, methods that a compiler may replace and whose results are exact.
var intrinsics = []string{
	"Math.min (II)I", "Math.max (II)I", "Math.abs (I)I", "Math.min (JJ)J", "Math.max (JJ)J", "Math.abs (J)J",
	"Math.min (FF)F", "Math.max (FF)F", "Math.abs (F)F", "Math.min (DD)D", "Math.max (DD)D", "Math.abs (D)D",
	"Math.sqrt (D)D", "Math.floor (D)D", "Math.ceil (D)D", "Math.rint (D)D", "Math.round (D)J", "Math.round (F)I", "Math.signum (D)D",
	"Math.addExact (II)I", "Math.multiplyExact (JJ)J", "Math.floorMod (II)I", "Math.floorDiv (JJ)J", "Math.multiplyHigh (JJ)J",
	"Integer.bitCount (I)I", "Integer.numberOfLeadingZeros (I)I", "Integer.numberOfTrailingZeros (I)I", "Integer.reverse (I)I",
	"Integer.reverseBytes (I)I", "Integer.rotateLeft (II)I", "Integer.compareUnsigned (II)I", "Integer.divideUnsigned (II)I",
	"Long.bitCount (J)I", "Long.numberOfLeadingZeros (J)I", "Long.numberOfTrailingZeros (J)I", "Long.reverseBytes (J)J",
	"Long.rotateRight (JI)J", "Long.compare (JJ)I", "Long.remainderUnsigned (JJ)J",
	"Float.floatToIntBits (F)I", "Float.intBitsToFloat (I)F", "Float.compare (FF)I",
	"Double.doubleToLongBits (D)J", "Double.longBitsToDouble (J)D", "Double.compare (DD)I",
}

func (g *generator) libraryCall(desc string, depth int) {
	qualified, signature, _ := strings.Cut(pick(g, intrinsics...), " ")
	class, name, _ := strings.Cut(qualified, ".")
	g.call("java/lang/"+class, name, signature, depth)
	g.convert(classfile.Result(signature), desc)
}

func (g *generator) call(class, name, desc string, depth int) {
	for param := range classfile.Params(desc) {
		if param == cellDesc {
			g.cell(depth)
		} else {
			g.number(param, depth)
		}
	}
	g.static(class, name, desc)
}

func (g *generator) rareNumber(desc string, depth int) {
	result := "I"
	switch choice := g.rng.IntN(8); {
	case choice == 0 && !g.isLeaf && len(g.counters) == 0:
		g.call(g.class, methodName(g.rng.IntN(leafMethods)), methodDesc, 0)
		result = "J"
	case choice <= 1:
		g.call(cellClass, "note", "(I)I", depth)
	case choice == 2:
		g.comparison(pick(g, "J", "F", "D"), depth)
	case choice == 3:
		g.array(pick(g, g.arrays...), depth)
		g.Op(classfile.OpArraylength)
	case choice == 4:
		g.call("java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;", depth)
		g.Invoke(classfile.OpInvokevirtual, "java/lang/Integer", "intValue", "()I")
	case choice == 5:
		g.cell(depth)
		g.number("I", depth)
		g.Invoke(classfile.OpInvokeinterface, "Mixer", "mix", "(I)I")
	default:
		g.cell(depth)
		g.number("I", depth)
		g.Invoke(classfile.OpInvokevirtual, cellClass, "mix", "(I)I")
	}
	g.convert(result, desc)
}

// comparison pushes -1, 0 or 1 for two longs, floats or doubles.
func (g *generator) comparison(desc string, depth int) {
	g.number(desc, depth)
	g.number(desc, depth)
	switch desc {
	case "J":
		g.Op(classfile.OpLcmp)
	case "F":
		g.Op(pick(g, classfile.OpFcmpl, classfile.OpFcmpg))
	default:
		g.Op(pick(g, classfile.OpDcmpl, classfile.OpDcmpg))
	}
}

// branch jumps to a label on some condition.
func (g *generator) branch(depth int, to *asm.Label) {
	relation := classfile.Opcode(g.rng.IntN(6))
	switch g.rng.IntN(10) {
	case 0:
		g.cell(depth)
		g.Jump(pick(g, classfile.OpIfnull, classfile.OpIfnonnull), to)
	case 1:
		g.cell(depth)
		g.cell(depth)
		g.Jump(pick(g, classfile.OpIfAcmpeq, classfile.OpIfAcmpne), to)
	case 2:
		g.cell(depth)
		g.Type(classfile.OpInstanceof, pick(g, twinClass, twinClass, cellClass, "Mixer", "java/lang/Runnable"))
		g.Jump(pick(g, classfile.OpIfeq, classfile.OpIfne), to)
	case 3, 4:
		g.comparison(pick(g, "J", "F", "D"), depth)
		g.Jump(classfile.OpIfeq+relation, to)
	case 5, 6:
		g.number("I", depth)
		g.Jump(classfile.OpIfeq+relation, to)
	default:
		g.number("I", depth)
		g.number("I", depth)
		g.Jump(classfile.OpIfIcmpeq+relation, to)
	}
}

// smallInt pushes an int that is usually a valid index or switch key.
func (g *generator) smallInt(depth int) {
	g.number("I", depth)
	switch g.rng.IntN(12) {
	case 0:
	case 1:
		g.Int(arrayLength)
		g.Op(classfile.OpIrem)
	default:
		g.Int(arrayLength - 1)
		g.Op(classfile.OpIand)
	}
}
