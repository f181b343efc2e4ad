package interp

// This file resolves the constants, fields and classes that instructions name, when
// they first run (JVMS 5.4.3), and quickens the instructions.

import (
	"slices"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

func (r *routine) bytecodeAt(pc *instruction) classfile.Opcode {
	return classfile.Opcode(r.body.Bytes[pc.bci])
}

func (r *routine) resolveConstant(t *rt.Thread, pc *instruction) {
	var value rt.Value
	switch class := r.method.Class; r.pool.Tag(pc.index) {
	case classfile.TagString:
		value.Ref = class.Literal(t, r.pool.String(pc.index))
	case classfile.TagClass:
		value.Ref = class.ResolveClass(t, r.pool.Class(pc.index)).Mirror(t)
	default:
		value = LinkDynamic(t, r.method, int(pc.bci))(t, nil)
	}
	if classfile.IsReference(r.pool.ConstantDesc(pc.index)) {
		pc.publish(opConstRef, unsafe.Pointer(value.Ref))
		return
	}
	pc.setConstant(value.Long())
	pc.publish(opConst, nil)
}

func (r *routine) resolveType(t *rt.Thread, pc *instruction) {
	name, bytecode := r.pool.Class(pc.index), r.bytecodeAt(pc)
	if bytecode == classfile.OpNew {
		pc.publish(opNew, unsafe.Pointer(r.method.Class.ResolveNew(t, name)))
		return
	}
	class := r.method.Class.ResolveClass(t, name)
	var op opcode
	switch bytecode {
	case classfile.OpAnewarray:
		op = opNewArray
	case classfile.OpMultianewarray:
		op = opNewMultiArray
	default:
		op = pc.prepareTypeTest(class)
		if bytecode == classfile.OpCheckcast {
			op = opCheckCast
		}
	}
	pc.publish(op, unsafe.Pointer(class))
}

// prepareTypeTest sets the operands of rowMatches, and returns the form of instanceof that they allow.
func (in *instruction) prepareTypeTest(class *loader.Class) opcode {
	const wordSize = int32(unsafe.Sizeof(class.Word))
	row := rt.RowAt(class.Word)
	in.c = int32(class.Word)
	if depth := slices.Index(row.Display[:], class.Word); depth >= 0 && !class.IsInterface() && !class.IsArray() {
		in.d = int32(unsafe.Offsetof(row.Display)) + int32(depth)*wordSize
		return opInstanceOfExact
	}
	in.d = int32(unsafe.Offsetof(row.Seen)) + int32(abi.SeenSlot(class.Name))*wordSize
	return opInstanceOf
}

// resolveField quickens a field access. While this thread is still initialising the
// class of a static field it does the access instead, as other threads must wait.
func (f *frame) resolveField(t *rt.Thread, pc *instruction) {
	bytecode := f.routine.bytecodeAt(pc)
	static := bytecode <= classfile.OpPutstatic
	writes := bytecode == classfile.OpPutstatic || bytecode == classfile.OpPutfield
	field := f.routine.method.ResolveField(t, f.routine.pool.Member(pc.index), static, writes)
	if static {
		field.Class.Initialize(t)
	}

	op, p := fieldOp(field, bytecode), unsafe.Pointer(field)
	switch {
	case !static:
		pc.c = int32(field.Offset)
	case !field.Class.IsInitialized() && writes:
		field.Set(t, nil, f.registers().load(pc.a))
		f.pc += uintptr(instructionSize)
		return
	case !field.Class.IsInitialized():
		f.complete(pc, field.Get(t, nil))
		return
	case op != opGetStatic && op != opPutStatic:
		p = unsafe.Add(unsafe.Pointer(field.Class.StaticBase()), field.Offset)
	}
	pc.publish(op, p)
}

// fieldOps lists the instructions for one kind of field.
type fieldOps struct{ getStatic, putStatic, get, put, getVolatile opcode }

func fieldOpsOf(kind abi.Kind) fieldOps {
	switch kind {
	case abi.Boolean:
		return fieldOps{opGetStaticByte, opPutStatic, opGetByte, opPutBoolean, opGetField}
	case abi.Byte:
		return fieldOps{opGetStaticByte, opPutStatic, opGetByte, opPutByte, opGetField}
	case abi.Char:
		return fieldOps{opGetStatic, opPutStatic, opGetChar, opPut16, opGetField}
	case abi.Short:
		return fieldOps{opGetStatic, opPutStatic, opGetShort, opPut16, opGetField}
	case abi.Int, abi.Float:
		return fieldOps{opGetStatic32, opPutStatic32, opGet32, opPut32, opGetVolatile32}
	case abi.Long, abi.Double:
		return fieldOps{opGetStatic64, opPutStatic64, opGet64, opPut64, opGetVolatile64}
	}
	return fieldOps{opGetStaticRef, opPutStaticRef, opGetRef, opPutRef, opGetVolatileRef}
}

func fieldOp(field *loader.Field, bytecode classfile.Opcode) opcode {
	ops := fieldOpsOf(field.Kind)
	if field.Flags.Has(classfile.Volatile) {
		ops.get, ops.put, ops.putStatic = ops.getVolatile, opPutField, opPutStatic
		if ops.getStatic == opGetStaticByte { // the wider static loads are all atomic
			ops.getStatic = opGetStatic
		}
	}
	return [...]opcode{ops.getStatic, ops.putStatic, ops.get, ops.put}[bytecode-classfile.OpGetstatic]
}
