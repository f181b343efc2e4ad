// This file decodes instructions (JVMS 6.5).

package classfile

import (
	"iter"
	"strings"
)

// Instruction is a decoded instruction. Short and wide forms are folded into the general one: Op is never
// xload_n, xstore_n, wide, ldc_w, goto_w or jsr_w.
type Instruction struct {
	Op       Opcode
	PC, Next int // offsets of this instruction and of the one after it

	// Index is the pool index, the local variable slot, or the type code of a newarray.
	Index uint16
	// Value is the constant of xconst_n, bipush and sipush, the increment of iinc, the count of
	// invokeinterface, or the dimensions of multianewarray.
	Value int32
	// Target is the offset that a branch goes to, or the default of a switch.
	Target int

	low   int32  // first key of a tableswitch
	cases string // the undecoded jump table of a switch
}

// NumCases returns the number of cases of a switch, without the default.
func (in *Instruction) NumCases() int {
	if in.Op == OpTableswitch {
		return len(in.cases) / 4
	}
	return len(in.cases) / 8
}

// Case returns the key and the target offset of case i of a switch.
func (in *Instruction) Case(i int) (key int32, target int) {
	if in.Op == OpTableswitch {
		return in.low + int32(i), in.PC + int(int32(u4(in.cases, 4*i)))
	}
	return int32(u4(in.cases, 8*i)), in.PC + int(int32(u4(in.cases, 8*i+4)))
}

// Targets yields the offsets that a branch or a switch can jump to. For other instructions it yields nothing.
func (in *Instruction) Targets(yield func(int) bool) {
	if !in.Op.IsBranch() && !in.Op.IsSwitch() || !yield(in.Target) {
		return
	}
	for i := range in.NumCases() {
		if _, target := in.Case(i); !yield(target) {
			return
		}
	}
}

// Instructions yields the instructions of c in order. It stops at a malformed one, which verified code does not have.
func (c *Code) Instructions() iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		for pc := 0; pc < len(c.Bytes); {
			in, ok := Decode(c.Bytes, pc)
			if !ok || !yield(in) {
				return
			}
			pc = in.Next
		}
	}
}

// Decode returns the instruction at offset pc of code. ok is false if the opcode is
// undefined or the operands do not fit in the code.
func Decode(code string, pc int) (in Instruction, ok bool) {
	if uint(pc) >= uint(len(code)) || int(code[pc]) >= len(opcodes) {
		return in, false
	}
	in.Op, in.PC = Opcode(code[pc]), pc
	r := NewReader(code[pc+1:])
	ok = true
	switch opcodes[in.Op].format {
	case none:
		in.decodeImplicit()
	case signedByte:
		in.Value = int32(int8(r.U1()))
	case signedShort:
		in.Value = int32(int16(r.U2()))
	case local, indexByte:
		in.Index = uint16(r.U1())
	case increment:
		in.Index, in.Value = uint16(r.U1()), int32(int8(r.U1()))
	case index:
		if in.Index = r.U2(); in.Op == OpLdcW {
			in.Op = OpLdc
		}
	case indexCount:
		in.Index, in.Value = r.U2(), int32(r.U2()>>8)
	case indexDimensions:
		in.Index, in.Value = r.U2(), int32(r.U1())
	case branch:
		in.Target = pc + int(int16(r.U2()))
	case wideBranch:
		in.Op, in.Target = in.Op-OpGotoW+OpGoto, pc+int(int32(r.U4()))
	case variable:
		if in.Op == OpWide {
			ok = in.decodeWide(&r)
		} else {
			ok = in.decodeSwitch(&r)
		}
	}
	in.Next = len(code) - r.Len()
	return in, ok && !r.Truncated()
}

// decodeImplicit fills in an operand that is part of the opcode.
func (in *Instruction) decodeImplicit() {
	switch op := in.Op; {
	case op > OpAstore3:
	case op >= OpIstore0:
		in.Op, in.Index = OpIstore+(op-OpIstore0)/4, uint16(op-OpIstore0)%4
	case op > OpAload3:
	case op >= OpIload0:
		in.Op, in.Index = OpIload+(op-OpIload0)/4, uint16(op-OpIload0)%4
	case op >= OpDconst0:
		in.Value = int32(op - OpDconst0)
	case op >= OpFconst0:
		in.Value = int32(op - OpFconst0)
	case op >= OpLconst0:
		in.Value = int32(op - OpLconst0)
	case op >= OpIconstM1:
		in.Value = int32(op) - int32(OpIconst0)
	}
}

func (in *Instruction) decodeWide(r *Reader) bool {
	in.Op, in.Index = Opcode(r.U1()), r.U2()
	if in.Op == OpIinc {
		in.Value = int32(int16(r.U2()))
		return true
	}
	return int(in.Op) < len(opcodes) && opcodes[in.Op].format == local
}

// SwitchPadding returns the number of bytes between a switch opcode at pc and its aligned operands.
func SwitchPadding(pc int) int { return 3 - pc%4 }

func (in *Instruction) decodeSwitch(r *Reader) bool {
	r.Bytes(SwitchPadding(in.PC))
	in.Target = in.PC + int(int32(r.U4()))
	var size int64
	if in.Op == OpTableswitch {
		in.low = int32(r.U4())
		high := int32(r.U4())
		if high < in.low {
			return false
		}
		size = 4 * (int64(high) - int64(in.low) + 1)
	} else {
		size = 8 * int64(r.U4())
	}
	if size > int64(r.Len()) {
		return false
	}
	in.cases = r.Bytes(int(size))
	return true
}

// newarrayElements lists the element types of newarray by type code, from firstNewarrayCode on.
const (
	newarrayElements  = "ZCFDBSIJ"
	firstNewarrayCode = 4
)

// NewarrayElement returns the descriptor of the element type that a newarray type code stands for, or "".
func NewarrayElement(code uint16) string {
	i := int(code) - firstNewarrayCode
	if i < 0 || i >= len(newarrayElements) {
		return ""
	}
	return newarrayElements[i : i+1]
}

// NewarrayCode is the inverse of [NewarrayElement].
func NewarrayCode(element string) uint16 {
	return uint16(strings.Index(newarrayElements, element) + firstNewarrayCode)
}
