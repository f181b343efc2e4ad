package ir_test

import (
	"strings"
	"testing"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

// diamond holds the parts of "return x < 0 ? -x : x".
type diamond struct {
	f                  *ir.Func
	test, negate, join *ir.Block
	negated, phi       *ir.Value
}

func newDiamond() diamond {
	method := &link.Method{Method: &classfile.Method{Name: "abs", Desc: "(I)I"}, Class: &link.Class{Name: "Test"}}
	f := ir.NewFunc(method, []ir.Type{ir.Int32}, ir.Int32)
	d := diamond{f: f, test: f.NewBlock(nil), negate: f.NewBlock(nil), join: f.NewBlock(nil)}
	x := f.Params[0]
	f.Entry().AddEdge(d.test)
	d.test.Branch(d.test.Add(ir.Lt, ir.Bool, nil, x, f.Const(ir.Int32, 0)), d.negate, d.join)
	d.negated = d.negate.Add(ir.Neg, ir.Int32, nil, x)
	d.negate.Jump(d.join)
	d.phi = d.join.AddPhi(ir.Int32, x, d.negated)
	d.join.Kind, d.join.Control = ir.Return, d.phi
	f.Order()
	return d
}

func TestCheckFindsEachKindOfDamage(t *testing.T) {
	if err := newDiamond().f.Check(); err != nil {
		t.Fatal(err)
	}
	for want, damage := range map[string]func(diamond){
		"does not dominate": func(d diamond) { d.join.Control = d.negated },
		"needs 2 arguments": func(d diamond) { d.phi.Args = d.phi.Args[:1] },
		"wrong types":       func(d diamond) { d.negated.Args[0] = d.f.Const(ir.Int64, 1) },
		"must have a site":  func(d diamond) { d.negate.Add(ir.NullCheck, ir.Void, nil, d.f.Null()) },
		"bad edge":          func(d diamond) { d.join.Preds = d.join.Preds[:1] },
		"bad return":        func(d diamond) { d.join.Control = nil },
		"cells but no pad":  func(d diamond) { d.f.NewCell(ir.Int32, "x") },
	} {
		d := newDiamond()
		damage(d)
		if err := d.f.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestOrderDropsUnreachableBlocksAndTheirPhiArguments(t *testing.T) {
	d := newDiamond()
	d.test.KeepOnly(d.join)
	d.f.Order()
	if len(d.f.Blocks) != 3 || len(d.phi.Args) != 1 || d.phi.Args[0] != d.f.Params[0] {
		t.Errorf("after cutting an edge:\n%v", d.f)
	}
}
