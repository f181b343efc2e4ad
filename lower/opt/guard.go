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

// guardCalls guesses the targets of the calls that are worth inlining.
func (o *optimizer) guardCalls() (changed bool) {
	sites := o.warmCalls(func(v *ir.Value) bool { return isVirtualCall(v) && !o.fallbacks[v] })
	if len(sites) == 0 {
		return false
	}
	size := sizeOf(o.f.Blocks)
	for _, site := range sites {
		call := site.call
		if !isVirtualCall(call) || size >= growthLimit {
			continue
		}
		if o.hashesKey(call) {
			text := o.program.FindClass(call.Method().Class, "java/lang/String")
			o.forkCall(call, o.insertBefore(call, ir.IsExact, ir.Bool, text, call.Args[0]), selectFor(text, call.Method()), call.Args[0])
			changed = true
			continue
		}
		if !o.isWorthGuarding(site) && call.Method().Name != "iterator" {
			continue
		}
		g := o.guessTarget(call.Method())
		if g.target == nil {
			continue
		}
		callee := o.calleeAt(call, g.target)
		if callee == nil || callee.size > loopLimit {
			continue
		}
		var uses []*ir.Value
		if callee.size <= eagerLimit {
			uses = o.usesOfFactory(call, callee)
		}
		if uses == nil && callee.size > o.guardedLimit(site, callee) {
			continue
		}
		test := o.insertBefore(call, g.test, ir.Bool, g.aux, call.Args[0])
		direct, _ := o.forkCall(call, test, g.target, call.Args[0])
		if size, changed = size+callee.size, true; uses != nil {
			o.splitProduct(call, direct, callee, test, uses)
			size += dissolvingLimit
		}
	}
	return changed
}

// hashesKey reports whether a call is one of the JDK's maps asking a key for its hash. Most keys are strings, which keep theirs.
func (o *optimizer) hashesKey(call *ir.Value) bool {
	m, in := call.Method(), o.f.Method.Class
	return m.Name == "hashCode" && m.Class.Super == nil && call.Site.Method.Name != "hashCode" &&
		(in.Name == "java/util/HashMap" || in.Name == "java/util/concurrent/ConcurrentHashMap")
}

// isWorthGuarding reports whether a call runs often enough to repay a guard.
func (o *optimizer) isWorthGuarding(site callSite) bool {
	return site.frequency >= hot || site.frequency >= usual && o.layerOf(o.f.Method.Class) == applicationLayer
}

// guardedLimit returns the size of the largest callee that gets a guard, or -1.
func (o *optimizer) guardedLimit(site callSite, callee *Template) int {
	switch {
	case !o.isWorthGuarding(site):
		return -1
	case o.isOwnCall(callee.f.Method):
		site.callee = callee
		return min(o.limitAt(site), loopLimit)
	case site.frequency >= hot:
		return eagerLimit
	case callee.isLeaf:
		return leafLimit
	}
	return -1
}

func (o *optimizer) guessTarget(m *link.Method) guess {
	if name, ok := likelyReceivers[m.Class.Name]; ok {
		class := o.program.FindClass(m.Class, name)
		return guess{selectFor(class, m), ir.IsExact, class}
	}
	switch target := o.likeliest(o.program.Targets(m)); {
	case target == nil:
	case target.Slot == m.Slot && m.Slot != link.NoSlot:
		return guess{target, ir.Selects, target}
	case target.Class.IsConcrete() && selectFor(target.Class, m) == target:
		return guess{target, ir.IsExact, target.Class}
	}
	return guess{}
}

// likeliest returns the only one of some implementations, or else the only one that reads a field and calls
// nothing: the others are then wrappers, or stand for nothing. It returns nil if there is no such one.
func (o *optimizer) likeliest(targets []*link.Method) *link.Method {
	if len(targets) > 1 {
		targets = slices.DeleteFunc(slices.Clone(targets), func(m *link.Method) bool {
			t := o.program.Template(m)
			return t == nil || !t.isLeaf || !t.readsField
		})
	}
	if len(targets) != 1 {
		return nil
	}
	return targets[0]
}

// usesOfFactory returns the uses of a call's result, if the likely callee makes an object, such as
// an iterator, that is only a receiver and could dissolve. Otherwise it returns nil.
func (o *optimizer) usesOfFactory(call *ir.Value, callee *Template) []*ir.Value {
	if callee.returned == nil || o.program.NeedsInit(callee.returned.Class()) || !o.productDissolves(call, callee) {
		return nil
	}
	var uses []*ir.Value
	for _, b := range o.f.Blocks {
		for i, v := range b.Values {
			if !slices.Contains(v.Args, call) {
				continue
			}
			// A null check is dropped in favour of one that the call after it gets.
			if v.Op == ir.NullCheck && i+1 < len(b.Values) && b.Values[i+1].Site == v.Site {
				v = b.Values[i+1]
			}
			if !isVirtualCall(v) || slices.Contains(v.Args[1:], call) {
				return nil
			}
			uses = append(uses, b.Values[i])
		}
	}
	return uses
}

// splitProduct keeps the object that a guarded factory makes apart from whatever the fallback
// returns, which would make it escape. Each use repeats the test to choose between the two.
func (o *optimizer) splitProduct(merged, direct *ir.Value, factory *Template, test *ir.Value, uses []*ir.Value) {
	inlineCall(direct.Block, 0, factory.f)
	// The allocation moves above the test so as to dominate the uses. It is soon gone.
	product := direct.Args[0]
	product.Block.Values = slices.DeleteFunc(product.Block.Values, func(v *ir.Value) bool { return v == product })
	product.Block, test.Block.Values = test.Block, append(test.Block.Values, product)
	merged.Args[0] = o.f.Null()
	for _, use := range uses {
		if use.Op == ir.NullCheck { // it belongs to the call that follows
			use.Remove()
			continue
		}
		_, fallback := o.forkCall(use, test, selectFor(product.Class(), use.Method()), product)
		o.insertBefore(fallback, ir.NullCheck, ir.Void, nil, merged)
	}
}

// forkCall puts a virtual call behind a test, which chooses between a direct call of target on receiver
// and the call as it was.
func (o *optimizer) forkCall(call, test *ir.Value, target *link.Method, receiver *ir.Value) (direct, fallback *ir.Value) {
	direct, fallback = o.fork(call, test)
	direct.Op, direct.Aux, direct.Args[0] = ir.Call, target, receiver
	return direct, fallback
}

// fork makes two copies of a call, each alone in its block, and lets a test choose between them.
// The call's own value becomes the phi of their results.
func (o *optimizer) fork(call, test *ir.Value) (passed, fallback *ir.Value) {
	b := call.Block
	index := slices.Index(b.Values, call)
	rest := b.SplitAt(index + 1)
	b.Values = b.Values[:index]

	fast, slow := o.f.NewBlock(b.Pad), o.f.NewBlock(b.Pad)
	b.Branch(test, fast, slow)
	passed, fallback = fast.Add(call.Op, call.Type, call.Aux, call.Args...), slow.Add(call.Op, call.Type, call.Aux, call.Args...)
	passed.Site, fallback.Site = call.Site, call.Site
	fast.Jump(rest)
	slow.Jump(rest)
	if call.Remove(); call.Type != ir.Void {
		call.Reset(ir.Phi, passed, fallback)
		call.Block, rest.Values = rest, slices.Insert(rest.Values, 0, call)
	}
	if o.fallbacks == nil {
		o.fallbacks = map[*ir.Value]bool{}
	}
	o.fallbacks[fallback] = true
	return passed, fallback
}

// insertBefore adds an instruction in front of another, and at its site if it can throw.
func (o *optimizer) insertBefore(next *ir.Value, op ir.Op, typ ir.Type, aux any, args ...*ir.Value) *ir.Value {
	b := next.Block
	v := o.f.NewValue(b, op, typ, args...)
	if v.Aux = aux; op.Throws() {
		v.Site = next.Site
	}
	b.Values = slices.Insert(b.Values, slices.Index(b.Values, next), v)
	return v
}
