// This file describes each opcode: its mnemonic, operand format and stack effect (JVMS 6.5).

package classfile

import "strconv"

// format is the layout of the operands that follow an opcode.
type format uint8

const (
	none            format = iota
	signedByte             // s1
	signedShort            // s2
	local                  // u1 slot, or u2 after wide
	increment              // u1 slot and s1, or u2 and s2 after wide
	indexByte              // u1
	index                  // u2 pool index
	indexCount             // u2 pool index and two more bytes
	indexDimensions        // u2 pool index and u1
	branch                 // s2 offset
	wideBranch             // s4 offset
	variable               // the switches and wide
)

// String returns the mnemonic of op.
func (op Opcode) String() string {
	if int(op) >= len(opcodes) {
		return "opcode " + strconv.Itoa(int(op))
	}
	return opcodes[op].name
}

// Effect returns what op pops (deepest first) and pushes, one letter a value: I, J, F, D, or L for a reference or
// return address. ok is false if that depends on the constant pool or on the values (ldc, fields, calls, dup...).
func (op Opcode) Effect() (pops, pushes string, ok bool) {
	if int(op) >= len(opcodes) || opcodes[op].pops == "?" {
		return "", "", false
	}
	return opcodes[op].pops, opcodes[op].pushes, true
}

// IsBranch reports whether op has one target: the conditional branches, goto and jsr.
func (op Opcode) IsBranch() bool {
	return op >= OpIfeq && op <= OpJsr || op >= OpIfnull && op <= OpJsrW
}

// IsSwitch reports whether op is tableswitch or lookupswitch.
func (op Opcode) IsSwitch() bool { return op == OpTableswitch || op == OpLookupswitch }

// IsReturn reports whether op returns from the method.
func (op Opcode) IsReturn() bool { return op >= OpIreturn && op <= OpReturn }

// IsInvoke reports whether op is one of the five invoke instructions.
func (op Opcode) IsInvoke() bool { return op >= OpInvokevirtual && op <= OpInvokedynamic }

// FallsThrough reports whether control can pass straight from op to the next instruction. After a jsr it cannot.
func (op Opcode) FallsThrough() bool {
	return (op < OpGoto || op > OpReturn) && op != OpAthrow && op != OpGotoW && op != OpJsrW
}

var opcodes = [...]struct {
	name         string
	format       format
	pops, pushes string
}{
	OpNop:             {"nop", none, "", ""},
	OpAconstNull:      {"aconst_null", none, "", "L"},
	OpIconstM1:        {"iconst_m1", none, "", "I"},
	OpIconst0:         {"iconst_0", none, "", "I"},
	OpIconst1:         {"iconst_1", none, "", "I"},
	OpIconst2:         {"iconst_2", none, "", "I"},
	OpIconst3:         {"iconst_3", none, "", "I"},
	OpIconst4:         {"iconst_4", none, "", "I"},
	OpIconst5:         {"iconst_5", none, "", "I"},
	OpLconst0:         {"lconst_0", none, "", "J"},
	OpLconst1:         {"lconst_1", none, "", "J"},
	OpFconst0:         {"fconst_0", none, "", "F"},
	OpFconst1:         {"fconst_1", none, "", "F"},
	OpFconst2:         {"fconst_2", none, "", "F"},
	OpDconst0:         {"dconst_0", none, "", "D"},
	OpDconst1:         {"dconst_1", none, "", "D"},
	OpBipush:          {"bipush", signedByte, "", "I"},
	OpSipush:          {"sipush", signedShort, "", "I"},
	OpLdc:             {"ldc", indexByte, "?", "?"},
	OpLdcW:            {"ldc_w", index, "?", "?"},
	OpLdc2W:           {"ldc2_w", index, "?", "?"},
	OpIload:           {"iload", local, "", "I"},
	OpLload:           {"lload", local, "", "J"},
	OpFload:           {"fload", local, "", "F"},
	OpDload:           {"dload", local, "", "D"},
	OpAload:           {"aload", local, "", "L"},
	OpIload0:          {"iload_0", none, "", "I"},
	OpIload1:          {"iload_1", none, "", "I"},
	OpIload2:          {"iload_2", none, "", "I"},
	OpIload3:          {"iload_3", none, "", "I"},
	OpLload0:          {"lload_0", none, "", "J"},
	OpLload1:          {"lload_1", none, "", "J"},
	OpLload2:          {"lload_2", none, "", "J"},
	OpLload3:          {"lload_3", none, "", "J"},
	OpFload0:          {"fload_0", none, "", "F"},
	OpFload1:          {"fload_1", none, "", "F"},
	OpFload2:          {"fload_2", none, "", "F"},
	OpFload3:          {"fload_3", none, "", "F"},
	OpDload0:          {"dload_0", none, "", "D"},
	OpDload1:          {"dload_1", none, "", "D"},
	OpDload2:          {"dload_2", none, "", "D"},
	OpDload3:          {"dload_3", none, "", "D"},
	OpAload0:          {"aload_0", none, "", "L"},
	OpAload1:          {"aload_1", none, "", "L"},
	OpAload2:          {"aload_2", none, "", "L"},
	OpAload3:          {"aload_3", none, "", "L"},
	OpIaload:          {"iaload", none, "LI", "I"},
	OpLaload:          {"laload", none, "LI", "J"},
	OpFaload:          {"faload", none, "LI", "F"},
	OpDaload:          {"daload", none, "LI", "D"},
	OpAaload:          {"aaload", none, "LI", "L"},
	OpBaload:          {"baload", none, "LI", "I"},
	OpCaload:          {"caload", none, "LI", "I"},
	OpSaload:          {"saload", none, "LI", "I"},
	OpIstore:          {"istore", local, "I", ""},
	OpLstore:          {"lstore", local, "J", ""},
	OpFstore:          {"fstore", local, "F", ""},
	OpDstore:          {"dstore", local, "D", ""},
	OpAstore:          {"astore", local, "L", ""},
	OpIstore0:         {"istore_0", none, "I", ""},
	OpIstore1:         {"istore_1", none, "I", ""},
	OpIstore2:         {"istore_2", none, "I", ""},
	OpIstore3:         {"istore_3", none, "I", ""},
	OpLstore0:         {"lstore_0", none, "J", ""},
	OpLstore1:         {"lstore_1", none, "J", ""},
	OpLstore2:         {"lstore_2", none, "J", ""},
	OpLstore3:         {"lstore_3", none, "J", ""},
	OpFstore0:         {"fstore_0", none, "F", ""},
	OpFstore1:         {"fstore_1", none, "F", ""},
	OpFstore2:         {"fstore_2", none, "F", ""},
	OpFstore3:         {"fstore_3", none, "F", ""},
	OpDstore0:         {"dstore_0", none, "D", ""},
	OpDstore1:         {"dstore_1", none, "D", ""},
	OpDstore2:         {"dstore_2", none, "D", ""},
	OpDstore3:         {"dstore_3", none, "D", ""},
	OpAstore0:         {"astore_0", none, "L", ""},
	OpAstore1:         {"astore_1", none, "L", ""},
	OpAstore2:         {"astore_2", none, "L", ""},
	OpAstore3:         {"astore_3", none, "L", ""},
	OpIastore:         {"iastore", none, "LII", ""},
	OpLastore:         {"lastore", none, "LIJ", ""},
	OpFastore:         {"fastore", none, "LIF", ""},
	OpDastore:         {"dastore", none, "LID", ""},
	OpAastore:         {"aastore", none, "LIL", ""},
	OpBastore:         {"bastore", none, "LII", ""},
	OpCastore:         {"castore", none, "LII", ""},
	OpSastore:         {"sastore", none, "LII", ""},
	OpPop:             {"pop", none, "?", "?"},
	OpPop2:            {"pop2", none, "?", "?"},
	OpDup:             {"dup", none, "?", "?"},
	OpDupX1:           {"dup_x1", none, "?", "?"},
	OpDupX2:           {"dup_x2", none, "?", "?"},
	OpDup2:            {"dup2", none, "?", "?"},
	OpDup2X1:          {"dup2_x1", none, "?", "?"},
	OpDup2X2:          {"dup2_x2", none, "?", "?"},
	OpSwap:            {"swap", none, "?", "?"},
	OpIadd:            {"iadd", none, "II", "I"},
	OpLadd:            {"ladd", none, "JJ", "J"},
	OpFadd:            {"fadd", none, "FF", "F"},
	OpDadd:            {"dadd", none, "DD", "D"},
	OpIsub:            {"isub", none, "II", "I"},
	OpLsub:            {"lsub", none, "JJ", "J"},
	OpFsub:            {"fsub", none, "FF", "F"},
	OpDsub:            {"dsub", none, "DD", "D"},
	OpImul:            {"imul", none, "II", "I"},
	OpLmul:            {"lmul", none, "JJ", "J"},
	OpFmul:            {"fmul", none, "FF", "F"},
	OpDmul:            {"dmul", none, "DD", "D"},
	OpIdiv:            {"idiv", none, "II", "I"},
	OpLdiv:            {"ldiv", none, "JJ", "J"},
	OpFdiv:            {"fdiv", none, "FF", "F"},
	OpDdiv:            {"ddiv", none, "DD", "D"},
	OpIrem:            {"irem", none, "II", "I"},
	OpLrem:            {"lrem", none, "JJ", "J"},
	OpFrem:            {"frem", none, "FF", "F"},
	OpDrem:            {"drem", none, "DD", "D"},
	OpIneg:            {"ineg", none, "I", "I"},
	OpLneg:            {"lneg", none, "J", "J"},
	OpFneg:            {"fneg", none, "F", "F"},
	OpDneg:            {"dneg", none, "D", "D"},
	OpIshl:            {"ishl", none, "II", "I"},
	OpLshl:            {"lshl", none, "JI", "J"},
	OpIshr:            {"ishr", none, "II", "I"},
	OpLshr:            {"lshr", none, "JI", "J"},
	OpIushr:           {"iushr", none, "II", "I"},
	OpLushr:           {"lushr", none, "JI", "J"},
	OpIand:            {"iand", none, "II", "I"},
	OpLand:            {"land", none, "JJ", "J"},
	OpIor:             {"ior", none, "II", "I"},
	OpLor:             {"lor", none, "JJ", "J"},
	OpIxor:            {"ixor", none, "II", "I"},
	OpLxor:            {"lxor", none, "JJ", "J"},
	OpIinc:            {"iinc", increment, "", ""},
	OpI2l:             {"i2l", none, "I", "J"},
	OpI2f:             {"i2f", none, "I", "F"},
	OpI2d:             {"i2d", none, "I", "D"},
	OpL2i:             {"l2i", none, "J", "I"},
	OpL2f:             {"l2f", none, "J", "F"},
	OpL2d:             {"l2d", none, "J", "D"},
	OpF2i:             {"f2i", none, "F", "I"},
	OpF2l:             {"f2l", none, "F", "J"},
	OpF2d:             {"f2d", none, "F", "D"},
	OpD2i:             {"d2i", none, "D", "I"},
	OpD2l:             {"d2l", none, "D", "J"},
	OpD2f:             {"d2f", none, "D", "F"},
	OpI2b:             {"i2b", none, "I", "I"},
	OpI2c:             {"i2c", none, "I", "I"},
	OpI2s:             {"i2s", none, "I", "I"},
	OpLcmp:            {"lcmp", none, "JJ", "I"},
	OpFcmpl:           {"fcmpl", none, "FF", "I"},
	OpFcmpg:           {"fcmpg", none, "FF", "I"},
	OpDcmpl:           {"dcmpl", none, "DD", "I"},
	OpDcmpg:           {"dcmpg", none, "DD", "I"},
	OpIfeq:            {"ifeq", branch, "I", ""},
	OpIfne:            {"ifne", branch, "I", ""},
	OpIflt:            {"iflt", branch, "I", ""},
	OpIfge:            {"ifge", branch, "I", ""},
	OpIfgt:            {"ifgt", branch, "I", ""},
	OpIfle:            {"ifle", branch, "I", ""},
	OpIfIcmpeq:        {"if_icmpeq", branch, "II", ""},
	OpIfIcmpne:        {"if_icmpne", branch, "II", ""},
	OpIfIcmplt:        {"if_icmplt", branch, "II", ""},
	OpIfIcmpge:        {"if_icmpge", branch, "II", ""},
	OpIfIcmpgt:        {"if_icmpgt", branch, "II", ""},
	OpIfIcmple:        {"if_icmple", branch, "II", ""},
	OpIfAcmpeq:        {"if_acmpeq", branch, "LL", ""},
	OpIfAcmpne:        {"if_acmpne", branch, "LL", ""},
	OpGoto:            {"goto", branch, "", ""},
	OpJsr:             {"jsr", branch, "", "L"},
	OpRet:             {"ret", local, "", ""},
	OpTableswitch:     {"tableswitch", variable, "I", ""},
	OpLookupswitch:    {"lookupswitch", variable, "I", ""},
	OpIreturn:         {"ireturn", none, "I", ""},
	OpLreturn:         {"lreturn", none, "J", ""},
	OpFreturn:         {"freturn", none, "F", ""},
	OpDreturn:         {"dreturn", none, "D", ""},
	OpAreturn:         {"areturn", none, "L", ""},
	OpReturn:          {"return", none, "", ""},
	OpGetstatic:       {"getstatic", index, "?", "?"},
	OpPutstatic:       {"putstatic", index, "?", "?"},
	OpGetfield:        {"getfield", index, "?", "?"},
	OpPutfield:        {"putfield", index, "?", "?"},
	OpInvokevirtual:   {"invokevirtual", index, "?", "?"},
	OpInvokespecial:   {"invokespecial", index, "?", "?"},
	OpInvokestatic:    {"invokestatic", index, "?", "?"},
	OpInvokeinterface: {"invokeinterface", indexCount, "?", "?"},
	OpInvokedynamic:   {"invokedynamic", indexCount, "?", "?"},
	OpNew:             {"new", index, "", "L"},
	OpNewarray:        {"newarray", indexByte, "I", "L"},
	OpAnewarray:       {"anewarray", index, "I", "L"},
	OpArraylength:     {"arraylength", none, "L", "I"},
	OpAthrow:          {"athrow", none, "L", ""},
	OpCheckcast:       {"checkcast", index, "L", "L"},
	OpInstanceof:      {"instanceof", index, "L", "I"},
	OpMonitorenter:    {"monitorenter", none, "L", ""},
	OpMonitorexit:     {"monitorexit", none, "L", ""},
	OpWide:            {"wide", variable, "?", "?"},
	OpMultianewarray:  {"multianewarray", indexDimensions, "?", "?"},
	OpIfnull:          {"ifnull", branch, "L", ""},
	OpIfnonnull:       {"ifnonnull", branch, "L", ""},
	OpGotoW:           {"goto_w", wideBranch, "", ""},
	OpJsrW:            {"jsr_w", wideBranch, "", "L"},
}
