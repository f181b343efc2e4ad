// This file emits jumps, switches and exception handlers.

package asm

import (
	"encoding/binary"

	"j2go/jvm/classfile"
)

// Label is a position in the code of one method. The zero value is ready to be jumped to and bound.
type Label struct {
	pc       int
	depth    int // of the stack on arrival, once a jump has been seen
	bound    bool
	jumpedTo bool
}

// jump is an offset that waits for its label.
type jump struct {
	from, operand int // positions of the opcode and of the offset
	wide          bool
	to            *Label
}

type handler struct {
	start, end, target *Label
	class              int
}

// Bind puts l at the next instruction. If only later jumps reach l, the stack must be as deep there
// as it was after the previous instruction.
func (m *Method) Bind(l *Label) {
	l.pc, l.bound = len(m.code), true
	if l.jumpedTo {
		m.setDepth(l.depth)
	}
}

// Here returns a label bound to the next instruction.
func (m *Method) Here() *Label {
	l := new(Label)
	m.Bind(l)
	return l
}

// Jump emits a conditional branch, goto or jsr.
func (m *Method) Jump(op classfile.Opcode, to *Label) {
	from := len(m.code)
	m.Op(op)
	m.offset(from, to, false)
	if op == classfile.OpJsr {
		m.depth-- // the subroutine takes the return address
	}
}

// Ret returns from a subroutine to the address in a slot.
func (m *Method) Ret(slot int) { m.local(classfile.OpRet, slot) }

func (m *Method) offset(from int, to *Label, wide bool) {
	to.depth, to.jumpedTo = m.depth, true
	m.jumps = append(m.jumps, jump{from: from, operand: len(m.code), wide: wide, to: to})
	if wide {
		m.code.u4(0)
	} else {
		m.code.u2(0)
	}
}

// TableSwitch pops a key and jumps to cases[key-low], or else to otherwise. There must be a case.
func (m *Method) TableSwitch(low int32, cases []*Label, otherwise *Label) {
	from := m.beginSwitch(classfile.OpTableswitch, otherwise)
	m.code.u4(uint32(low))
	m.code.u4(uint32(low + int32(len(cases)-1)))
	for _, label := range cases {
		m.offset(from, label, true)
	}
}

// LookupSwitch pops a key and jumps to the case at its position in keys, which ascend, or else to otherwise.
func (m *Method) LookupSwitch(keys []int32, cases []*Label, otherwise *Label) {
	from := m.beginSwitch(classfile.OpLookupswitch, otherwise)
	m.code.u4(uint32(len(cases)))
	for i, label := range cases {
		m.code.u4(uint32(keys[i]))
		m.offset(from, label, true)
	}
}

func (m *Method) beginSwitch(op classfile.Opcode, otherwise *Label) (from int) {
	from = len(m.code)
	m.Op(op)
	m.code = append(m.code, make([]byte, classfile.SwitchPadding(from))...)
	m.offset(from, otherwise, true)
	return from
}

// Catch sends throwables of a class, or all if class is "", from the code in [start, end) to target.
// Earlier entries take precedence. Call it before binding target.
func (m *Method) Catch(start, end, target *Label, class string) {
	target.depth, target.jumpedTo = 1, true
	h := handler{start: start, end: end, target: target}
	if class != "" {
		h.class = m.pool.class(class)
	}
	m.handlers = append(m.handlers, h)
}

func (m *Method) patchJumps() error {
	for _, j := range m.jumps {
		switch distance := j.to.pc - j.from; {
		case !j.to.bound:
			return ErrUnboundLabel
		case j.wide:
			binary.BigEndian.PutUint32(m.code[j.operand:], uint32(distance))
		case distance != int(int16(distance)):
			return ErrTooLarge
		default:
			binary.BigEndian.PutUint16(m.code[j.operand:], uint16(distance))
		}
	}
	return nil
}

func (m *Method) appendHandlers(out *buffer) error {
	out.u2(len(m.handlers))
	for _, h := range m.handlers {
		if !h.start.bound || !h.end.bound || !h.target.bound {
			return ErrUnboundLabel
		}
		out.u2(h.start.pc, h.end.pc, h.target.pc, h.class)
	}
	return nil
}
