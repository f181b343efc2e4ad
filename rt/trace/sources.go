package trace

// This file finds which instruction pushed each operand stack slot, for helpful null messages.

import (
	"slices"

	"j2go/jvm/classfile"
)

// noSource marks a slot that different instructions push on different paths.
const noSource = -1

// sources is what is known before one instruction.
type sources struct {
	stack   []int  // the offset of the instruction that pushed each slot
	written uint64 // the local variables that may no longer hold their arguments
}

func (s *sources) isWritten(slot int) bool { return slot >= 64 || s.written>>slot&1 != 0 }

// traceSources sweeps verified code until it reaches target, and returns the states by offset.
// Like HotSpot, it does not wait for a fixed point.
func traceSources(pool *classfile.Pool, code *classfile.Code, target int) map[int]*sources {
	states := map[int]*sources{0: {}}
	for _, handler := range code.Handlers {
		states[handler.Target] = &sources{stack: []int{handler.Target}}
	}
	for known := 0; known < len(states); {
		known = len(states)
		for in := range code.Instructions() {
			before := states[in.PC]
			if before == nil {
				continue
			}
			if in.PC == target {
				return states
			}
			after := before.step(pool, in)
			if in.Op.FallsThrough() {
				merge(states, in.Next, after)
			}
			for next := range in.Targets {
				merge(states, next, after)
			}
		}
	}
	return states
}

func merge(states map[int]*sources, pc int, arriving sources) {
	state := states[pc]
	if state == nil {
		states[pc] = &sources{slices.Clone(arriving.stack), arriving.written}
		return
	}
	state.written |= arriving.written
	for i := range min(len(state.stack), len(arriving.stack)) {
		if state.stack[i] != arriving.stack[i] {
			state.stack[i] = noSource
		}
	}
}

// step returns the state after an instruction.
func (s *sources) step(pool *classfile.Pool, in classfile.Instruction) sources {
	stack, top := slices.Clone(s.stack), len(s.stack)
	switch op := in.Op; {
	case op == classfile.OpCheckcast: // the value keeps its source
	case op == classfile.OpSwap:
		stack[top-1], stack[top-2] = stack[top-2], stack[top-1]
	case op >= classfile.OpDup && op <= classfile.OpDup2X2:
		copied, skipped := int(op-classfile.OpDup)/3+1, int(op-classfile.OpDup)%3
		stack = slices.Insert(stack, top-copied-skipped, s.stack[top-copied:]...)
	default:
		pops, pushes := slotEffect(pool, in)
		stack = append(stack[:top-pops], slices.Repeat([]int{in.PC}, pushes)...)
		if op >= classfile.OpIstore && op <= classfile.OpAstore {
			return sources{stack, s.written | (1<<pops-1)<<in.Index}
		}
	}
	return sources{stack, s.written}
}

// slotEffect returns how many slots an instruction pops and pushes. It does not know dup or swap.
func slotEffect(pool *classfile.Pool, in classfile.Instruction) (pops, pushes int) {
	switch in.Op {
	case classfile.OpPop:
		return 1, 0
	case classfile.OpPop2:
		return 2, 0
	case classfile.OpLdc:
		return 0, 1
	case classfile.OpLdc2W:
		return 0, 2
	case classfile.OpMultianewarray:
		return int(in.Value), 1
	case classfile.OpGetstatic:
		return 0, classfile.Slots(pool.Member(in.Index).Desc)
	case classfile.OpPutstatic:
		return classfile.Slots(pool.Member(in.Index).Desc), 0
	case classfile.OpGetfield:
		return 1, classfile.Slots(pool.Member(in.Index).Desc)
	case classfile.OpPutfield:
		return 1 + classfile.Slots(pool.Member(in.Index).Desc), 0
	case classfile.OpInvokedynamic:
		return callEffect(pool.Dynamic(in.Index).Desc, 0)
	case classfile.OpInvokestatic:
		return callEffect(pool.Member(in.Index).Desc, 0)
	case classfile.OpInvokevirtual, classfile.OpInvokespecial, classfile.OpInvokeinterface:
		return callEffect(pool.Member(in.Index).Desc, 1)
	}
	popped, pushed, _ := in.Op.Effect()
	return countSlots(popped), countSlots(pushed)
}

func callEffect(desc string, receivers int) (pops, pushes int) {
	return receivers + classfile.ParamSlots(desc), classfile.Slots(classfile.Result(desc))
}

func countSlots(kinds string) int {
	slots := 0
	for i := range len(kinds) {
		slots += classfile.Slots(kinds[i : i+1])
	}
	return slots
}
