package trace

// This file writes the detail message of a NullPointerException (JEP 358).

import (
	"cmp"
	"strconv"
	"strings"

	"j2go/jvm/classfile"
	"j2go/rt"
)

// NullMessage says what failed and what was null, in modified UTF-8.
// It returns "" for an exception that no instruction raised.
func NullMessage(t *rt.Thread, throwable *rt.Object) string {
	frame, _, ok := origin(t, throwable)
	if !ok || frame.BCI < 0 || frame.IsHidden(t) {
		return ""
	}
	file := frame.Method.Class.File(t)
	return describeNull(&file.Pool, &file.Methods[frame.Method.Index], int(frame.BCI))
}

// maxNullDetail is how many steps of an access path are spelled out.
const maxNullDetail = 5

// arrayKinds names the elements of the array loads, and of the array stores, in opcode order.
var arrayKinds = [...]string{"int", "long", "float", "double", "object", "byte/boolean", "char", "short"}

func describeNull(pool *classfile.Pool, method *classfile.Method, pc int) string {
	code := method.Code()
	if code == nil {
		return ""
	}
	in, _ := classfile.Decode(code.Bytes, pc)
	action, depth := failedAction(pool, in)
	if action == "" {
		return ""
	}
	d := nullDescriber{pool, method, code, traceSources(pool, code, pc)}
	source, known := d.source(pc, depth)
	if !known {
		return action
	}
	switch expression := d.expression(pc, depth, maxNullDetail); {
	case expression == "":
		return action
	case source.Op.IsInvoke():
		return action + ` because the return value of "` + expression + `" is null`
	default:
		return action + ` because "` + expression + `" is null`
	}
}

// failedAction says what an instruction could not do, and how many stack slots lie above the null.
func failedAction(pool *classfile.Pool, in classfile.Instruction) (action string, depth int) {
	switch op := in.Op; {
	case op >= classfile.OpIaload && op <= classfile.OpSaload:
		return "Cannot load from " + arrayKinds[op-classfile.OpIaload] + " array", 1
	case op >= classfile.OpIastore && op <= classfile.OpSastore:
		pops, _ := slotEffect(pool, in)
		return "Cannot store to " + arrayKinds[op-classfile.OpIastore] + " array", pops - 1
	case op == classfile.OpArraylength:
		return "Cannot read the array length", 0
	case op == classfile.OpAthrow:
		return "Cannot throw exception", 0
	case op == classfile.OpMonitorenter:
		return "Cannot enter synchronized block", 0
	case op == classfile.OpMonitorexit:
		return "Cannot exit synchronized block", 0
	case op == classfile.OpGetfield:
		return `Cannot read field "` + pool.Member(in.Index).Name + `"`, 0
	case op == classfile.OpPutfield:
		field := pool.Member(in.Index)
		return `Cannot assign field "` + field.Name + `"`, classfile.Slots(field.Desc)
	case op == classfile.OpInvokevirtual, op == classfile.OpInvokespecial, op == classfile.OpInvokeinterface:
		if method := pool.Member(in.Index); method.Name != "<init>" {
			return `Cannot invoke "` + shortMethod(method) + `"`, classfile.ParamSlots(method.Desc)
		}
	}
	return "", 0
}

// A nullDescriber rebuilds source expressions from bytecode.
type nullDescriber struct {
	pool   *classfile.Pool
	method *classfile.Method
	code   *classfile.Code
	states map[int]*sources
}

// source returns the instruction that pushed the value at a depth in the stack before pc.
func (d *nullDescriber) source(pc, depth int) (classfile.Instruction, bool) {
	state := d.states[pc]
	if state == nil || depth >= len(state.stack) {
		return classfile.Instruction{}, false
	}
	return classfile.Decode(d.code.Bytes, state.stack[len(state.stack)-1-depth])
}

// expression spells the value at a depth in the stack before pc, or returns "".
func (d *nullDescriber) expression(pc, depth, detail int) string {
	in, known := d.source(pc, depth)
	if !known || detail == 0 {
		return ""
	}
	switch op := in.Op; {
	case op == classfile.OpAload, op == classfile.OpIload:
		return d.local(in, d.states[pc].isWritten(int(in.Index)))
	case op == classfile.OpAconstNull:
		return "null"
	case op >= classfile.OpIconstM1 && op <= classfile.OpIconst5, op == classfile.OpBipush, op == classfile.OpSipush:
		return strconv.Itoa(int(in.Value))
	case op == classfile.OpAaload, op == classfile.OpIaload:
		return cmp.Or(d.expression(in.PC, 1, detail-1), "<array>") + "[" + cmp.Or(d.expression(in.PC, 0, detail), "...") + "]"
	case op == classfile.OpGetstatic:
		field := d.pool.Member(in.Index)
		return shortClass(classfile.BinaryName(field.Class)) + "." + field.Name
	case op == classfile.OpGetfield:
		name := d.pool.Member(in.Index).Name
		if owner := d.expression(in.PC, 0, detail-1); owner != "" {
			return owner + "." + name
		}
		return name
	case op.IsInvoke() && op != classfile.OpInvokedynamic:
		return shortMethod(d.pool.Member(in.Index))
	}
	return ""
}

// local names the variable that a load reads.
func (d *nullDescriber) local(load classfile.Instruction, written bool) string {
	slot := int(load.Index)
	for _, local := range d.code.Locals() {
		if local.Slot == slot && local.Start <= load.PC && load.PC <= local.End {
			return local.Name
		}
	}
	if !written {
		next := 0
		if !d.method.Flags.Has(classfile.Static) {
			if slot == 0 {
				return "this"
			}
			next = 1
		}
		params, _ := classfile.SplitMethodDesc(d.method.Desc)
		for i, param := range params {
			if next += classfile.Slots(param); slot < next {
				return "<parameter" + strconv.Itoa(i+1) + ">"
			}
		}
	}
	return "<local" + strconv.Itoa(slot) + ">"
}

func shortClass(name string) string {
	if name == "java.lang.Object" || name == "java.lang.String" {
		return strings.TrimPrefix(name, "java.lang.")
	}
	return name
}

func shortMethod(method classfile.MemberRef) string {
	params, _ := classfile.SplitMethodDesc(method.Desc)
	for i, param := range params {
		// HotSpot shortens by prefix here, so StringBuilder loses its package too.
		params[i] = classfile.SourceType(param)
		if strings.HasPrefix(params[i], "java.lang.Object") || strings.HasPrefix(params[i], "java.lang.String") {
			params[i] = strings.TrimPrefix(params[i], "java.lang.")
		}
	}
	return shortClass(classfile.BinaryName(method.Class)) + "." + method.Name + "(" + strings.Join(params, ", ") + ")"
}
