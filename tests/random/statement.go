// This file generates statements: code that starts and ends with an empty stack.

package random

import (
	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

// statements emits a few statements, nested at most depth deep.
func (g *generator) statements(depth int) {
	if g.isLeaf {
		depth = min(depth, 1)
	}
	for range 1 + g.rng.IntN(1+depth) {
		if depth > 0 && g.oneIn(3) {
			pick(g, g.ifElse, g.ifElse, g.countedLoop, g.countedLoop, g.tryCatch, g.tryFinally, g.subroutine, g.synchronized)(depth - 1)
		} else {
			pick(g, g.assignNumber, g.assignNumber, g.assignNumber, g.assignReference, g.increment,
				g.storeElement, g.storeElement, g.storeField, g.storeField, g.rareStatement)()
		}
	}
}

const expressionDepth = 3

func (g *generator) assignNumber() {
	desc := pick(g, numbers...)
	g.number(desc, expressionDepth)
	g.Store(desc, g.variable(desc))
}

func (g *generator) assignReference() {
	if g.oneIn(3) {
		desc := pick(g, g.arrays...)
		g.array(desc, 2)
		g.Store(desc, g.variable(desc))
		return
	}
	g.cell(2)
	g.Store(cellDesc, g.variable(cellDesc))
}

func (g *generator) increment() { g.Inc(g.variable("I"), pick[int16](g, 1, -1, 2, 127, -128, 30000)) }

func (g *generator) storeElement() {
	desc := pick(g, g.arrays...)
	g.array(desc, 1)
	g.index(2)
	g.number(computational(desc[1:]), 2)
	g.Op(elementOp(classfile.OpIastore, desc[1:]))
}

func (g *generator) storeField() {
	name, desc := "next", cellDesc
	isStatic := g.oneIn(3)
	if !isStatic {
		g.cell(1)
	}
	if g.oneIn(5) {
		g.cell(2)
		if isStatic {
			name = "shared"
		}
	} else {
		desc = pick(g, storables...)
		name = fieldName(desc, isStatic)
		g.number(computational(desc), 2) // not narrowed: the store does that
	}
	if isStatic {
		g.Field(classfile.OpPutstatic, cellClass, name, desc)
	} else {
		g.Field(classfile.OpPutfield, cellClass, name, desc)
	}
}

func (g *generator) rareStatement() {
	switch g.rng.IntN(4) {
	case 0:
		const class = "java/lang/IllegalStateException"
		var skip asm.Label
		g.branch(1, &skip)
		g.branch(1, &skip)
		g.Type(classfile.OpNew, class)
		g.Op(classfile.OpDup)
		g.Invoke(classfile.OpInvokespecial, class, "<init>", "()V")
		g.Op(classfile.OpAthrow)
		g.Bind(&skip)
	case 1:
		desc := pick(g, g.arrays...)
		for range 2 {
			g.array(desc, 0)
			g.Int(g.rng.Int32N(4))
		}
		g.index(1)
		g.static("java/lang/System", "arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V")
	default: // a value that is not used may still throw
		desc := pick(g, numbers...)
		g.number(desc, 2)
		g.Pop(desc)
	}
}

func (g *generator) ifElse(depth int) {
	var otherwise, end asm.Label
	g.branch(2, &otherwise)
	g.statements(depth)
	g.Jump(classfile.OpGoto, &end)
	g.Bind(&otherwise)
	if g.oneIn(2) {
		g.statements(depth)
	}
	g.Bind(&end)
}

// countedLoop runs a counter up or down over about the indexes of an array. Some loops overshoot by one.
func (g *generator) countedLoop(depth int) {
	counter, step := g.NewLocal("I"), pick[int16](g, 1, 1, 1, 2, -1)
	desc := pick(g, g.arrays...)
	array, fixedBound := g.variable(desc), g.oneIn(3)
	bound := func() {
		if fixedBound {
			g.Int(arrayLength)
			return
		}
		g.Load(desc, array)
		g.Op(classfile.OpArraylength)
	}
	if step > 0 {
		g.Int(pick[int32](g, 0, 0, 0, 0, 1, -1))
	} else {
		bound()
		g.Int(pick[int32](g, 1, 1, 1, 0))
		g.Op(classfile.OpIsub)
	}
	g.Store("I", counter)

	var end asm.Label
	head := g.Here()
	g.Load("I", counter)
	if step > 0 {
		bound()
		g.Jump(pick(g, classfile.OpIfIcmpge, classfile.OpIfIcmpge, classfile.OpIfIcmpge, classfile.OpIfIcmpgt), &end)
	} else {
		g.Jump(classfile.OpIflt, &end)
	}
	g.counters = append(g.counters, counter)
	g.statements(depth)
	g.counters = g.counters[:len(g.counters)-1]
	g.Inc(counter, step)
	g.Jump(classfile.OpGoto, head)
	g.Bind(&end)
}

// guarded emits statements and then after. If the statements throw an exception of a class, it runs handle.
func (g *generator) guarded(depth int, class string, after, handle func()) {
	var handler, done asm.Label
	start := g.Here()
	g.statements(depth)
	g.Catch(start, g.Here(), &handler, class)
	after()
	g.Jump(classfile.OpGoto, &done)
	g.Bind(&handler)
	handle()
	g.Bind(&done)
}

func (g *generator) tryCatch(depth int) {
	g.guarded(depth, pick(g, exceptions...), func() {}, func() {
		g.consumeException()
		g.statements(0)
	})
}

// finally emits statements, with cleanup on both of their ways out.
func (g *generator) finally(depth int, cleanup func()) {
	const throwableDesc = "Ljava/lang/Throwable;"
	g.guarded(depth, "", cleanup, func() {
		pending := g.NewLocal(throwableDesc)
		g.Store(throwableDesc, pending)
		cleanup()
		g.Load(throwableDesc, pending)
		g.Op(classfile.OpAthrow)
	})
}

func (g *generator) tryFinally(depth int) { g.finally(depth, func() { g.statements(0) }) }

// subroutine emits a finally block as compilers did before Java 6.
func (g *generator) subroutine(depth int) {
	const addressDesc = "Ljava/lang/Object;"
	var entry, done asm.Label
	g.finally(depth, func() { g.Jump(classfile.OpJsr, &entry) })
	g.Jump(classfile.OpGoto, &done)
	g.Bind(&entry)
	address := g.NewLocal(addressDesc)
	g.Store(addressDesc, address)
	g.statements(depth)
	g.Ret(address)
	g.Bind(&done)
}

func (g *generator) synchronized(depth int) {
	lock := g.NewLocal(cellDesc)
	g.cell(1)
	g.Op(classfile.OpDup)
	g.Store(cellDesc, lock)
	g.Op(classfile.OpMonitorenter)
	g.finally(depth, func() {
		g.Load(cellDesc, lock)
		g.Op(classfile.OpMonitorexit)
	})
}
