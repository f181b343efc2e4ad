// This file generates the outline of a method: its variables, blocks, handlers and result.

package random

import (
	"math"
	"slices"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

const (
	initialFuel = 24
	arrayLength = 8
)

func (g *generator) method() {
	g.declareVariables()
	count := 1 + g.rng.IntN(8)
	if g.isLeaf {
		count = 1 + g.rng.IntN(2)
	}
	blocks := make([]*asm.Label, count+1)
	for i := range count {
		blocks[i] = new(asm.Label)
	}
	blocks[count] = &g.exit
	for i := range count {
		g.Bind(blocks[i])
		g.statements(2)
		g.terminator(blocks, i)
	}
	g.Bind(&g.exit)
	g.result()
	g.handlers(blocks)
}

func (g *generator) declareVariables() {
	g.variables = make(map[string][]int)
	slot := 0
	for param := range classfile.Params(methodDesc) {
		g.variables[param] = append(g.variables[param], slot)
		slot += classfile.Slots(param)
	}
	declare := func(desc string) {
		slot := g.NewLocal(desc)
		g.Store(desc, slot)
		g.variables[desc] = append(g.variables[desc], slot)
	}
	for range g.rng.IntN(4) {
		desc := pick(g, numbers...)
		g.constant(desc)
		declare(desc)
	}
	for range 1 + g.rng.IntN(2) {
		element := pick(g, storables...)
		g.Int(arrayLength)
		g.NewArray(element)
		declare("[" + element)
		g.arrays = append(g.arrays, "["+element)
	}
	for range 1 + g.rng.IntN(2) {
		g.newCell(0)
		declare(cellDesc)
	}
	g.fuel = g.NewLocal("I")
	g.Int(initialFuel)
	g.Store("I", g.fuel)
}

// spendFuel leaves the method if it has looped enough.
func (g *generator) spendFuel() {
	g.Inc(g.fuel, -1)
	g.Load("I", g.fuel)
	g.Jump(classfile.OpIflt, &g.exit)
}

// terminator ends block i, which may also fall through to the next.
func (g *generator) terminator(blocks []*asm.Label, i int) {
	targets := blocks[i+1:]
	if g.oneIn(2) {
		g.spendFuel()
		targets = blocks[:len(blocks)-1]
	}
	switch g.rng.IntN(8) {
	case 0:
		g.Jump(classfile.OpGoto, pick(g, targets...))
	case 1, 2:
		cases := make([]*asm.Label, 1+g.rng.IntN(4))
		for i := range cases {
			cases[i] = pick(g, targets...)
		}
		g.switchTo(cases, blocks[i+1])
	default:
		g.branch(2, pick(g, targets...))
	}
}

func (g *generator) switchTo(cases []*asm.Label, otherwise *asm.Label) {
	g.smallInt(2)
	if g.oneIn(2) {
		g.TableSwitch(pick[int32](g, 0, 0, 1, -2, math.MinInt32, int32(math.MaxInt32-len(cases)+1)), cases, otherwise)
		return
	}
	keys := []int32{math.MinInt32, -128, -1, 0, 1, 2, 3, 5, 7, 255, math.MaxInt32}
	g.rng.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	keys = keys[:len(cases)]
	slices.Sort(keys)
	g.LookupSwitch(keys, cases, otherwise)
}

// exceptions lists catch types; "" catches all.
var exceptions = []string{
	"", "", "java/lang/RuntimeException", "java/lang/RuntimeException", "java/lang/ArithmeticException",
	"java/lang/NullPointerException", "java/lang/IndexOutOfBoundsException", "java/lang/ClassCastException",
}

// handlers covers runs of blocks, which may overlap in any way, with handlers that go on at any block.
func (g *generator) handlers(blocks []*asm.Label) {
	for range g.rng.IntN(4) {
		start, end := 0, len(blocks)-1
		if g.oneIn(2) {
			start = g.rng.IntN(end)
			end -= g.rng.IntN(end - start)
		}
		var handler asm.Label
		g.Catch(blocks[start], blocks[end], &handler, pick(g, exceptions...))
		g.Bind(&handler)
		g.consumeException()
		g.spendFuel()
		g.Jump(classfile.OpGoto, pick(g, blocks...))
	}
}

func (g *generator) consumeException() {
	if g.oneIn(3) {
		g.Op(classfile.OpPop)
		return
	}
	g.static(cellClass, "note", "(Ljava/lang/Throwable;)I")
	g.Store("I", g.variable("I"))
}

// result returns a digest of most variables. The others are dead, or do not escape.
func (g *generator) result() {
	g.Long(0)
	for _, desc := range slices.Concat(numbers, g.arrays, []string{cellDesc}) {
		for _, slot := range g.variables[desc] {
			if g.oneIn(5) {
				continue
			}
			g.Long(1_000_003)
			g.Op(classfile.OpLmul)
			g.Load(desc, slot)
			g.digest(desc)
			g.Op(classfile.OpLadd)
		}
	}
	g.Return()
}

// digest turns a value into a long. All NaNs give the same, as their payload is not specified.
func (g *generator) digest(desc string) {
	switch desc {
	case "J":
	case "D":
		g.static("java/lang/Double", "doubleToLongBits", "(D)J")
	case cellDesc:
		g.static(cellClass, "digest", "("+cellDesc+")J")
	case "I":
		g.Op(classfile.OpI2l)
	case "F":
		g.static("java/lang/Float", "floatToIntBits", "(F)I")
		g.digest("I")
	default:
		g.static("java/util/Arrays", "hashCode", "("+desc+")I")
		g.digest("I")
	}
}
