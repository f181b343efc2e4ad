// This file applies an instruction to the types in a frame (JVMS 4.10.1.9). Control flow is the drivers' concern.

package verify

import (
	"strings"

	"j2go/jvm/classfile"
)

// execute turns the frame before the instruction in hand into the frame after it.
func (v *verifier) execute() {
	switch op := v.in.Op; {
	case op >= classfile.OpIload && op <= classfile.OpAload:
		v.loadLocal()
	case op >= classfile.OpIstore && op <= classfile.OpAstore:
		v.storeLocal()
	case op >= classfile.OpIaload && op <= classfile.OpSaload:
		v.pop(integer)
		v.push(v.popArray(arrayElements[op-classfile.OpIaload]))
	case op >= classfile.OpIastore && op <= classfile.OpSastore:
		v.storeElement(arrayElements[op-classfile.OpIastore])
	case op >= classfile.OpPop && op <= classfile.OpSwap:
		v.shuffle()
	case op.IsReturn():
		v.returnValue()
	case op >= classfile.OpGetstatic && op <= classfile.OpPutfield:
		v.accessField()
	case op.IsInvoke():
		v.invoke()
	default:
		v.executeOther()
	}
}

func (v *verifier) executeOther() {
	in := &v.in
	switch in.Op {
	case classfile.OpAconstNull:
		v.push(null)
	case classfile.OpLdc, classfile.OpLdc2W:
		v.push(v.names.ofDesc(v.pool.ConstantDesc(in.Index)))
	case classfile.OpIinc:
		v.checkLocal(int(in.Index), integer)
	case classfile.OpIfnull, classfile.OpIfnonnull:
		v.popReference()
	case classfile.OpIfAcmpeq, classfile.OpIfAcmpne:
		v.popIdentity()
		v.popIdentity()
	case classfile.OpMonitorenter, classfile.OpMonitorexit:
		v.popIdentity()
	case classfile.OpJsr, classfile.OpRet:
		v.fail("Bad instruction") // inference deals with them itself
	case classfile.OpNew:
		v.push(uninitialized.with(in.PC))
	case classfile.OpNewarray:
		v.pop(integer)
		v.push(v.names.reference("[" + classfile.NewarrayElement(in.Index)))
	case classfile.OpAnewarray:
		v.pop(integer)
		v.push(v.names.arrayOf(v.classOperand()))
	case classfile.OpMultianewarray:
		for range in.Value {
			v.pop(integer)
		}
		v.push(v.classOperand())
	case classfile.OpArraylength:
		if t := v.popSlot(); t != null && v.names.element(t) == "" {
			v.mismatch(badStackType+" in arraylength", t, "array type")
		}
		v.push(integer)
	case classfile.OpAthrow:
		v.pop(throwable)
	case classfile.OpCheckcast:
		v.pop(object)
		v.push(v.classOperand())
	case classfile.OpInstanceof:
		v.pop(object)
		v.push(integer)
	default: // it works on primitives alone
		pops, pushes, _ := in.Op.Effect()
		for i := len(pops) - 1; i >= 0; i-- {
			v.pop(primitive(pops[i]))
		}
		if pushes != "" {
			v.push(primitive(pushes[0]))
		}
	}
}

func (v *verifier) classOperand() vtype { return v.names.reference(v.pool.Class(v.in.Index)) }

// popIdentity removes a reference that is only compared or locked. The older verifier wants it initialised.
func (v *verifier) popIdentity() {
	if v.mode == inference {
		v.pop(object)
	} else {
		v.popReference()
	}
}

func (v *verifier) loadLocal() {
	slot := int(v.in.Index)
	if v.in.Op != classfile.OpAload {
		_, pushes, _ := v.in.Op.Effect()
		v.checkLocal(slot, primitive(pushes[0]))
		v.push(primitive(pushes[0]))
		return
	}
	t := v.getLocal(slot)
	if !t.isInitialized() && !t.isUninitialized() {
		v.mismatch(badLocalType, t, "reference type")
	}
	v.push(t)
}

func (v *verifier) storeLocal() {
	slot := int(v.in.Index)
	switch stack := v.frame.stack; {
	case v.in.Op != classfile.OpAstore:
		pops, _, _ := v.in.Op.Effect()
		v.setLocal(slot, v.pop(primitive(pops[0])))
	case len(stack) > 0 && stack[len(stack)-1].kind() == returnAddress:
		v.setLocal(slot, v.popSlot())
	default:
		v.setLocal(slot, v.popReference())
	}
}

// arrayElements gives, for the array loads or stores in opcode order, the first letters of the element types they take.
var arrayElements = [...]string{"I", "J", "F", "D", referenceElements, "BZ", "C", "S"}

const referenceElements = "L["

// popArray removes null, or an array of one of the given [arrayElements]. It returns the type of an element.
func (v *verifier) popArray(elements string) vtype {
	t := v.popSlot()
	if element := v.names.element(t); element != "" && strings.Contains(elements, element[:1]) {
		return v.names.ofDesc(element)
	}
	if t != null {
		v.mismatch(badStackType+" in "+v.in.Op.String(), t, "the array type")
	}
	if elements == referenceElements {
		return null
	}
	return primitive(elements[0])
}

func (v *verifier) storeElement(elements string) {
	if elements == referenceElements {
		v.pop(object) // aastore checks the class at run time
	} else {
		v.pop(primitive(elements[0]))
	}
	v.pop(integer)
	v.popArray(elements)
}

func (v *verifier) shuffle() {
	switch op := v.in.Op; op {
	case classfile.OpPop:
		v.discard(1)
	case classfile.OpPop2:
		v.discard(2)
	case classfile.OpDup, classfile.OpDupX1, classfile.OpDupX2:
		v.duplicate(1, int(op-classfile.OpDup))
	case classfile.OpDup2, classfile.OpDup2X1, classfile.OpDup2X2:
		v.duplicate(2, int(op-classfile.OpDup2))
	default:
		v.checkValues(1, 0)
		v.checkValues(2, 1)
		upper, lower := v.popSlot(), v.popSlot()
		v.frame.stack = append(v.frame.stack, upper, lower)
	}
}

func (v *verifier) returnValue() {
	result := classfile.Result(v.method.Desc)
	pops, _, _ := v.in.Op.Effect()
	switch {
	case pops == "" && result != "V":
		v.fail("Method expects a return value")
	case pops == "" && v.frame.constructing && v.method.Name == "<init>":
		v.fail("Constructor must call super() or this() before return")
	case pops == "":
	case result == "V":
		v.fail("Method does not expect a return value")
	case pops == "L" && classfile.IsReference(result):
		v.expect("Bad return type", v.popReference(), v.names.ofDesc(result))
	case pops == "L" || v.names.ofDesc(result) != primitive(pops[0]):
		v.failf("Bad return type", "The method returns %s", classfile.SourceType(result))
	default:
		v.pop(primitive(pops[0]))
	}
}
