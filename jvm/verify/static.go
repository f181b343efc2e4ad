// This file checks the constraints that hold for every instruction, reachable or not (JVMS 4.9.1).

package verify

import (
	"slices"
	"strings"

	"j2go/jvm/classfile"
)

// mark holds facts about an offset in the code.
type mark uint8

const (
	startsInstruction mark = 1 << iota
	startsNew
	startsTry  // the range of a handler starts here
	isJumpedTo // by a branch, a switch or a handler
)

func (v *verifier) has(pc int, m mark) bool {
	return pc >= 0 && pc < len(v.marks) && v.marks[pc]&m != 0
}

// isBoundary reports whether a range of instructions may end at pc.
func (v *verifier) isBoundary(pc int) bool { return pc == len(v.marks) || v.has(pc, startsInstruction) }

// decode makes the instruction at pc the one in hand.
func (v *verifier) decode(pc int) {
	var ok bool
	if v.in, ok = classfile.Decode(v.code.Bytes, pc); !ok {
		v.in.PC = pc
		v.fail("Bad instruction")
	}
}

// scan marks the instructions and checks their operands, the exception table and the variable table.
func (v *verifier) scan() {
	v.marks = make([]mark, len(v.code.Bytes))
	var jumps []int
	for pc := 0; pc < len(v.marks); pc = v.in.Next {
		if v.decode(pc); v.err != nil {
			return
		}
		v.marks[pc] = startsInstruction
		if v.in.Op == classfile.OpNew {
			v.marks[pc] |= startsNew
		}
		if v.in.Op.IsBranch() || v.in.Op.IsSwitch() {
			jumps = append(jumps, pc)
		}
	}
	v.in = classfile.Instruction{}
	v.scanHandlers()
	if v.mode == typeChecking {
		for _, local := range v.code.Locals() {
			if !v.has(local.Start, startsInstruction) || !v.isBoundary(local.End) {
				v.malformed("Illegal local variable table range")
			}
		}
	}
	for _, pc := range jumps {
		v.decode(pc)
		for target := range v.in.Targets {
			if !v.has(target, startsInstruction) {
				v.failf("Illegal target of jump or branch", "No instruction starts at offset %d.", target)
				return
			}
			v.marks[target] |= isJumpedTo
		}
	}
	v.in = classfile.Instruction{}
}

func (v *verifier) scanHandlers() {
	for _, h := range v.code.Handlers {
		if !v.has(h.Start, startsInstruction) || !v.isBoundary(h.End) || !v.has(h.Target, startsInstruction) {
			v.malformed("Illegal exception table range or handler")
		}
		if h.Target == 0 && v.mode == inference {
			v.malformed("Illegal exception table handler")
		}
		v.marks[h.Start] |= startsTry
		v.marks[h.Target] |= isJumpedTo
		v.expect("Catch type is not a subclass of Throwable", v.caught(h), throwable)
	}
}

// caught returns the type that a handler receives.
func (v *verifier) caught(h classfile.Handler) vtype {
	if h.CatchType == 0 {
		return throwable
	}
	return v.names.reference(v.pool.Class(h.CatchType))
}

// checkOperands checks the operands of the instruction in hand, which [verifier.execute] then trusts.
func (v *verifier) checkOperands() {
	in := &v.in
	switch op := in.Op; op {
	case classfile.OpLload, classfile.OpDload, classfile.OpLstore, classfile.OpDstore:
		v.checkSlot(int(in.Index) + 1)
	case classfile.OpIload, classfile.OpFload, classfile.OpAload, classfile.OpIstore, classfile.OpFstore, classfile.OpAstore,
		classfile.OpIinc, classfile.OpRet:
		v.checkSlot(int(in.Index))
	case classfile.OpLdc, classfile.OpLdc2W:
		desc := v.pool.ConstantDesc(in.Index)
		tooOld := v.pool.Tag(in.Index) == classfile.TagClass && v.class.File.Major < classfile.Java5
		v.checkConstant(desc != "" && !tooOld && (classfile.Slots(desc) == 2) == (op == classfile.OpLdc2W))
	case classfile.OpTableswitch, classfile.OpLookupswitch:
		v.checkSwitch()
	case classfile.OpGetstatic, classfile.OpPutstatic, classfile.OpGetfield, classfile.OpPutfield:
		v.checkConstant(v.pool.Tag(in.Index) == classfile.TagFieldref)
	case classfile.OpInvokevirtual, classfile.OpInvokespecial, classfile.OpInvokestatic, classfile.OpInvokeinterface, classfile.OpInvokedynamic:
		v.checkInvocation()
	case classfile.OpNew, classfile.OpAnewarray, classfile.OpMultianewarray, classfile.OpCheckcast, classfile.OpInstanceof:
		v.checkClassOperand()
	case classfile.OpNewarray:
		if classfile.NewarrayElement(in.Index) == "" {
			v.fail("Illegal primitive array type")
		}
	}
}

func (v *verifier) checkSlot(slot int) {
	if slot >= v.code.MaxLocals {
		v.failf("Illegal local variable number", "Local index %d is invalid", slot)
	}
}

func (v *verifier) checkConstant(suitable bool) {
	if !suitable {
		v.failf("Illegal type at constant pool entry", "Constant pool index %d is invalid", v.in.Index)
	}
}

func (v *verifier) checkSwitch() {
	in := &v.in
	padding := v.code.Bytes[in.PC+1:][:classfile.SwitchPadding(in.PC)]
	if v.class.File.Major < classfile.Java7 && strings.Trim(padding, "\x00") != "" {
		v.fail("Nonzero padding byte in lookupswitch or tableswitch")
	}
	for i := 1; i < in.NumCases(); i++ {
		previous, _ := in.Case(i - 1)
		if key, _ := in.Case(i); key <= previous {
			v.fail("Bad lookupswitch instruction")
		}
	}
}

func (v *verifier) checkClassOperand() {
	in := &v.in
	class := v.pool.Class(in.Index)
	v.checkConstant(class != "")
	dimensions := len(class) - len(strings.TrimLeft(class, "["))
	switch {
	case in.Op == classfile.OpNew && dimensions > 0:
		v.fail("Illegal new instruction")
	case in.Op == classfile.OpAnewarray && dimensions >= classfile.MaxDimensions:
		v.fail("Array with too many dimensions")
	case in.Op == classfile.OpMultianewarray && (in.Value == 0 || int(in.Value) > dimensions):
		v.fail("Illegal dimension in multianewarray instruction")
	}
}

// callee returns the method that the invocation in hand names. That of an invokedynamic has no class.
func (v *verifier) callee() classfile.MemberRef {
	if v.in.Op == classfile.OpInvokedynamic {
		site := v.pool.Dynamic(v.in.Index)
		return classfile.MemberRef{Name: site.Name, Desc: site.Desc}
	}
	return v.pool.Member(v.in.Index)
}

func (v *verifier) checkInvocation() {
	in := &v.in
	tag, ref := v.pool.Tag(in.Index), v.callee()
	switch in.Op {
	case classfile.OpInvokevirtual:
		v.checkConstant(tag == classfile.TagMethodref)
	case classfile.OpInvokeinterface:
		v.checkConstant(tag == classfile.TagInterfaceMethodref)
		if int(in.Value) != classfile.ParamSlots(ref.Desc)+1 || v.code.Bytes[in.Next-1] != 0 {
			v.fail("Inconsistent args count operand in invokeinterface")
		}
	case classfile.OpInvokedynamic:
		v.checkConstant(tag == classfile.TagInvokeDynamic)
		if in.Value != 0 || v.code.Bytes[in.Next-1] != 0 {
			v.fail("Third and fourth operand bytes of invokedynamic must be zero")
		}
	default:
		v.checkConstant(tag == classfile.TagMethodref || tag == classfile.TagInterfaceMethodref && v.class.File.Major >= classfile.Java8)
	}
	switch {
	case v.err != nil:
	case ref.Name[0] == '<' && (ref.Name != "<init>" || in.Op != classfile.OpInvokespecial):
		v.fail("Illegal call to internal method")
	case in.Op == classfile.OpInvokespecial && ref.Name != "<init>":
		v.checkSuperCall(ref)
	}
}

// checkSuperCall checks that invokespecial names this class, a superclass or a direct superinterface.
func (v *verifier) checkSuperCall(ref classfile.MemberRef) {
	if ref.Class == v.class.Name || v.superclassNamed(ref.Class) != nil && (ref.Tag == classfile.TagMethodref || ref.Class == v.class.Super.Name) {
		return
	}
	switch {
	case v.mode == inference:
		v.fail("Illegal use of nonvirtual function call")
	case slices.Contains(v.class.File.Interfaces, ref.Class):
	case !v.assignable(v.this, v.names.reference(ref.Class)):
		v.fail("Bad invokespecial instruction: current class isn't assignable to reference class.")
	case ref.Tag == classfile.TagInterfaceMethodref:
		v.fail("Bad invokespecial instruction: interface method reference is in an indirect superinterface.")
	}
}
