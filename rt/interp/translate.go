package interp

// This file lays a method's basic blocks out as register code. It trusts the bytecode, which
// has been verified, and follows its control flow, because dead code may not have been.

import (
	"slices"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
)

// A translator translates one method.
type translator struct {
	routine *routine
	method  *link.Method
	pool    *classfile.Pool
	body    *classfile.Code
	locals  []register // by slot

	in    classfile.Instruction // being translated
	stack []operand
	code  []instruction
	// blockStart is the first instruction that no branch can land after, and so may be merged with later ones.
	blockStart int
	// producer is the last instruction if that just wrote a new operand, and may as well write a local; else -1.
	producer int
	counter  int // the block's opCount
	depth    int // the greatest depth of the stack

	labelAt  []uint16 // by bci: one more than the index in labels
	labels   []label
	pending  []int // the bcis of labels that are reached and may not be translated
	branches []branch
	subroutines
}

// A label is an instruction that control can jump to. All its operands are in their own temporaries.
type label struct {
	reached bool
	start   int // in code; -1 until translated
	stack   []operand
	links   *returnLink
}

// A branch is a jump whose distance is not known yet.
type branch struct {
	from, target int    // an index in code, and a bci
	distance     *int32 // in a switchTable; nil for the instruction's own
}

func translate(r *routine, m *link.Method) {
	body := m.Code()
	r.body, r.pool = body, &m.Class.File.Pool
	t := translator{routine: r, method: m, pool: r.pool, body: body, producer: -1, depth: 1}
	t.code = make([]instruction, 0, len(body.Bytes)/3+4)
	t.stack = make([]operand, 0, body.MaxStack+2)
	t.findLabels()
	t.locals = localRegisters(r.method.Params, body.MaxLocals)
	r.firstTemp = register(body.MaxLocals+int(rt.BoolToInt(r.locks))) * registerSize

	if r.locks {
		t.emit(instruction{op: opEnterLocking})
	}
	if r.counts = countsOf(r.method); r.counts != nil {
		t.emit(instruction{op: opCount, c: 1})
	}
	if t.tracksFlow = m.Class.File.Major < 51; !t.tracksFlow {
		for _, h := range body.Handlers {
			t.reachHandler(h)
		}
	}
	for bci := 0; bci >= 0; bci = t.nextBlock() {
		t.translateFrom(bci)
	}
	t.finish()
}

// localRegisters numbers the locals so that the arguments are the first registers, one each.
func localRegisters(params []abi.Kind, slots int) []register {
	locals := make([]register, slots)
	slot, spare := 0, register(len(params))*registerSize
	for i, kind := range params {
		locals[slot] = register(i) * registerSize
		if slot++; kind.Wide() {
			locals[slot] = spare
			slot, spare = slot+1, spare+registerSize
		}
	}
	for ; slot < slots; slot++ {
		locals[slot] = register(slot) * registerSize
	}
	return locals
}

func (t *translator) findLabels() {
	t.labelAt = make([]uint16, len(t.body.Bytes)+1)
	mark := func(bci int) bool {
		if t.labelAt[bci] == 0 {
			t.labels = append(t.labels, label{start: -1})
			t.labelAt[bci] = uint16(len(t.labels))
		}
		return true
	}
	t.routine.locks = t.method.Flags.Has(classfile.Synchronized)
	for in := range t.body.Instructions() {
		in.Targets(mark)
		switch in.Op {
		case classfile.OpJsr:
			mark(in.Next)
		case classfile.OpMonitorenter, classfile.OpMonitorexit:
			t.routine.locks = true
		}
	}
	for _, h := range t.body.Handlers {
		mark(h.Target)
	}
}

func (t *translator) label(bci int) *label {
	if t.labelAt[bci] == 0 {
		return nil
	}
	return &t.labels[t.labelAt[bci]-1]
}

// reach notes that control comes to the label at bci with the given operands.
func (t *translator) reach(bci int, stack []operand, links *returnLink) {
	if l := t.label(bci); !l.reached {
		l.reached, l.stack, l.links = true, slices.Clone(stack), links
		t.pending = append(t.pending, bci)
	}
}

func (t *translator) reachHandler(h classfile.Handler) {
	t.reach(h.Target, []operand{{kind: abi.Ref, register: t.temp(0)}}, t.links)
}

// nextBlock restores the state of a label that awaits translation and returns its bci, or -1.
// It keeps to the order of the bytecode where it can.
func (t *translator) nextBlock() int {
	for bci := t.in.Next; ; {
		if l := t.label(bci); l != nil && l.reached && l.start < 0 {
			t.stack, t.links = append(t.stack[:0], l.stack...), l.links
			return bci
		}
		if len(t.pending) == 0 {
			return -1
		}
		bci, t.pending = t.pending[len(t.pending)-1], t.pending[:len(t.pending)-1]
	}
}

// translateFrom translates until control leaves for good, or comes to code that is translated.
func (t *translator) translateFrom(bci int) {
	for newBlock := true; ; bci = t.in.Next {
		if l := t.label(bci); l != nil {
			if l.start >= 0 {
				t.jump(instruction{op: opGoto}, bci)
				return
			}
			t.settle(0)
			l.reached, l.start, newBlock = true, len(t.code), true
		}
		t.in, _ = classfile.Decode(t.body.Bytes, bci)
		if newBlock {
			t.beginBlock()
		}
		if t.routine.counts != nil {
			t.code[t.counter].d++
		}
		if t.tracksFlow {
			t.reachHandlers()
		}
		t.translateInstruction()
		if !t.in.Op.FallsThrough() {
			return
		}
		newBlock = t.in.Op.IsBranch()
	}
}

func (t *translator) beginBlock() {
	t.blockStart, t.producer = len(t.code), -1
	if t.routine.counts != nil {
		t.counter = len(t.code)
		t.emit(instruction{op: opCount})
	}
}

func (t *translator) emit(in instruction) {
	in.bci, in.index = uint16(t.in.PC), t.in.Index
	t.code, t.producer = append(t.code, in), -1
}

// last returns the previous instruction if it may be merged with the next, or else nil.
func (t *translator) last() *instruction {
	if len(t.code) == t.blockStart {
		return nil
	}
	return &t.code[len(t.code)-1]
}

// jump emits a branch, whose own operands have been popped.
func (t *translator) jump(in instruction, target int) {
	t.settle(0)
	if last := t.last(); in.op == opGoto && last != nil && last.op == opIntAddK && last.a == last.b {
		last.op = opIncrementGoto
	} else {
		t.emit(in)
	}
	t.addBranch(target, nil)
}

// addBranch adds a target to the last instruction.
func (t *translator) addBranch(target int, distance *int32) {
	t.reach(target, t.stack, t.links)
	t.branches = append(t.branches, branch{len(t.code) - 1, target, distance})
}

func (t *translator) translateSwitch() {
	table := &switchTable{distances: make([]int32, t.in.NumCases())}
	in := instruction{op: opTableSwitch, b: t.popRegister(), p: unsafe.Pointer(table)}
	if t.in.Op == classfile.OpLookupswitch {
		in.op = opLookupSwitch
	} else {
		in.c, _ = t.in.Case(0)
	}
	t.jump(in, t.in.Target)
	for i := range table.distances {
		key, target := t.in.Case(i)
		if in.op == opLookupSwitch {
			table.keys = append(table.keys, key)
		}
		t.addBranch(target, &table.distances[i])
	}
}

func (t *translator) finish() {
	t.linkReturns()
	for _, b := range t.branches {
		if b.distance == nil {
			b.distance = &t.code[b.from].a
		}
		*b.distance = int32(t.label(b.target).start-b.from) * instructionSize
	}
	r := t.routine
	r.code, r.start = t.code, &t.code[0]
	// One spare register keeps the address of an empty argument list inside the frame.
	r.frameSize = uintptr(t.temp(t.depth + 1))
	for _, h := range t.body.Handlers {
		if start := t.label(h.Target).start; start >= 0 {
			r.handlers = append(r.handlers, handler{Handler: h, code: &r.code[start]})
		}
	}
}
