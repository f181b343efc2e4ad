// This file models the instructions that use fields and call methods (JVMS 4.10.1.8, 4.10.1.9).

package verify

import (
	"slices"

	"j2go/jvm/classfile"
)

func (v *verifier) accessField() {
	ref := v.pool.Member(v.in.Index)
	value := v.names.ofDesc(ref.Desc)
	switch v.in.Op {
	case classfile.OpGetstatic:
		v.push(value)
	case classfile.OpPutstatic:
		v.pop(value)
	case classfile.OpGetfield:
		v.checkHolder(ref, v.popSlot())
		v.push(value)
	default:
		v.pop(value)
		// A constructor may set its class's own fields before it calls super().
		holder := v.popSlot()
		if holder != uninitializedThis || ref.Class != v.class.Name || v.class.Field(ref.Name, ref.Desc) == nil {
			v.checkHolder(ref, holder)
		}
	}
}

// checkHolder checks the object whose field is used.
func (v *verifier) checkHolder(ref classfile.MemberRef, holder vtype) {
	if ref.Class[0] == '[' {
		v.fail("Expecting reference to class")
	}
	v.expect(badStackType, holder, v.names.reference(ref.Class))
	v.checkProtected(ref, holder)
}

func (v *verifier) checkProtected(ref classfile.MemberRef, receiver vtype) {
	if receiver == v.this || !v.isProtected(ref) || v.mayUseProtected(receiver) {
		return
	}
	// Arrays make Object's clone public.
	if ref.Name != "clone" || v.names.element(receiver) == "" {
		v.mismatch("Bad access to protected data in "+v.in.Op.String(), receiver, v.names.describe(v.this))
	}
}

func (v *verifier) invoke() {
	ref := v.callee()
	params := make([]vtype, 0, 16)
	for param := range classfile.Params(ref.Desc) {
		params = append(params, v.names.ofDesc(param))
	}
	for _, param := range slices.Backward(params) {
		v.pop(param)
	}
	switch v.in.Op {
	case classfile.OpInvokevirtual:
		v.checkProtected(ref, v.pop(v.names.reference(ref.Class)))
	case classfile.OpInvokeinterface:
		v.pop(v.names.reference(ref.Class))
	case classfile.OpInvokespecial:
		if ref.Name == "<init>" {
			v.construct(ref)
		} else {
			v.pop(v.this)
		}
	}
	if result := classfile.Result(ref.Desc); result != "V" {
		v.push(v.names.ofDesc(result))
	}
}

// construct models the call of a constructor, which initialises every copy of its receiver.
func (v *verifier) construct(ref classfile.MemberRef) {
	receiver, initialized := v.popSlot(), v.this
	switch receiver.kind() {
	case uninitializedThis:
		if ref.Class != v.class.Name && ref.Class != v.class.File.Super {
			v.fail("Bad <init> method call")
		}
		v.frame.constructing = false
	case uninitialized:
		allocation, _ := classfile.Decode(v.code.Bytes, receiver.payload())
		if v.pool.Class(allocation.Index) != ref.Class {
			v.fail("Call to wrong <init> method")
		}
		if v.isProtected(ref) {
			v.fail("Bad access to protected <init> method")
		}
		initialized = v.names.reference(ref.Class)
	default:
		v.mismatch("Bad operand type when invoking <init>", receiver, "an uninitialized type")
	}
	v.spend(v.frame.size())
	if slices.Contains(v.frame.locals, receiver) {
		v.localsEdit = true
	}
	v.frame.replace(func(t vtype) bool { return t == receiver }, initialized)
}
