// This file finds what a VarHandle in a static final field refers to, from the call that made it.

package lower

import (
	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
	"j2go/lower/opt"
)

// A handleTarget is an instance field, the elements of an array, or a view of a byte array.
// It is zero if it is not known.
type handleTarget struct {
	holder    *link.Class // of the field or the elements
	field     *link.Field
	view      abi.Kind
	bigEndian bool
	exact     bool // the handle refuses a call whose types differ at all
}

func (b *builder) targetOf(handle *ir.Value) handleTarget {
	if handle.Op != ir.GetStatic || b.f.Method.Name == "<clinit>" {
		return handleTarget{}
	}
	return b.unit.targetMadeBy(b.unit.initialValue(handle.Field()), nil)
}

// targetMadeBy reads a call in a class initialiser, or in a helper that it calls with some arguments.
func (u *Unit) targetMadeBy(made *ir.Value, helperArgs []*ir.Value) handleTarget {
	if made == nil || made.Op != ir.Call && made.Op != ir.CallVirtual {
		return handleTarget{}
	}
	m, args := made.Method(), make([]*ir.Value, len(made.Args))
	for i, arg := range made.Args {
		if args[i] = arg; arg.Op == ir.Param {
			args[i] = helperArgs[arg.Int]
		}
	}
	switch m.Class.Name + "." + m.Name {
	case "java/lang/invoke/VarHandle.withInvokeExactBehavior":
		target := u.targetMadeBy(args[0], helperArgs)
		target.exact = true
		return target
	case "java/lang/invoke/MethodHandles.arrayElementVarHandle":
		return handleTarget{holder: arrayLiteral(args[0])}
	case "java/lang/invoke/MethodHandles.byteArrayViewVarHandle":
		if array, order := arrayLiteral(args[0]), args[1]; array != nil && order.Op == ir.GetStatic && order.Field().Class.Name == "java/nio/ByteOrder" {
			return handleTarget{view: array.ElementKind, bigEndian: order.Field().Name == "BIG_ENDIAN"}
		}
	case "java/lang/invoke/MethodHandles$Lookup.findVarHandle", "jdk/internal/invoke/MhUtil.findVarHandle":
		if len(args) == 4 && args[1].Op == ir.ConstClass {
			return fieldTarget(args[1].Class(), args[2])
		}
		if lookup := args[0]; len(args) == 3 && lookup.Op == ir.Call && lookup.Method().String() == lookupMethod {
			return fieldTarget(lookup.Site.Method.Class, args[1])
		}
	default:
		if m.IsStatic() && helperArgs == nil && len(args) > 0 {
			return u.targetMadeBy(u.soleResult(m), args)
		}
	}
	return handleTarget{}
}

const lookupMethod = "java/lang/invoke/MethodHandles.lookup()Ljava/lang/invoke/MethodHandles$Lookup;"

// soleResult returns the value that a method without branches returns, or nil.
func (u *Unit) soleResult(m *link.Method) *ir.Value {
	f, err := u.Build(m)
	if err != nil {
		return nil
	}
	if opt.Tidy(f); len(f.Blocks) != 2 || f.Blocks[1].Kind != ir.Return {
		return nil
	}
	return f.Blocks[1].Control
}

// arrayLiteral returns the array class that v names, or nil.
func arrayLiteral(v *ir.Value) *link.Class {
	if v.Op == ir.ConstClass && v.Class().IsArray() {
		return v.Class()
	}
	return nil
}

// fieldTarget finds a writable field whose name alone identifies it.
func fieldTarget(holder *link.Class, name *ir.Value) handleTarget {
	var found []*link.Field
	for c := holder; c != nil && name.Op == ir.ConstString; c = c.Super {
		for _, field := range c.Fields {
			if field.Name == name.Text() {
				found = append(found, field)
			}
		}
	}
	if len(found) != 1 || found[0].Flags.Has(cf.Static|cf.Final) {
		return handleTarget{}
	}
	return handleTarget{holder: holder, field: found[0]}
}
