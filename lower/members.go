// This file translates the instructions that refer to the constant pool (JVMS 6.5).

package lower

import (
	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

// literal returns the number or string at an index of a pool, or nil for any other constant.
func (e *emitter) literal(pool *cf.Pool, index uint16) *ir.Value {
	switch pool.Tag(index) {
	case cf.TagInteger, cf.TagFloat, cf.TagLong, cf.TagDouble:
		return e.f.Const(ir.TypeOf(abi.KindOf(pool.ConstantDesc(index))), int64(pool.Bits(index)))
	case cf.TagString:
		return e.emit(ir.ConstString, ir.Ref, pool.String(index))
	}
	return nil
}

func (b *builder) loadConstant(index uint16) {
	if v := b.literal(b.pool, index); v != nil {
		b.push(v)
	} else if b.pool.Tag(index) != cf.TagClass {
		b.push(b.emit(ir.Dynamic, ir.TypeOf(abi.KindOf(b.pool.ConstantDesc(index))), nil))
	} else if class, err := b.unit.env.ResolveClass(b.class, b.pool.Class(index)); !b.fails(err) {
		b.push(b.emit(ir.ConstClass, ir.Ref, class))
	}
}

func (b *builder) accessField(in *cf.Instruction) {
	static := in.Op == cf.OpGetstatic || in.Op == cf.OpPutstatic
	write := in.Op == cf.OpPutstatic || in.Op == cf.OpPutfield
	field, err := b.unit.env.ResolveField(b.f.Method, b.pool.Member(in.Index), static, write)
	if b.fails(err) {
		return
	}
	if in.Op == cf.OpGetstatic {
		if bits, ok := b.unit.fixedValue(field); ok {
			b.push(b.f.Const(ir.TypeOf(field.Kind), bits))
			return
		}
	}
	if static && !b.initialize(field.Class, useField) {
		return
	}
	var x *ir.Value
	if write {
		if x = b.pop(); field.Kind == abi.Boolean {
			x = b.narrow(field.Kind, x)
		}
	}
	switch in.Op {
	case cf.OpGetstatic:
		b.push(b.getStatic(field))
	case cf.OpPutstatic:
		b.effect(ir.PutStatic, field, x)
	case cf.OpGetfield:
		b.push(b.emit(ir.GetField, ir.TypeOf(field.Kind), field, b.popNonNull()))
	default:
		b.effect(ir.PutField, field, b.popNonNull(), x)
	}
}

func (b *builder) getStatic(field *link.Field) *ir.Value {
	if index := b.unit.constantValue(field); index != 0 {
		return b.narrow(field.Kind, b.literal(&field.Class.File.Pool, index))
	}
	return b.emit(ir.GetStatic, ir.TypeOf(field.Kind), field)
}

func (b *builder) invoke(in *cf.Instruction) {
	ref, kind := b.pool.Member(in.Index), link.InvokeOf(in.Op)
	call, err := b.unit.env.ResolveMethod(b.class, ref, kind)
	if b.fails(err) {
		return
	}
	m, signature := call.Method, abi.SignatureOf(ref.Desc, kind != link.Static)
	args := b.popN(signature.NumParams())
	if kind == link.Static {
		if !b.initialize(m.Class, useMethod) {
			return
		}
	} else if m.Class.Name != unsafeClass { // whose one instance is needed for nothing
		b.effect(ir.NullCheck, nil, args[0])
	}
	switch {
	case m.IsPolymorphic() && m.Class.Name == varHandleClass:
		b.invokeVarHandle(ref, args)
	case m.IsPolymorphic():
		b.call(ir.Dynamic, nil, signature, args)
	case kind == link.Static || kind == link.Special || !m.IsOverridable() || call.Named.IsArray() || m.Class.Name == scopedAccessClass:
		b.call(ir.Call, m, signature, args)
	case m.Class.IsInterface():
		b.call(ir.CallInterface, m, signature, args)
	default:
		b.call(ir.CallVirtual, m, signature, args)
	}
}

func (b *builder) invokeDynamic(index uint16) {
	m, err := b.unit.env.Desugar(b.f.Method, b.pc)
	if b.fails(err) {
		return
	}
	signature := abi.SignatureOf(b.pool.Dynamic(index).Desc, false)
	args := b.popN(signature.NumParams())
	if m == nil {
		b.call(ir.Dynamic, nil, signature, args)
	} else if b.initialize(m.Class, useMethod) {
		b.call(ir.Call, m, signature, args)
	}
}

func (b *builder) call(op ir.Op, aux any, signature abi.Signature, args []*ir.Value) {
	if v := b.emit(op, ir.TypeOf(signature.Result()), aux, args...); v.Type != ir.Void {
		b.push(v)
	}
}

func (b *builder) testType(in *cf.Instruction) {
	object := b.pop()
	class, err := b.unit.env.ResolveClass(b.class, b.pool.Class(in.Index))
	switch {
	case err != nil:
		// The class is resolved only for an object that is not null.
		passed, failed := b.f.NewBlock(b.block.Pad), b.f.NewBlock(b.block.Pad)
		b.block.Branch(b.emit(ir.Eq, ir.Bool, nil, object, b.f.Null()), passed, failed)
		b.block = failed
		b.fails(err)
		if b.block = passed; in.Op == cf.OpInstanceof {
			object = b.int32(0)
		}
	case in.Op == cf.OpCheckcast:
		b.effect(ir.CheckCast, class, object)
	default:
		object = b.emit(ir.FromBool, ir.Int32, nil, b.emit(ir.InstanceOf, ir.Bool, class, object))
	}
	b.push(object)
}

// allocate translates new, newarray, anewarray and multianewarray.
func (b *builder) allocate(in *cf.Instruction) {
	env := b.unit.env
	if in.Op == cf.OpNewarray {
		b.push(b.emit(ir.NewArray, ir.Ref, env.FindClass(b.class, "["+cf.NewarrayElement(in.Index)), b.pop()))
		return
	}
	name := b.pool.Class(in.Index)
	if in.Op == cf.OpNew {
		if class, err := env.ResolveNew(b.class, name); !b.fails(err) && b.initialize(class, useMethod) {
			b.push(b.emit(ir.New, ir.Ref, class))
		}
		return
	}
	class, err := env.ResolveClass(b.class, name)
	if err == nil && in.Op == cf.OpAnewarray {
		class, err = env.ResolveClass(b.class, link.ArrayName(name))
	}
	switch {
	case b.fails(err):
	case in.Op == cf.OpAnewarray || in.Value == 1:
		b.push(b.emit(ir.NewArray, ir.Ref, class, b.pop()))
	default:
		b.push(b.emit(ir.NewMultiArray, ir.Ref, class, b.popN(int(in.Value))...))
	}
}
