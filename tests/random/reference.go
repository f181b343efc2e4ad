// This file generates expressions that give arrays and objects, and loads from them.

package random

import (
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

// elementOp returns the variant of iaload or iastore for an element type.
func elementOp(op classfile.Opcode, element string) classfile.Opcode {
	return op + classfile.Opcode(strings.Index("IJFDLBCS", element[:1]))
}

func fieldName(desc string, isStatic bool) string {
	if isStatic {
		return "s" + desc
	}
	return "f" + desc
}

func (g *generator) array(desc string, depth int) {
	switch {
	case depth == 0 || !g.oneIn(6):
		g.Load(desc, g.variable(desc))
	case g.oneIn(8):
		g.Op(classfile.OpAconstNull)
	case g.oneIn(3):
		g.Load(desc, g.variable(desc))
		g.Invoke(classfile.OpInvokevirtual, desc, "clone", "()Ljava/lang/Object;")
		g.Type(classfile.OpCheckcast, desc)
	case g.oneIn(4):
		g.Int(arrayLength)
		g.length(depth - 1)
		g.NewMultiArray("["+desc, 2)
		g.index(depth - 1)
		g.Op(classfile.OpAaload)
	default:
		g.length(depth - 1)
		g.NewArray(desc[1:])
	}
}

// length pushes a small array length, which is now and then negative.
func (g *generator) length(depth int) {
	g.number("I", depth)
	g.Int(arrayLength + 2)
	g.Op(classfile.OpIrem)
	g.Int(arrayLength)
	g.Op(classfile.OpIadd)
}

func (g *generator) index(depth int) {
	switch {
	case len(g.counters) > 0 && !g.oneIn(4):
		g.Load("I", pick(g, g.counters...))
		if g.oneIn(6) {
			g.Int(pick[int32](g, 1, -1))
			g.Op(classfile.OpIadd)
		}
	case g.oneIn(2):
		g.Int(g.rng.Int32N(3))
	default:
		g.smallInt(depth)
	}
}

func (g *generator) loadElement(desc string, depth int) {
	array := pick(g, g.arrays...)
	g.array(array, depth)
	g.index(depth)
	g.Op(elementOp(classfile.OpIaload, array[1:]))
	g.convert(computational(array[1:]), desc)
}

func (g *generator) loadField(desc string, depth int) {
	field := pick(g, desc, pick(g, storables...))
	if g.oneIn(3) {
		g.Field(classfile.OpGetstatic, cellClass, fieldName(field, true), field)
	} else {
		g.cell(depth)
		g.Field(classfile.OpGetfield, cellClass, fieldName(field, false), field)
	}
	g.convert(computational(field), desc)
}

func (g *generator) newCell(depth int) {
	class := pick(g, cellClass, cellClass, twinClass)
	g.Type(classfile.OpNew, class)
	g.Op(classfile.OpDup)
	g.number("I", depth)
	g.Invoke(classfile.OpInvokespecial, class, "<init>", "(I)V")
}

func (g *generator) cell(depth int) {
	if depth == 0 || g.oneIn(2) {
		g.Load(cellDesc, g.variable(cellDesc))
		return
	}
	depth--
	switch g.rng.IntN(16) {
	case 0:
		g.cell(depth)
		g.Field(classfile.OpGetfield, cellClass, "next", cellDesc)
	case 1:
		g.cell(depth)
		g.Type(classfile.OpCheckcast, twinClass)
	case 2:
		g.throughArray(depth)
	case 3, 4, 5:
		g.Field(classfile.OpGetstatic, cellClass, "shared", cellDesc)
	case 6, 7, 8:
		var otherwise, end asm.Label
		g.branch(depth, &otherwise)
		g.cell(depth)
		g.Jump(classfile.OpGoto, &end)
		g.Bind(&otherwise)
		g.cell(depth)
		g.Bind(&end)
	default:
		g.newCell(depth)
	}
}

// throughArray stores a cell in a new array, which may refuse it, and loads it back.
func (g *generator) throughArray(depth int) {
	g.Int(1)
	g.NewArray(classfile.DescOfClass(pick(g, cellClass, cellClass, twinClass)))
	g.Op(classfile.OpDup)
	g.Int(0)
	g.cell(depth)
	g.Op(classfile.OpAastore)
	g.Int(0)
	g.Op(classfile.OpAaload)
}
