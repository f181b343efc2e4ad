// This file devirtualises calls behind a test of the receiver. The virtual call stays for
// when the test fails, so a class defined at run time can still override anything.

package opt

import (
	"slices"

	"j2go/jvm/link"
	"j2go/lower/ir"
)

// likelyReceivers names the class that most often stands behind some of the JDK's interfaces.
var likelyReceivers = map[string]string{
	"java/lang/CharSequence": "java/lang/String",
	"java/util/List":         "java/util/ArrayList",
	"java/util/Map$Entry":    "java/util/HashMap$Node",
}

// A guess is a likely target of a call, with the test that confirms it.
type guess struct {
	target *link.Method
	test   ir.Op
	aux    any
}

func isVirtualCall(v *ir.Value) bool { return v.Op == ir.CallVirtual || v.Op == ir.CallInterface }

// guardCalls guesses the targets of calls in loops, where the target could then be inlined.
func (o *optimizer) guardCalls() (changed bool) {
	sites := o.warmCalls(func(v *ir.Value) bool { return isVirtualCall(v) && !o.fallbacks[v] })
	if len(sites) == 0 {
		return false
	}
	size := sizeOf(o.f.Blocks)
	for _, site := range sites {
		if site.loopDepth == 0 || size >= growthLimit {
			continue
		}
		g := o.guessTarget(site.call.Method())
		if g.target == nil {
			continue
		}
		if callee := o.calleeAt(site.call, g.target); callee != nil && callee.size <= eagerLimit {
			receiver := site.call.Args[0]
			o.forkCall(site.call, g.target, receiver, func(b *ir.Block) *ir.Value { return b.Add(g.test, ir.Bool, g.aux, receiver) })
			size, changed = size+callee.size, true
		}
	}
	return changed
}

func (o *optimizer) guessTarget(m *link.Method) guess {
	if name, ok := likelyReceivers[m.Class.Name]; ok {
		class := o.program.FindClass(m.Class, name)
		return guess{selectFor(class, m), ir.IsExact, class}
	}
	targets := o.program.Implementations(m, 1)
	switch {
	case len(targets) != 1:
	case targets[0].Slot == m.Slot && m.Slot != link.NoSlot:
		return guess{targets[0], ir.Selects, targets[0]}
	case targets[0].Class.IsConcrete() && selectFor(targets[0].Class, m) == targets[0]:
		return guess{targets[0], ir.IsExact, targets[0].Class}
	}
	return guess{}
}

// forkCall puts a virtual call behind a test, which chooses between a direct call of target on receiver
// and the call as it was. It returns the latter.
func (o *optimizer) forkCall(call *ir.Value, target *link.Method, receiver *ir.Value, test func(*ir.Block) *ir.Value) *ir.Value {
	b := call.Block
	index := slices.Index(b.Values, call)
	rest := b.SplitAt(index + 1)
	b.Values = b.Values[:index]
	fast, slow := o.f.NewBlock(b.Pad), o.f.NewBlock(b.Pad)
	b.Branch(test(b), fast, slow)

	direct, fallback := fast.Add(ir.Call, call.Type, target, call.Args...), slow.Add(call.Op, call.Type, call.Aux, call.Args...)
	direct.Args[0], direct.Site, fallback.Site = receiver, call.Site, call.Site
	fast.Jump(rest)
	slow.Jump(rest)
	if call.Type != ir.Void {
		call.Reset(ir.Phi, direct, fallback)
		call.Block, rest.Values = rest, slices.Insert(rest.Values, 0, call)
	}
	if o.fallbacks == nil {
		o.fallbacks = map[*ir.Value]bool{}
	}
	o.fallbacks[fallback] = true
	return fallback
}
