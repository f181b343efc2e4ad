// This file prepares methods for inlining, and measures what inlining one costs and saves.

package opt

import (
	"slices"

	"j2go/jvm/link"
	"j2go/lower/ir"
)

// A Template is a method's simplified body, with none of its own calls inlined: each is judged
// where the template lands. So no result depends on the order in which methods are lowered.
type Template struct {
	f          *ir.Func
	size       int
	isLeaf     bool // it makes no call, except on the way to a throw
	readsField bool
	// Eager is set if the method asks to be inlined.
	Eager bool
	// returned is the object that the method allocates and returns, if there is just one.
	returned *ir.Value
	confines map[confinement]bool
}

// NewTemplate takes over a built function. It returns nil if the function cannot be inlined.
func NewTemplate(f *ir.Func, program Program) *Template {
	o := &optimizer{f: f, program: program}
	o.settle()
	o.runAll([]pass{{"thread jumps", (*optimizer).threadJumps}})
	o.pruneAllCells()
	if len(f.Pads()) > 0 {
		return nil
	}
	for _, b := range f.Blocks {
		if n := len(b.Values); n > 0 && b.Values[n-1].Op == ir.Fail {
			return nil
		}
	}
	o.runAll([]pass{{"outline throws", (*optimizer).outlineThrows}})
	f.Renumber()
	t := &Template{f: f, isLeaf: true}
	cold, returns := findCold(f), 0
	for _, b := range f.Blocks {
		if size := sizeOf([]*ir.Block{b}); cold[b.ID] {
			t.size += (size + 2) / 3 // codegen has short forms for it
		} else {
			t.size += size
			t.readsField = t.readsField || slices.ContainsFunc(b.Values, func(v *ir.Value) bool { return v.Op == ir.GetField })
			t.isLeaf = t.isLeaf && !slices.ContainsFunc(b.Values, func(v *ir.Value) bool { return v.Op.IsCall() || isAllocation(v) })
		}
		if b.Kind == ir.Return {
			if returns++; b.Control != nil && b.Control.Op == ir.New {
				t.returned = b.Control
			}
		}
	}
	if returns != 1 {
		t.returned = nil
	}
	return t
}

// sizeOf estimates the machine code of some blocks, in simple instructions.
func sizeOf(blocks []*ir.Block) int {
	size := 0
	for _, b := range blocks {
		size += max(len(b.Succs)-1, 0)
		for _, v := range b.Values {
			size += weight(v)
		}
	}
	return size
}

func weight(v *ir.Value) int {
	switch v.Op {
	case ir.Phi, ir.Publish, ir.KeepAlive, ir.NullCheck, ir.ArrayLength, ir.Convert, ir.Narrow, ir.FromBool, ir.Eq, ir.Ne, ir.Lt, ir.Le:
		return 0
	case ir.CheckCast, ir.StoreCheck, ir.InitClass, ir.ConstString, ir.ConstClass, ir.GetClass, ir.InstanceOf, ir.IsInstance:
		return 2
	case ir.New, ir.NewArray, ir.NewMultiArray, ir.Call, ir.CallGo, ir.MonitorEnter, ir.MonitorExit:
		return 3
	case ir.CallVirtual, ir.CallInterface, ir.Dynamic:
		return 4
	}
	return 1
}

// A confinement is a question about a value of a template, given the class of its object.
type confinement struct {
	value *ir.Value
	class *link.Class
	depth int
}

// maxConfinementDepth bounds the nest of calls that is inlined in order to dissolve an object.
const maxConfinementDepth = 4

// isConfined reports whether an object could dissolve into its fields if the calls that
// take it were inlined. In the function that allocates it, mayReturn lets it be the result.
func (o *optimizer) isConfined(f *ir.Func, q confinement, mayReturn bool) bool {
	for _, b := range f.Blocks {
		if b.Control == q.value && (b.Kind != ir.Return || !mayReturn) {
			return false
		}
		for _, v := range b.Values {
			for i, arg := range v.Args {
				if arg == q.value && !o.useConfines(v, i, q) {
					return false
				}
			}
		}
	}
	return true
}

func (o *optimizer) useConfines(v *ir.Value, index int, q confinement) bool {
	var target *link.Method
	switch v.Op {
	case ir.NullCheck, ir.CheckCast, ir.InstanceOf, ir.IsInstance, ir.IsExact, ir.Selects, ir.GetClass, ir.ArrayLength:
		return true
	case ir.Eq, ir.Ne:
		return v.Args[1].Op == ir.Const
	case ir.Call:
		if target = v.Method(); v.Site.BCI == callerBCI {
			return true // most likely a test for null, which will fold
		}
	case ir.CallVirtual, ir.CallInterface:
		if v.Args[0] == q.value {
			target = selectFor(q.class, v.Method())
		}
	default:
		return index == 0 && accessesObject(v)
	}
	if target == nil || q.depth == maxConfinementDepth {
		return false
	}
	callee := o.program.Template(target)
	return callee != nil && callee.size <= dissolvingLimit && o.templateConfines(callee, confinement{callee.f.Params[index], q.class, q.depth + 1})
}

func (o *optimizer) templateConfines(t *Template, q confinement) bool {
	confined, known := t.confines[q]
	if !known {
		confined = o.isConfined(t.f, q, q.value == t.returned)
		if t.confines == nil {
			t.confines = map[confinement]bool{}
		}
		t.confines[q] = confined
	}
	return confined
}

// productDissolves reports whether the object that a callee makes and returns could dissolve in the caller.
func (o *optimizer) productDissolves(call *ir.Value, callee *Template) bool {
	class := callee.returned.Class()
	return canDissolve(callee.returned) && o.templateConfines(callee, confinement{callee.returned, class, 0}) &&
		o.isConfined(o.f, confinement{call, class, 0}, false)
}
