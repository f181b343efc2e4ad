// This file turns calls on VarHandles into plain accesses. java.util.concurrent is built on them.

package lower

import (
	"math/bits"
	"slices"
	"strings"

	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

const varHandleClass = "java/lang/invoke/VarHandle"

// A handleCall is a call of an access method of VarHandle.
type handleCall struct {
	mode   string   // the method's name
	params []string // the call's descriptors, without the handle
	result string
	handle *ir.Value
	args   []*ir.Value
}

// invokeVarHandle translates a call whose handle is not null.
func (b *builder) invokeVarHandle(ref cf.MemberRef, args []*ir.Value) {
	call := handleCall{mode: ref.Name, handle: args[0], args: args[1:]}
	call.params, call.result = cf.SplitMethodDesc(ref.Desc)
	var resultClass *link.Class
	if cf.IsReference(call.result) {
		resultClass = b.unit.env.FindClass(b.class, cf.ClassOfDesc(call.result))
	}
	var result *ir.Value
	if resultClass != nil || !cf.IsReference(call.result) {
		if result = b.accessKnownVariable(call); result == nil {
			result = b.accessBehindGuard(call, args)
		}
	}
	if result == nil {
		result = b.dynamicHandleCall(call, args)
	} else if resultClass != nil {
		b.castReflectively(resultClass, result)
	}
	if call.result != "V" {
		b.push(result)
	}
}

// castReflectively checks a cast that fails as Class.cast does.
func (b *builder) castReflectively(class *link.Class, object *ir.Value) {
	pad := b.block.Pad
	present, failed, passed := b.f.NewBlock(pad), b.f.NewBlock(pad), b.f.NewBlock(pad)
	b.block.Branch(b.emit(ir.Ne, ir.Bool, nil, object, b.f.Null()), present, passed)
	b.block = present
	present.Branch(b.emit(ir.IsInstance, ir.Bool, class, object), passed, failed)
	b.block = failed
	cast := b.unit.env.FindClass(b.class, "java/lang/Class").Method("cast", "(Ljava/lang/Object;)Ljava/lang/Object;")
	b.emit(ir.Call, ir.Ref, cast, b.emit(ir.ConstClass, ir.Ref, class), object)
	b.block = passed
}

func (b *builder) dynamicHandleCall(call handleCall, args []*ir.Value) *ir.Value {
	return b.emit(ir.Dynamic, ir.TypeOf(abi.KindOf(call.result)), nil, args...)
}

// matches reports whether a method takes the call's arguments from an index on as its last
// parameters, and gives its result, with no conversion but of one reference type to another.
func (call handleCall) matches(m *link.Method, skippedParams, skippedArgs int) bool {
	params, result := cf.SplitMethodDesc(m.Desc)
	sameKind := func(a, b string) bool { return abi.KindOf(a) == abi.KindOf(b) }
	return len(params) >= skippedParams && len(call.params) >= skippedArgs &&
		slices.EqualFunc(params[skippedParams:], call.params[skippedArgs:], sameKind) && (call.result == "V" || sameKind(result, call.result))
}

// accessKnownVariable emits the call of Unsafe that a handle with a known target would make.
// It returns nil, having emitted nothing, if it cannot.
func (b *builder) accessKnownVariable(call handleCall) *ir.Value {
	target := b.targetOf(call.handle)
	if target.view != 0 {
		return b.accessView(call, target)
	}
	if target.holder == nil || target.exact {
		return nil
	}
	kind, valueClass, coordinates := target.holder.ElementKind, target.holder.Element, 2
	if target.field != nil {
		kind, coordinates = target.field.Kind, 1
		if kind == abi.Ref {
			valueClass = b.unit.env.FindClass(target.field.Class, cf.ClassOfDesc(target.field.Desc))
		}
	}
	unsafe := b.unit.env.FindClass(b.class, unsafeClass)
	name := unsafeName(call.mode, kind)
	index := slices.IndexFunc(unsafe.Methods, func(m *link.Method) bool {
		return m.Name == name && strings.HasPrefix(m.Desc, "(Ljava/lang/Object;J") && call.matches(m, 2, coordinates)
	})
	if index < 0 || !cf.IsReference(call.params[0]) || coordinates == 2 && call.params[1] != "I" || kind == abi.Ref && valueClass == nil {
		return nil
	}

	holder, operands := call.args[0], call.args[coordinates:]
	b.castReflectively(target.holder, holder)
	var offset *ir.Value
	if target.field != nil {
		b.effect(ir.NullCheck, nil, holder)
		offset = b.f.Const(ir.Int64, int64(target.field.Offset))
	} else {
		b.checkIndex(holder, call.args[1])
		offset = b.elementOffset(call.args[1], kind)
	}
	if kind == abi.Ref && len(operands) > 0 {
		for _, operand := range operands {
			b.castReflectively(valueClass, operand)
		}
		if target.field == nil {
			b.effect(ir.StoreCheck, nil, holder, operands[len(operands)-1])
		}
	}
	m, instance := unsafe.Methods[index], b.emit(ir.GetStatic, ir.Ref, unsafe.Field("theUnsafe", ""))
	return b.emit(ir.Call, ir.TypeOf(m.Signature().Result()), m, append([]*ir.Value{instance, holder, offset}, operands...)...)
}

// accessView reads or writes a number in a byte array. It returns nil, having emitted nothing, for any other call.
func (b *builder) accessView(call handleCall, target handleTarget) *ir.Value {
	desc := cf.MethodDesc(call.params, call.result)
	isGet := call.mode == "get" && desc == "([BI)"+string(target.view)
	class := b.unit.env.FindClass(b.class, varHandleClass+"ByteArrayAs"+kindTitle(target.view)+"s$ArrayHandle")
	if !isGet && (call.mode != "set" || desc != "([BI"+string(target.view)+")V") || class == nil || class.Method("index", "([BI)I") == nil {
		return nil
	}
	// What the JDK throws for a bad index varies with the release, so its own method checks.
	array, index, typ := call.args[0], call.args[1], ir.TypeOf(target.view)
	b.effect(ir.NullCheck, nil, array)
	b.emit(ir.Call, ir.Int32, class.Method("index", "([BI)I"), array, index)

	access := ir.Access{Kind: target.view, Order: ir.Unaligned}
	switch typ {
	case ir.Float32:
		access.Kind = abi.Int
	case ir.Float64:
		access.Kind = abi.Long
	}
	bitcast := func(x *ir.Value, to ir.Type) *ir.Value {
		if x.Type == to {
			return x
		}
		return b.emit(ir.Bitcast, to, nil, x)
	}
	order := func(x *ir.Value) *ir.Value {
		if !target.bigEndian {
			return x
		}
		if x = b.emit(ir.ReverseBytes, x.Type, nil, x); access.Kind.Size(0) == 2 {
			return b.narrow(access.Kind, b.binary(ir.Shr, x, b.int32(16)))
		}
		return x
	}
	offset := b.elementOffset(index, abi.Byte)
	if isGet {
		return bitcast(order(b.rawAccess(ir.RawLoad, access, array, offset)), typ)
	}
	return b.emit(ir.RawStore, ir.Void, access, array, offset, order(bitcast(call.args[2], ir.TypeOf(access.Kind))))
}

// elementOffset returns the offset of an array's element, as Unsafe takes it.
func (e *emitter) elementOffset(index *ir.Value, kind abi.Kind) *ir.Value {
	shift := e.int32(bits.TrailingZeros(uint(kind.Size(e.unit.env.PointerSize()))))
	return e.binary(ir.Add, e.binary(ir.Shl, e.emit(ir.Convert, ir.Int64, nil, index), shift), e.f.Const(ir.Int64, abi.ArrayBase))
}

// unsafeName returns the name of Unsafe's method for an access mode: putIntRelease for setRelease.
func unsafeName(mode string, kind abi.Kind) string {
	verb := mode
	for _, order := range [...]string{"Volatile", "Acquire", "Release", "Opaque", "Plain"} {
		verb = strings.TrimSuffix(verb, order)
	}
	order := mode[len(verb):]
	if verb == "set" {
		verb = "put"
	}
	return verb + kindTitle(kind) + order
}

// kindTitle returns a kind as it appears in the names of the JDK's methods and classes.
func kindTitle(kind abi.Kind) string {
	name := kind.String()
	return strings.ToUpper(name[:1]) + name[1:]
}

// likelyHandleClass names the class of the handle that would fit a call, or returns "".
func (call handleCall) likelyHandleClass() string {
	operands, value := 1, call.result
	switch {
	case strings.Contains(call.mode, "ompareAnd"):
		operands = 2
	case strings.HasPrefix(call.mode, "get") && !strings.HasPrefix(call.mode, "getAnd"):
		operands = 0
	}
	if len(call.params) < operands {
		return ""
	}
	coordinates := call.params[:len(call.params)-operands]
	if operands > 0 {
		value = call.params[len(coordinates)]
	}
	kinds := kindTitle(abi.KindOf(value)) + "s"
	switch {
	case len(coordinates) == 1:
		return varHandleClass + kinds + "$FieldInstanceReadWrite"
	case len(coordinates) != 2:
		return ""
	case coordinates[0] == "[B" && value != "B":
		return varHandleClass + "ByteArrayAs" + kinds + "$ArrayHandle"
	}
	return varHandleClass + kinds + "$Array"
}

// accessBehindGuard tests for the likely class of handle and calls its static accessor, as the
// JDK's own linkage would. It returns nil, having emitted nothing, if no class is likely.
func (b *builder) accessBehindGuard(call handleCall, args []*ir.Value) *ir.Value {
	class := b.unit.env.FindClass(b.class, call.likelyHandleClass())
	var accessor *link.Method
	for c := class; c != nil && accessor == nil; c = c.Super {
		if i := slices.IndexFunc(c.Methods, func(m *link.Method) bool { return m.Name == call.mode && m.IsStatic() }); i >= 0 {
			accessor = c.Methods[i]
		}
	}
	if accessor == nil || !call.matches(accessor, 1, 0) {
		return nil
	}
	pad := b.block.Pad
	lenient, fast, slow, done := b.f.NewBlock(pad), b.f.NewBlock(pad), b.f.NewBlock(pad), b.f.NewBlock(pad)
	b.block.Branch(b.emit(ir.IsExact, ir.Bool, class, call.handle), lenient, slow)
	b.block = lenient // an exact handle refuses a call whose types differ at all
	isExact := b.emit(ir.GetField, ir.Int32, class.FindField("exact", "Z"), call.handle)
	b.block.Branch(b.emit(ir.Eq, ir.Bool, nil, isExact, b.int32(0)), fast, slow)
	b.block = fast
	direct := b.emit(ir.Call, ir.TypeOf(accessor.Signature().Result()), accessor, args...)
	fast.Jump(done)
	b.block = slow
	linked := b.dynamicHandleCall(call, args)
	slow.Jump(done)
	if b.block = done; call.result == "V" {
		return linked
	}
	return done.AddPhi(linked.Type, direct, linked)
}
