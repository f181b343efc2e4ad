// This file chooses the calls to inline, and inlines them. Every instruction that it adds
// costs Go compile time, so a method that is not tiny needs a reason.

package opt

import (
	"cmp"
	"slices"
	"strings"

	"j2go/jvm/link"
	"j2go/lower/ir"
)

// The largest templates that are inlined, by reason.
const (
	tinyLimit       = 7  // no larger than the call
	leafLimit       = 12 // makes no call, so the caller may keep its registers
	eagerLimit      = 24 // annotated, behind a guard, or on the usual path
	loopLimit       = 48 // called in a loop, or a leaf of the application
	dissolvingLimit = 80 // takes an object that may then dissolve, or a lambda that it calls
)

const (
	// growthLimit is the size of function past which only tiny methods are inlined.
	growthLimit = 700
	// sizeLimit is the size past which nothing is: Go compiles huge functions slowly and badly.
	sizeLimit = 2500
	// maxInlineDepth bounds the chain of a Site.
	maxInlineDepth = 12
)

// A callSite is a call with what is known of how often it runs.
type callSite struct {
	call      *ir.Value
	frequency float64
	callee    *Template
}

// warmCalls returns the calls that may run often, in the order of the blocks.
func (o *optimizer) warmCalls(wanted func(*ir.Value) bool) []callSite {
	var sites []callSite
	var frequency []float64
	for _, b := range o.f.Blocks {
		for _, v := range b.Values {
			if !v.Op.IsCall() || !wanted(v) {
				continue
			}
			if frequency == nil {
				frequency = frequencies(o.f)
			}
			if often := frequency[b.ID]; often >= hot || often > 0 && (!o.runsOnce || o.asksForCaller(v)) {
				sites = append(sites, callSite{call: v, frequency: often})
			}
		}
	}
	return sites
}

func (o *optimizer) inline() bool {
	return o.inlineSome(o.warmCalls(func(v *ir.Value) bool { return v.Op == ir.Call && !isBoxing(v) && !o.fallbacks[v] }))
}

// inlineBoxing inlines the boxing in loops that did not cancel.
func (o *optimizer) inlineBoxing() bool {
	return o.inlineSome(slices.DeleteFunc(o.warmCalls(isBoxing), func(site callSite) bool { return site.frequency < hot }))
}

func (o *optimizer) inlineSome(sites []callSite) bool {
	if len(sites) == 0 {
		return false
	}
	size := sizeOf(o.f.Blocks)
	slices.SortStableFunc(sites, func(a, b callSite) int { return cmp.Compare(b.frequency, a.frequency) })
	chosen := map[*ir.Value]*Template{}
	dissolves := map[*ir.Value]bool{}
	for _, site := range sites {
		if site.callee = o.calleeAt(site.call, site.call.Method()); site.callee == nil {
			continue
		}
		growth := site.callee.size - weight(site.call)
		if growth <= 0 || size < sizeLimit && site.callee.size <= tinyLimit || size < growthLimit && o.isWorthInlining(site, dissolves) {
			chosen[site.call], size = site.callee, size+growth
		}
	}
	for _, b := range o.f.Blocks {
		// Going backwards, each split moves only the instructions since the last.
		for i := len(b.Values) - 1; i >= 0 && len(chosen) > 0; i-- {
			if v := b.Values[i]; v.Op == ir.Call && chosen[v] != nil {
				inlineCall(b, i, chosen[v].f)
			}
		}
	}
	return len(chosen) > 0
}

// isHotClass reports whether c is one of the few classes of the JDK that nearly every program spends time in.
func (o *optimizer) isHotClass(c *link.Class) bool {
	switch c.Name {
	case "java/lang/String", "java/lang/StringLatin1", "java/lang/AbstractStringBuilder", "java/lang/StringBuilder",
		"java/lang/StringConcatHelper", "java/lang/ThreadLocal", "java/util/ArrayList", "java/util/ArrayDeque":
		return o.program.InJDK(c)
	}
	return false
}

// asksForCaller reports whether inlining a call would spare a walk of the stack.
func (o *optimizer) asksForCaller(call *ir.Value) bool {
	return call.Op == ir.Call && o.program.IsCallerSensitive(call.Method())
}

// calleeAt returns the template of m, unless the call is already inside m or too deep.
func (o *optimizer) calleeAt(call *ir.Value, m *link.Method) *Template {
	depth := 0
	for site := call.Site; site != nil; site = site.Caller {
		if depth++; site.Method == m || depth > maxInlineDepth {
			return nil
		}
	}
	return o.program.Template(m)
}

// limitAt returns the size up to which a callee is inlined for how often it is called. The limits are
// highest within the application: its inner loops span many methods, while most of the JDK is never hot.
func (o *optimizer) limitAt(site callSite) int {
	layer, isLeaf := o.layerOf(o.f.Method.Class), site.callee.isLeaf
	isOwn := o.isOwnCall(site.callee.f.Method)
	switch {
	case site.frequency < usual, layer == applicationLayer && !isLeaf && buildsStrings(site.callee.f.Method):
		return tinyLimit
	case site.frequency >= hot && isOwn:
		return dissolvingLimit
	case site.frequency >= hot, isOwn && isLeaf:
		return loopLimit
	case isOwn, isLeaf && layer >= utilLayer:
		return eagerLimit
	case isLeaf:
		return leafLimit
	}
	return tinyLimit
}

// isOwnCall reports whether a call of m is from the application to itself.
func (o *optimizer) isOwnCall(m *link.Method) bool {
	return o.layerOf(o.f.Method.Class) == applicationLayer && o.layerOf(m.Class) == applicationLayer
}

// buildsStrings reports whether m is a step in making a string. Such code is long, and already inlined into itself.
func buildsStrings(m *link.Method) bool {
	switch m.Class.Name {
	case "java/lang/AbstractStringBuilder", "java/lang/StringBuilder", "java/lang/StringConcatHelper", "java/lang/StringUTF16":
		return true
	}
	return m.Class.Host != nil && strings.HasPrefix(m.Name, "makeConcat")
}

// isWorthInlining judges a callee that is not tiny. It remembers in dissolves which objects may do so.
func (o *optimizer) isWorthInlining(site callSite, dissolves map[*ir.Value]bool) bool {
	callee := site.callee
	switch {
	case callee.size > dissolvingLimit:
		return false
	case callee.size <= o.limitAt(site),
		callee.size <= loopLimit && site.frequency > 0.5 && o.isHotClass(o.f.Method.Class),
		callee.size <= eagerLimit && (callee.Eager || o.asksForCaller(site.call)):
		return true
	case callee.returned != nil && o.productDissolves(site.call, callee):
		return true
	}
	for _, arg := range site.call.Args {
		if !canDissolve(arg) {
			continue
		}
		if _, known := dissolves[arg]; !known {
			dissolves[arg] = o.isConfined(o.f, confinement{arg, arg.Class(), 0}, false)
		}
		if dissolves[arg] {
			return true
		}
	}
	return false
}

// inlineCall replaces the call at an index of b with a copy of the callee.
func inlineCall(b *ir.Block, index int, callee *ir.Func) {
	f, call := b.Func, b.Values[index]
	rest := b.SplitAt(index + 1)
	b.Values = b.Values[:index]

	c := newCloner(callee, f)
	for i, param := range callee.Params {
		c.values[param.ID] = call.Args[i]
	}
	c.copyBlocks(callee.Blocks[1:])
	b.Jump(c.block(callee.Entry().Succs[0]))

	var results []*ir.Value
	var original, inlined *ir.Site
	for _, source := range callee.Blocks[1:] {
		copied := c.block(source)
		copied.Pad = b.Pad
		for _, v := range copied.Values {
			switch {
			case v.Site == nil:
			case v.Site.BCI == callerBCI:
				v.Site = call.Site
			case v.Site != original:
				original, inlined = v.Site, &ir.Site{Method: v.Site.Method, BCI: v.Site.BCI, Caller: call.Site}
				fallthrough
			default:
				v.Site = inlined
			}
		}
		if copied.Kind == ir.Return {
			results = append(results, copied.Control)
			copied.Jump(rest)
		}
	}
	if call.Type != ir.Void {
		call.Reset(ir.Phi, results...)
		call.Block, rest.Values = rest, slices.Insert(rest.Values, 0, call)
	}
}
