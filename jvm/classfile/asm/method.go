// This file emits the instructions that do not transfer control.

package asm

import (
	"math"
	"strings"

	"j2go/jvm/classfile"
)

// Method is a method under construction. Each emitting function appends one instruction.
type Method struct {
	pool       *pool
	flags      classfile.Flags
	name, desc string

	code            buffer
	depth, maxStack int // in slots
	maxLocals       int
	jumps           []jump
	handlers        []handler
}

// NewLocal reserves a local variable of type desc and returns its slot.
func (m *Method) NewLocal(desc string) int {
	slot := m.maxLocals
	m.maxLocals += classfile.Slots(desc)
	return slot
}

// emit appends op, which changes the depth of the stack by growth slots.
func (m *Method) emit(op classfile.Opcode, growth int) {
	m.code.u1(int(op))
	m.setDepth(m.depth + growth)
}

func (m *Method) setDepth(depth int) {
	m.depth = depth
	m.maxStack = max(m.maxStack, depth)
}

// Op emits an instruction that has no operands.
func (m *Method) Op(op classfile.Opcode) { m.emit(op, growthOf(op)) }

// growthOf returns the change in stack depth of an instruction whose effect does not depend on its operands.
func growthOf(op classfile.Opcode) int {
	switch op {
	case classfile.OpPop:
		return -1
	case classfile.OpPop2:
		return -2
	case classfile.OpDup, classfile.OpDupX1, classfile.OpDupX2:
		return 1
	case classfile.OpDup2, classfile.OpDup2X1, classfile.OpDup2X2:
		return 2
	}
	pops, pushes, _ := op.Effect()
	return slotsOf(pushes) - slotsOf(pops)
}

func slotsOf(kinds string) int {
	return len(kinds) + strings.Count(kinds, "J") + strings.Count(kinds, "D")
}

// Int pushes an int constant.
func (m *Method) Int(v int32) {
	switch {
	case v >= -1 && v <= 5:
		m.Op(classfile.Opcode(int32(classfile.OpIconst0) + v))
	case v == int32(int8(v)):
		m.Op(classfile.OpBipush)
		m.code.u1(int(v))
	case v == int32(int16(v)):
		m.Op(classfile.OpSipush)
		m.code.u2(int(v))
	default:
		m.ldc(m.pool.word(classfile.TagInteger, uint32(v)))
	}
}

// Long pushes a long constant.
func (m *Method) Long(v int64) { m.ldc2(m.pool.doubleWord(classfile.TagLong, uint64(v))) }

// Float pushes a float constant.
func (m *Method) Float(v float32) { m.ldc(m.pool.word(classfile.TagFloat, math.Float32bits(v))) }

// Double pushes a double constant.
func (m *Method) Double(v float64) {
	m.ldc2(m.pool.doubleWord(classfile.TagDouble, math.Float64bits(v)))
}

// String pushes a string constant, given in modified UTF-8.
func (m *Method) String(text string) { m.ldc(m.pool.composite(classfile.TagString, m.pool.utf8(text))) }

// Class pushes a class constant.
func (m *Method) Class(name string) { m.ldc(m.pool.class(name)) }

func (m *Method) ldc(index int) {
	if index <= math.MaxUint8 {
		m.emit(classfile.OpLdc, 1)
		m.code.u1(index)
		return
	}
	m.emit(classfile.OpLdcW, 1)
	m.code.u2(index)
}

func (m *Method) ldc2(index int) {
	m.emit(classfile.OpLdc2W, 2)
	m.code.u2(index)
}

// Typed returns the variant for type desc of an int instruction: a load, store, return or arithmetic operation.
func Typed(op classfile.Opcode, desc string) classfile.Opcode {
	switch desc[0] {
	case 'J':
		return op + 1
	case 'F':
		return op + 2
	case 'D':
		return op + 3
	case 'L', '[':
		return op + 4
	}
	return op
}

// Load pushes the local variable of type desc in a slot.
func (m *Method) Load(desc string, slot int) { m.local(Typed(classfile.OpIload, desc), slot) }

// Store pops a value of type desc into a slot.
func (m *Method) Store(desc string, slot int) { m.local(Typed(classfile.OpIstore, desc), slot) }

func (m *Method) local(op classfile.Opcode, slot int) {
	if slot <= math.MaxUint8 {
		m.Op(op)
		m.code.u1(slot)
		return
	}
	m.Op(classfile.OpWide)
	m.Op(op)
	m.code.u2(slot)
}

// Inc adds a constant to the int in a slot.
func (m *Method) Inc(slot int, by int16) {
	if slot <= math.MaxUint8 && by == int16(int8(by)) {
		m.code.u1(int(classfile.OpIinc), slot, int(by))
		return
	}
	m.code.u1(int(classfile.OpWide), int(classfile.OpIinc))
	m.code.u2(slot, int(by))
}

// Pop discards a value of type desc. For V it emits nothing.
func (m *Method) Pop(desc string) {
	switch classfile.Slots(desc) {
	case 1:
		m.Op(classfile.OpPop)
	case 2:
		m.Op(classfile.OpPop2)
	}
}

// Return returns from the method, with the instruction that suits its descriptor.
func (m *Method) Return() {
	if result := classfile.Result(m.desc); result != "V" {
		m.Op(Typed(classfile.OpIreturn, result))
		return
	}
	m.Op(classfile.OpReturn)
}

// Field emits getstatic, putstatic, getfield or putfield.
func (m *Method) Field(op classfile.Opcode, class, name, desc string) {
	growth := classfile.Slots(desc)
	if op == classfile.OpPutstatic || op == classfile.OpPutfield {
		growth = -growth
	}
	if op == classfile.OpGetfield || op == classfile.OpPutfield {
		growth--
	}
	m.emit(op, growth)
	m.code.u2(m.pool.member(classfile.MemberRef{Tag: classfile.TagFieldref, Class: class, Name: name, Desc: desc}))
}

// Invoke calls a method of a class, or with invokeinterface a method of an interface.
func (m *Method) Invoke(op classfile.Opcode, class, name, desc string) {
	ref := classfile.MemberRef{Tag: classfile.TagMethodref, Class: class, Name: name, Desc: desc}
	if op == classfile.OpInvokeinterface {
		ref.Tag = classfile.TagInterfaceMethodref
	}
	m.InvokeRef(op, ref)
}

// InvokeRef emits invokevirtual, invokespecial, invokestatic or invokeinterface.
func (m *Method) InvokeRef(op classfile.Opcode, ref classfile.MemberRef) {
	args := classfile.ParamSlots(ref.Desc)
	if op != classfile.OpInvokestatic {
		args++
	}
	m.emit(op, classfile.Slots(classfile.Result(ref.Desc))-args)
	m.code.u2(m.pool.member(ref))
	if op == classfile.OpInvokeinterface {
		m.code.u1(args, 0)
	}
}

// Type emits new, checkcast or instanceof.
func (m *Method) Type(op classfile.Opcode, class string) {
	m.Op(op)
	m.code.u2(m.pool.class(class))
}

// NewArray pops a length and pushes an array whose elements have type element.
func (m *Method) NewArray(element string) {
	if classfile.IsReference(element) {
		m.Type(classfile.OpAnewarray, classfile.ClassOfDesc(element))
		return
	}
	m.Op(classfile.OpNewarray)
	m.code.u1(int(classfile.NewarrayCode(element)))
}

// NewMultiArray pops a length for each of the dimensions and pushes an array of type desc.
func (m *Method) NewMultiArray(desc string, dimensions int) {
	m.emit(classfile.OpMultianewarray, 1-dimensions)
	m.code.u2(m.pool.class(desc))
	m.code.u1(dimensions)
}

// appendTo writes the method_info structure.
func (m *Method) appendTo(out *buffer) error {
	out.u2(int(m.flags), m.pool.utf8(m.name), m.pool.utf8(m.desc))
	if m.flags.Has(classfile.Abstract | classfile.Native) {
		out.u2(0)
		return nil
	}
	if max(len(m.code), m.maxStack, m.maxLocals, len(m.handlers)) > math.MaxUint16 {
		return ErrTooLarge
	}
	if err := m.patchJumps(); err != nil {
		return err
	}
	var body buffer
	body.u2(m.maxStack, m.maxLocals)
	body.u4(uint32(len(m.code)))
	body = append(body, m.code...)
	if err := m.appendHandlers(&body); err != nil {
		return err
	}
	body.u2(0)
	out.u2(1, m.pool.utf8("Code"))
	out.u4(uint32(len(body)))
	*out = append(*out, body...)
	return nil
}
